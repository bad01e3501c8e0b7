// Concrete slabs, for the ground.
#ifndef PT_TEXTURES_PAVING_H
#define PT_TEXTURES_PAVING_H

#include <pixeltwin/core/base.h>

#define PT_PAVING_SIZE_M 2.4f

// A picture that repeats both ways.
PtBitmap *pt_paving_picture(PtPool *pool, uint32_t seed);

#endif
