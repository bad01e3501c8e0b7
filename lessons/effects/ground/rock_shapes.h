// The shapes of rocks: a texture array with a heightmap in each layer, baked by the back end.
#ifndef PT_ROCK_SHAPES_H
#define PT_ROCK_SHAPES_H

#include "common/frame/frame.h"

typedef struct PtRockRecipe {
    uint32_t seed;
    int octaves;     // 1 to 6
    float frequency; // of the first, in bumps along a radius; up to 16
    float roughness; // how high each is, against the one before
    int craters;     // up to 24
    bool by_face;    // a fault to learn from: each face of the cube gets noise of its own
} PtRockRecipe;

typedef enum PtRockDirections {
    PT_DIRECTIONS_BY_FORMULA,
    PT_DIRECTIONS_BAKED,
    PT_DIRECTIONS_UNSIGNED, // a fault to learn from: baked with no room for a minus sign
} PtRockDirections;

typedef struct PtRockShapes {
    // Change these at any time. What depends on them is then baked again.
    PtRockRecipe recipe;
    PtRockDirections directions;

    int count;
    PtTexture *height_maps, *direction_map;
    float gain, bias; // of the direction map
    PtRockRecipe baked;
    PtRockDirections baked_directions;
} PtRockShapes;

PtRockShapes *pt_rock_shapes_create(PtPool *pool, int count, uint32_t seed);

// Adds the passes "bake-0", "bake-1"... and "directions", when they are due.
void pt_rock_shapes_bake(PtRockShapes *shapes, PtFrame *frame);

#endif
