#version 330 core
#include "../bending/sheet_surface.glsl"
#include "output.glsl"

void main() {
    write_gbuffer(sheet_surface());
}
