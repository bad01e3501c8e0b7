// What the trash can's shape and its picture have to agree on.
#ifndef PT_TARGETS_TRASH_CAN_H
#define PT_TARGETS_TRASH_CAN_H

#include "common/maths/glsl.h"
#include "lessons/props/modelling/lathe.h"
#include <pixeltwin/effects/mesh.h>

#define PT_CAN_GIRTH_M (2 * PT_PI * PT_TRASH_CAN_RADIUS_M)
#define PT_CAN_FOOT_M 0.036f
#define PT_CAN_BEAD_M 0.49f
#define PT_CAN_RIM_M 0.575f // the height of the rim's underside
#define PT_FLUTES_START_M 0.075f
#define PT_FLUTES_END_M 0.465f
#define PT_FLUTE_RAMP_M 0.018f // over which a flute reaches its full depth

enum { PT_FLUTE_COUNT = 24, PT_HANDLE_COUNT = 3 };

typedef struct PtCanRuns {
    PtLatheRun bottom, side, lid, handles[PT_HANDLE_COUNT];
} PtCanRuns;

// The share of their full depth that the flutes have at a height.
PT_INLINE float pt_fluting_at(float height_m) {
    float inside_m = min(height_m - PT_FLUTES_START_M, PT_FLUTES_END_M - height_m);
    return clamp(inside_m / PT_FLUTE_RAMP_M, 0, 1);
}

PtBitmap *pt_trash_can_picture(PtPool *pool, const PtCanRuns *runs, uint32_t seed);

#endif
