// A ball of radius 1 under two point lights, by one of three models of reflection.
#ifndef PT_SHADERS_PIPELINE_BRDF_H
#define PT_SHADERS_PIPELINE_BRDF_H

#include <pixeltwin/core/frame.h>

enum { PT_LAMBERT, PT_BLINN_PHONG, PT_GGX };

typedef struct PtBrdfUniforms {
    PtMat4 view_projection;
    PtVec4 light_positions[2];
    PtVec4 light_colors[2]; // linear, at a distance of 1
    PtVec3 eye;
    float ambient;
    PtVec3 centre;
    float roughness;
    PtVec3 paint; // linear
    float metallic;
    int model;
    int tone_maps;
    int encodes;
} PtBrdfUniforms;

extern const PtShader pt_brdf_shader;

#endif
