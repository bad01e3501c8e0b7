#version 330 core
#include "../snow/snow_surface.glsl"
#include "output.glsl"

void main() {
    write_gbuffer(snow_surface(trodden_at(mask, world_position.xz)));
}
