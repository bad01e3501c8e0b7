#version 330 core
#include "brdf.glsl"

in vec3 position;
in vec3 normal;

out vec3 world_position;
out vec3 world_normal;

void main() {
    world_position = centre + position;
    world_normal = normal;
    gl_Position = view_projection * vec4(world_position, 1.0);
}
