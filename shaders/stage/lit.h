// A rigid, textured model in daylight. Textures: the shadow map, and the picture.
#ifndef PT_SHADERS_STAGE_LIT_H
#define PT_SHADERS_STAGE_LIT_H

#include "shaders/shared/material.h"
#include "shaders/shared/scene.h"

typedef struct PtLitUniforms {
    PtScene scene;
    PtMat4 model;
    PtMaterial material;
} PtLitUniforms;

extern const PtShader pt_lit_shader;

#endif
