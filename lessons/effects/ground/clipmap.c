#include "lessons/effects/ground/clipmap.h"

#include "common/maths/glsl.h"

typedef struct {
    vec2 grid;
} Vertex;

// The next ring has no vertex to meet the odd ones along the outer edge, and rounding would open
// pinholes there. So their triangles go to the even neighbour instead.
static uint32_t stitched_index(int cells, int column, int row) {
    int x = row % cells == 0 ? column & ~1 : column;
    int y = column % cells == 0 ? row & ~1 : row;
    return (uint32_t)(y * (cells + 1) + x);
}

static int add_cell(uint32_t *indices, int count, int cells, int column, int row) {
    uint32_t low = stitched_index(cells, column, row);
    uint32_t high = stitched_index(cells, column + 1, row + 1);
    const uint32_t triangles[2][3] = {{low, stitched_index(cells, column, row + 1), high},
                                      {low, high, stitched_index(cells, column + 1, row)}};
    for (int i = 0; i < 2; i++) {
        const uint32_t *corners = triangles[i];
        if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0]) {
            for (int k = 0; k < 3; k++) {
                indices[3 * count + k] = corners[k];
            }
            count++;
        }
    }
    return count;
}

// The finer ring lies in the middle, or one cell on along x, z or both.
static bool is_in_hole(int cells, int hole, int column, int row) {
    int x = column - cells / 4 - hole % 2;
    int y = row - cells / 4 - hole / 2;
    return hole >= 0 && min(x, y) >= 0 && max(x, y) < cells / 2;
}

PtClipmap *pt_clipmap_create(PtPool *pool, int cells) {
    if (cells < 32 || cells > 512 || cells % 4) {
        pt_fail(pool, "a ring is a multiple of 4 cells wide, from 32 to 512, not %d", cells);
        return NULL;
    }
    PtClipmap rings = {.cells = cells};
    int side = cells + 1;
    Vertex *vertices = PT_NEW(pool, Vertex, (size_t)(side * side));
    uint32_t *indices = PT_NEW(pool, uint32_t, (size_t)(5 * 6 * cells * cells));
    if (!vertices || !indices) {
        return NULL;
    }
    for (int i = 0; i < side * side; i++) {
        int row = i / side;
        vertices[i].grid = sub(vec2((float)(i % side), (float)row), vec2((float)cells / 2));
    }
    int count = 0;
    for (int hole = -1; hole < 4; hole++) {
        for (int i = 0; i < cells * cells; i++) {
            if (!is_in_hole(cells, hole, i % cells, i / cells)) {
                count = add_cell(indices, count, cells, i % cells, i / cells);
            }
        }
        rings.starts[hole + 2] = count;
    }
    rings.mesh = pt_mesh_create(pool, &(PtMeshDesc){.name = "rings",
                                                    .layout = PT_LAYOUT(Vertex, grid),
                                                    .vertices = vertices,
                                                    .vertex_count = side * side,
                                                    .indices = indices,
                                                    .triangle_count = count});
    pt_free(vertices);
    pt_free(indices);
    return rings.mesh ? pt_copy(pool, &rings, sizeof rings) : NULL;
}

// A ring moves two of its own cells at a time. So each vertex lands where another has been, and the
// even ones stay on the next ring's grid.
static PtPlace centre_of(PtPlace focus, double spacing) {
    return (PtPlace){floor(focus.x / (2 * spacing)) * 2 * spacing,
                     floor(focus.z / (2 * spacing)) * 2 * spacing};
}

static vec2 between(PtPlace from, PtPlace to, double unit) {
    return vec2((float)((to.x - from.x) / unit), (float)((to.z - from.z) / unit));
}

PtRing pt_clipmap_place(const PtClipmap *rings, int level, double cell_m, PtPlace origin,
                        PtVec2 focus, PtDraw *draw) {
    PtPlace player = {(origin.x + focus.x) / cell_m, (origin.z + focus.y) / cell_m};
    double spacing = 1 << level;
    PtPlace anchor = centre_of(player, 1);
    PtPlace centre = centre_of(player, spacing);
    vec2 hole = between(centre, centre_of(player, spacing / 2), spacing);
    int shape = level == 0 ? 0 : 1 + (int)hole.x + 2 * (int)hole.y;
    draw->mesh = rings->mesh;
    draw->first_triangle = rings->starts[shape];
    draw->triangle_count = rings->starts[shape + 1] - rings->starts[shape];

    // The player is up to two cells off centre, and the blend must be over before the nearest
    // edge's last cell, which is stitched.
    float blend_cells = (float)rings->cells / 8;
    return (PtRing){.anchor = between(origin, (PtPlace){anchor.x * cell_m, anchor.z * cell_m}, 1),
                    .centre = between(anchor, centre, 1),
                    .focus = between(centre, player, spacing),
                    .cell_m = (float)cell_m,
                    .spacing = (float)spacing,
                    .blend_from = (float)rings->cells / 2 - 3 - blend_cells,
                    .blend_per = 1 / blend_cells};
}
