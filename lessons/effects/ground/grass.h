// A round patch of dry grass that stands in snow, and lies flat wherever that is trodden.
#ifndef PT_GRASS_H
#define PT_GRASS_H

#include "lessons/effects/ground/snow.h"

typedef struct PtGrass {
    PtPlace centre;  // in the world; change it at any time
    int blade_count; // likewise, up to the number that it was made with

    PtMesh *blade, *blades;
} PtGrass;

PtGrass *pt_grass_create(PtPool *pool, float radius_m, int blade_count, uint32_t seed);

// One instanced draw each, for the snow's shadow pass and for its scene.
void pt_grass_cast(const PtGrass *grass, PtFrame *frame, const PtSnow *snow, const PtStage *stage);
void pt_grass_draw(const PtGrass *grass, PtFrame *frame, const PtSnow *snow, const PtStage *stage);

#endif
