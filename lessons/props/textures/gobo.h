// The patterns that party lights shine through: white shapes on black, within a disc.
#ifndef PT_TEXTURES_GOBO_H
#define PT_TEXTURES_GOBO_H

#include <pixeltwin/core/base.h>

typedef enum PtGobo {
    PT_GOBO_STAR,
    PT_GOBO_DOTS,
    PT_GOBO_SWIRL,
    PT_GOBO_FLOWER,
    PT_GOBO_TARGET
} PtGobo;

enum { PT_GOBO_COUNT = PT_GOBO_TARGET + 1 };

// The seed chooses how many times the pattern repeats around its middle.
PtBitmap *pt_gobo(PtPool *pool, PtGobo gobo, int size, uint32_t seed);

#endif
