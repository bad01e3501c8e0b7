// The fine roughness of snow and of stone.
#ifndef PT_TEXTURES_GRAIN_H
#define PT_TEXTURES_GRAIN_H

#include <pixeltwin/core/frame.h>

// A repeating, mipmapped tile of noise. Blue is its height, and red and green are its slopes along
// u and v. All three are 0.5 on average.
PtTexture *pt_grain_texture(PtPool *pool, uint32_t seed);

#endif
