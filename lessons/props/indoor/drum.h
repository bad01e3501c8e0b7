// A plain steel drum, for scenes that do not dent it: the barrel's size, in few triangles.
#ifndef PT_INDOOR_DRUM_H
#define PT_INDOOR_DRUM_H

#include <pixeltwin/effects/mesh.h>

PtSurface *pt_drum(PtPool *pool, PtVec3 color);

#endif
