// What the barrel's shape and its paint have to agree on.
#ifndef PT_TARGETS_BARREL_H
#define PT_TARGETS_BARREL_H

#include "lessons/props/modelling/lathe.h"
#include <pixeltwin/effects/mesh.h>

#define PT_BARREL_GIRTH_M (2 * PT_PI * PT_BARREL_RADIUS_M)
#define PT_LOWER_HOOP_M 0.295f
#define PT_UPPER_HOOP_M 0.585f
#define PT_BARREL_LID_RADIUS_M 0.27f

// On the lid's island, where x is the barrel's x, and y is its -z.
#define PT_BUNG_PLACE_M vec2(0.15f, -0.125f)
#define PT_VENT_PLACE_M vec2(-0.16f, 0.135f)

typedef struct PtBarrelRuns {
    PtLatheRun bottom, side, lid, bung, vent;
} PtBarrelRuns;

PtBitmap *pt_barrel_picture(PtPool *pool, const PtBarrelRuns *runs, uint32_t seed);

#endif
