// Flat, tiled ground that fades into the horizon. Textures: the shadow map, and the picture.
#ifndef PT_SHADERS_STAGE_GROUND_H
#define PT_SHADERS_STAGE_GROUND_H

#include "shaders/shared/scene.h"

typedef struct PtGroundUniforms {
    PtScene scene;
    PtVec4 footprints[PT_MAX_FOOTPRINTS]; // soft dark patches: x, z, 1 / radius^2, darkness
    float tile_m;
    float radius_m;
} PtGroundUniforms;

extern const PtShader pt_ground_shader;

#endif
