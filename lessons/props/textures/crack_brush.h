// The star that a stone leaves in glass.
#ifndef PT_TEXTURES_CRACK_BRUSH_H
#define PT_TEXTURES_CRACK_BRUSH_H

#include <pixeltwin/core/frame.h>

// Floats: how each facet is tilted in red and green, and the cracks in blue. Its border is 0.
PtTexture *pt_crack_brush(PtPool *pool, uint32_t seed);

#endif
