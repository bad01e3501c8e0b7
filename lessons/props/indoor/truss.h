// A triangular lattice girder, bent to a curve.
#ifndef PT_INDOOR_TRUSS_H
#define PT_INDOOR_TRUSS_H

#include <pixeltwin/effects/mesh.h>

#define PT_TRUSS_HEIGHT_M 0.16f

// Its lowest tube follows the curve, which is measured.
PtSurface *pt_truss(PtPool *pool, const PtBezier *curve);

// Moves its vertices to fit another curve. The triangles stay as they are.
void pt_truss_bend(PtSurface *truss, const PtBezier *curve);

#endif
