#version 330 core
#include "dented.glsl"
#include "blow.glsl"

uniform sampler2D blows;

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 vertex_color;
in vec2 mask_uv;
in vec3 push;    // these two are the same for all vertices at one position,
in vec2 push_uv; // so that hard edges and seams move as one
in vec3 gradient_u;
in vec3 gradient_v;

out vec3 world_position;
out vec3 world_normal;
out vec3 tilt_u;
out vec3 tilt_v;
out vec2 texcoord;
out vec4 vertex_tint;
out vec2 mask_coord;

void main() {
    vec3 moved = blown_position(dents, blows, position, push, push_uv, depth);
    Tilts tilts =
        blown_tilts(dents, blows, normal, push, mask_uv, gradient_u, gradient_v, normal_depth);
    vec4 world = model * vec4(moved, 1.0);
    world_position = world.xyz;
    world_normal = (model * vec4(tilts.normal, 0.0)).xyz;
    tilt_u = (model * vec4(tilts.u, 0.0)).xyz;
    tilt_v = (model * vec4(tilts.v, 0.0)).xyz;
    texcoord = uv;
    vertex_tint = vertex_color;
    mask_coord = mask_uv;
    gl_Position = scene.view_projection * world;
}
