// One surface from several pieces.
#ifndef PT_MODELLING_JOIN_H
#define PT_MODELLING_JOIN_H

#include <pixeltwin/effects/mesh.h>

// The pieces' vertices and triangles as they are, in one white part. A piece that could not be
// made may be NULL, and then so is the result.
PtSurface *pt_join(PtPool *pool, PtSurface *const *pieces, int count);

#endif
