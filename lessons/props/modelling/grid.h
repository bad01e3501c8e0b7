// A grid to shape things from.
#ifndef PT_SHEET_H
#define PT_SHEET_H

#include "common/mesh/surface.h"

// The unit square in x and y, facing +z, with UVs to match. Its vertices come row by row.
PtSurface *pt_sheet(PtPool *pool, int columns, int rows);

#endif
