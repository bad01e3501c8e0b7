#version 330 core
#include "../dents/dented_surface.glsl"
#include "output.glsl"

void main() {
    write_gbuffer(dented_surface());
}
