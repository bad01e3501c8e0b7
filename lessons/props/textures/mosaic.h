// A small picture whose texels are meant to be seen.
#ifndef PT_TEXTURES_MOSAIC_H
#define PT_TEXTURES_MOSAIC_H

#include <pixeltwin/core/frame.h>

enum { PT_MOSAIC_SIZE = 48 };

// A glazed tile with a star on it, in colours that follow from the seed.
PtTexture *pt_mosaic_texture(PtPool *pool, PtFilter filter, PtWrap wrap, uint32_t seed);

#endif
