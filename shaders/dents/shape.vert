#version 330 core
#include "shape.glsl"
#include "blow.glsl"

uniform sampler2D blows;

in vec3 position;
in vec3 normal;
in vec2 mask_uv;
in vec3 push;
in vec2 push_uv;
in vec3 gradient_u;
in vec3 gradient_v;

out vec3 moved_position;
out vec3 moved_normal;

void main() {
    moved_position = blown_position(dents, blows, position, push, push_uv, depth);
    Tilts tilts = blown_tilts(dents, blows, normal, push, mask_uv, gradient_u, gradient_v, depth);
    moved_normal = dented_normal(tilts.normal, tilts.u, tilts.v, read_mask(dents, mask_uv), depth);
    gl_Position = to_clip * vec4(moved_position, 1.0);
}
