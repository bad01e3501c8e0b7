// Chequered blocks in daylight, each an instance of one cube. Texture: the shadow map.
#ifndef PT_SHADERS_PIPELINE_BLOCKS_H
#define PT_SHADERS_PIPELINE_BLOCKS_H

#include "shaders/shared/scene.h"

// What one instance has of its own.
typedef struct PtBlock {
    PtVec3 centre;
    PtVec3 half_size;
    PtVec2 turn;        // the cosine and sine of its angle about y
    PtVec3 paint, pale; // of the two kinds of square; linear
} PtBlock;

typedef struct PtBlocksUniforms {
    PtScene scene;
    float square_m;
    float affine; // 1 undoes the rasterizer's perspective correction
} PtBlocksUniforms;

extern const PtShader pt_blocks_shader;

#endif
