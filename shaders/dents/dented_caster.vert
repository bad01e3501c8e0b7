#version 330 core
#include "shape.glsl"
#include "blow.glsl"

uniform sampler2D blows;

in vec3 position;
in vec3 push;
in vec2 push_uv;

void main() {
    vec3 moved = blown_position(dents, blows, position, push, push_uv, depth);
    gl_Position = to_clip * vec4(moved, 1.0);
}
