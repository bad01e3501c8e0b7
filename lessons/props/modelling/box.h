// The coarsest of solids.
#ifndef PT_BOX_H
#define PT_BOX_H

#include "common/mesh/surface.h"

// A cube from -1 to 1, in twelve triangles. Every face has UVs from 0 to 1, upright on the sides.
PtSurface *pt_box(PtPool *pool);

#endif
