// Walks over the cells of a grid whose centres lie in a triangle, a row at a time. Of two triangles
// that share an edge, exactly one gets a centre that is on it, so a cell met twice is an overlap.
#ifndef PT_ATLAS_UV_SCAN_H
#define PT_ATLAS_UV_SCAN_H

#include "common/maths/glsl.h"

// Cells first to end - 1 of a row or a column.
typedef struct PtCellRange {
    int first, end;
} PtCellRange;

static inline PtCellRange pt_cells_between(double low, double high, int grid_size) {
    return (PtCellRange){(int)ceil(fmax(low, 0) - 0.5), (int)ceil(fmin(high, grid_size) - 0.5)};
}

// Corners are measured in cells.
static inline PtCellRange pt_scan_rows(const vec2 corners[3], int grid_size) {
    return pt_cells_between(min(min(corners[0].y, corners[1].y), corners[2].y),
                            max(max(corners[0].y, corners[1].y), corners[2].y), grid_size);
}

static inline PtCellRange pt_scan_columns(const vec2 corners[3], int row, int grid_size) {
    double y = row + 0.5;
    double left = grid_size;
    double right = 0;
    for (int k = 0; k < 3; k++) {
        // Always from the bottom up, so that both owners of an edge round alike.
        bool rises = corners[k].y < corners[(k + 1) % 3].y;
        vec2 low = corners[rises ? k : (k + 1) % 3];
        vec2 high = corners[rises ? (k + 1) % 3 : k];
        if (low.y <= y && y < high.y) {
            double x = low.x + (y - low.y) / ((double)high.y - low.y) * ((double)high.x - low.x);
            left = fmin(left, x);
            right = fmax(right, x);
        }
    }
    return pt_cells_between(left, right, grid_size);
}

#endif
