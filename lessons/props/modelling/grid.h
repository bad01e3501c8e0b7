// A grid to shape things from.
#ifndef PT_MODELLING_GRID_H
#define PT_MODELLING_GRID_H

#include <pixeltwin/effects/mesh.h>

// The unit square in x and y, facing +z, with UVs to match. Its vertices come row by row.
PtSurface *pt_grid(PtPool *pool, int columns, int rows);

#endif
