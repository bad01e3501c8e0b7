// A plain steel drum, for scenes that do not dent it: the barrel's size, in few triangles.
#ifndef PT_DRUM_H
#define PT_DRUM_H

#include "common/mesh/surface.h"

PtSurface *pt_drum(PtPool *pool, PtVec3 color);

#endif
