// Things that get painted on walls and floors, on a transparent ground. Each follows from the seed.
#ifndef PT_TEXTURES_MARKINGS_H
#define PT_TEXTURES_MARKINGS_H

#include <pixeltwin/core/base.h>

PtBitmap *pt_splat(PtPool *pool, uint32_t seed);    // white, to be tinted
PtBitmap *pt_cracks(PtPool *pool, uint32_t seed);   // spreading from a pit
PtBitmap *pt_arrow(PtPool *pool, uint32_t seed);    // white and worn; it points to the right
PtBitmap *pt_stencil(PtPool *pool, uint32_t seed);  // KEEP CLEAR, between hazard stripes
PtBitmap *pt_graffiti(PtPool *pool, uint32_t seed); // TWIN, in fat letters that drip

#endif
