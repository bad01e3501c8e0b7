#version 330 core
#include "lit.glsl"

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 vertex_color;

out vec3 world_position;
out vec3 world_normal;
out vec2 texcoord;
out vec4 vertex_tint;

void main() {
    vec4 world = model * vec4(position, 1.0);
    world_position = world.xyz;
    world_normal = (model * vec4(normal, 0.0)).xyz;
    texcoord = uv;
    vertex_tint = vertex_color;
    gl_Position = scene.view_projection * world;
}
