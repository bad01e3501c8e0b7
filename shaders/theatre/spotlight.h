// Adds one spot's light to the surfaces in its beam. Textures: a view's albedo, normal and
// position, then the gate and the shadow maps.
#ifndef PT_SHADERS_THEATRE_SPOTLIGHT_H
#define PT_SHADERS_THEATRE_SPOTLIGHT_H

#include "shaders/theatre/spot.h"

typedef struct PtSpotlightUniforms {
    PtSpot spot;
    PtMat4 volume_to_clip;
    PtVec3 eye;
} PtSpotlightUniforms;

extern const PtShader pt_spotlight_shader;

#endif
