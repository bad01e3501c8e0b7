#version 330 core
#include "solid.glsl"

in vec3 world_normal;

out vec4 color;

void main() {
    float facing = dot(normalize(world_normal), vec3(0.36, 0.8, 0.48));
    color = vec4(paint * (0.65 + 0.35 * facing), 1.0);
}
