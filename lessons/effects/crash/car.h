// Cars: what <pixeltwin/effects/crash.h> keeps private.
#ifndef PT_CRASH_CAR_H
#define PT_CRASH_CAR_H

#include "common/maths/random.h"
#include <pixeltwin/effects/crash.h>

typedef struct PtCarKindInternal {
    PtCanvas *canvas;
    PtMesh *mesh;
    uint8_t *pieces; // of its vertices
    PtSurface *panes[PT_CAR_PANES];
    PtModel *wheel;
    PtTexture *brush;
} PtCarKindInternal;

typedef struct PtCarInternal {
    PtPool *pool;
    PtRandom random;
    float steering_rad;
    PtCrumple *crumple;
    PtBones *bones;
    float cracked_at_m[PT_CAR_PANES]; // how far each was bent when it last cracked
} PtCarInternal;

#endif
