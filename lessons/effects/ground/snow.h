// Snow: what <pixeltwin/effects/ground.h> keeps private.
#ifndef PT_GROUND_SNOW_H
#define PT_GROUND_SNOW_H

#include <pixeltwin/effects/ground.h>

enum { PT_SNOW_RINGS = 5 };

typedef struct PtSnowInternal {
    PtSnowDesc desc;
    struct PtClipmap *rings, *earth;
    PtTexture *grain;
} PtSnowInternal;

#endif
