#include "lessons/props/modelling/grid.h"

#include "common/maths/glsl.h"

PtSurface *pt_grid(PtPool *pool, int columns, int rows) {
    int side = columns + 1;
    PtSurface *grid = pt_surface_create(pool, side * (rows + 1), 2 * columns * rows);
    for (int i = 0, count = 0; grid && i < grid->vertex_count; i++) {
        int column = i % side;
        int row = i / side;
        vec2 uv = vec2((float)column / (float)columns, (float)row / (float)rows);
        grid->vertices[i] =
            (PtSurfaceVertex){.position = vec3(uv, 0), .normal = {0, 0, 1}, .uv = uv};
        const int corners[] = {0, 1, side + 1, 0, side + 1, side};
        for (int k = 0; k < 6 && column < columns && row < rows; k++) {
            grid->indices[count++] = (uint32_t)(i + corners[k]);
        }
    }
    return grid;
}
