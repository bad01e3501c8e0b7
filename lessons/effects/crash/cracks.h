// Crack textures: what <pixeltwin/effects/crash.h> keeps private.
#ifndef PT_CRASH_CRACKS_H
#define PT_CRASH_CRACKS_H

#include <pixeltwin/effects/crash.h>

typedef struct PtCracksInternal {
    uint32_t seed;
    PtTexture *brush, *blank;
    float baked_cell_m, baked_sharpen;
} PtCracksInternal;

#endif
