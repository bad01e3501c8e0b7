// A model in daylight, moved and marked by its masks.
// Textures: the dent mask, the blows, the shadow map, the picture, the coat, and the wear pattern.
#ifndef PT_SHADERS_DENTS_DENTED_H
#define PT_SHADERS_DENTS_DENTED_H

#include "shaders/shared/material.h"
#include "shaders/shared/scene.h"

typedef struct PtDentedUniforms {
    PtScene scene;
    PtMat4 model;
    PtMaterial material;
    float depth;        // of the deepest dent, in the model's units
    float normal_depth; // the depth that normals follow: the same, if they are to be right
    float scratches;
    float dirt;
    float glow;
    float wear_repeats; // across the mask
} PtDentedUniforms;

#define PT_DENTED_FIELDS                                                                           \
    PT_SCENE_FIELDS, model, PT_MATERIAL_FIELDS, depth, normal_depth, scratches, dirt, glow,        \
        wear_repeats

extern const PtShader pt_dented_shader;

// The same for a model that is then moved by bones, whose texture comes last.
extern const PtShader pt_skinned_shader;

#endif
