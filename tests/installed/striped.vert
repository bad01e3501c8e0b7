#version 330 core
#include "shaders/dents/blow.glsl"

uniform mat4 to_clip;
uniform sampler2D dents;
uniform sampler2D blows;
uniform float depth;

in vec3 position;
in vec3 normal;
in float stripe; // our own

in vec3 push; // pt_canvas_mesh() adds these five
in vec2 push_uv;
in vec2 mask_uv;
in vec3 gradient_u;
in vec3 gradient_v;

out vec3 facing;
out float stripes;

void main() {
    vec3 moved = blown_position(dents, blows, position, push, push_uv, depth);
    Tilts tilts = blown_tilts(dents, blows, normal, push, mask_uv, gradient_u, gradient_v, depth);
    facing = dented_normal(tilts.normal, tilts.u, tilts.v, read_mask(dents, mask_uv), depth);
    stripes = stripe;
    gl_Position = to_clip * vec4(moved, 1.0);
}
