#version 330 core
#include "blow_stamp.glsl"

in vec3 position;
in vec2 mask_uv;

out vec3 offset;

void main() {
    offset = (to_brush * vec4(position, 1.0)).xyz;
    gl_Position = vec4(mask_uv * 2.0 - vec2(1.0), 0.0, 1.0);
}
