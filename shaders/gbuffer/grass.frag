#version 330 core
#include "output.glsl"

in vec3 world_position;
in vec3 albedo;

// A blade is too thin to have sides worth lighting apart, so it is lit as the ground is.
void main() {
    write_gbuffer(Surface(world_position, vec3(0.0, 1.0, 0.0), albedo, 0.0, vec3(0.0)));
}
