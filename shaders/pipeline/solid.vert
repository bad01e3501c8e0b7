#version 330 core
#include "solid.glsl"

in vec3 position;
in vec3 normal;

out vec3 world_normal;

void main() {
    gl_Position = projection * view * model * vec4(position, 1.0);
    world_normal = mat3(normal_matrix) * normal;
}
