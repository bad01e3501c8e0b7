// Cuts a surface into charts. Each starts from the largest triangle that is left, and spreads over
// the neighbours that face roughly the same way, so that a plain projection flattens it.
#include "common/mesh/atlas/unwrap.h"
#include "common/mesh/atlas/uv_scan.h"
#include "common/mesh/key_table.h"
#include "common/mesh/triangle.h"
#include "common/mesh/weld.h"
#include <pixeltwin/core/base.h>

#include <stdlib.h>

// Projection shrinks a triangle by the cosine of its tilt. One that is hemmed in by charts may tilt
// further, since an island of its own would be mostly padding.
#define LEAST_COSINE 0.574f           // 55 degrees
#define LEAST_COSINE_HEMMED_IN 0.342f // 70 degrees

enum {
    MOST_NEIGHBOURS_PER_EDGE = 8, // looking at all would be quadratic where many faces share one
    GRID_CELLS_PER_TEXEL = 8,
    LARGEST_GRID = 4096,
};

typedef struct Seed {
    float area;
    int triangle;
} Seed;

typedef struct Grower {
    const PtSurface *surface;
    PtCharts *charts;
    PtFace *faces;
    int *next_on_edge; // for each corner: the edges between the same two positions form a ring
    bool *charted;     // for each triangle
    // The plane of the growing chart, centred on its seed. A cell holds the number, from 1, of the
    // last chart that covered it, so the grid never needs clearing.
    int *grid;
    int grid_size;
    float cells_per_unit;
} Grower;

PtVec2 pt_chart_project(const PtChart *chart, PtVec3 position) {
    vec3 offset = sub(position, chart->origin);
    return vec2(dot(offset, chart->right), dot(offset, chart->up));
}

static int *link_edges(PtPool *scratch, const PtSurface *surface) {
    int corner_count = surface->triangle_count * 3;
    uint32_t *weld = pt_surface_weld(scratch, surface);
    PtKeyTable *edges = pt_key_table_create(scratch, 2 * sizeof(uint32_t), corner_count);
    int *first_on_edge = PT_NEW(scratch, int, corner_count);
    int *next = weld && edges && first_on_edge ? PT_NEW(scratch, int, corner_count) : NULL;
    for (int corner = 0; next && corner < corner_count; corner++) {
        first_on_edge[edges->count] = corner; // overwritten by the next corner, unless this is new
        int first = first_on_edge[pt_key_table_add_edge(
            edges, weld[surface->indices[corner]], weld[surface->indices[pt_next_corner(corner)]])];
        next[corner] = next[first];
        next[first] = corner;
    }
    pt_free(first_on_edge);
    pt_free(edges);
    pt_free(weld);
    return next;
}

static bool faces_the_chart(const Grower *grower, const PtChart *chart, int triangle) {
    if (grower->faces[triangle].area == 0) {
        return true;
    }
    int charted_sides = 0;
    for (int corner = triangle * 3; corner < triangle * 3 + 3; corner++) {
        charted_sides += grower->charted[grower->next_on_edge[corner] / 3];
    }
    float cosine = dot(grower->faces[triangle].normal, cross(chart->right, chart->up));
    return cosine >= (charted_sides >= 2 ? LEAST_COSINE_HEMMED_IN : LEAST_COSINE);
}

// Returns false if the triangle leaves the grid. That also cuts up long strips, which pack badly.
static bool project_to_grid(const Grower *grower, const PtChart *chart, int triangle,
                            vec2 corners[3]) {
    float half = (float)grower->grid_size / 2;
    bool inside = true;
    for (int k = 0; k < 3; k++) {
        vec2 flat = pt_chart_project(chart, pt_corner(grower->surface, triangle * 3 + k)->position);
        vec2 cells = scale(flat, grower->cells_per_unit);
        inside = inside && fabsf(cells.x) <= half && fabsf(cells.y) <= half;
        corners[k] = add(cells, vec2(half));
    }
    return inside;
}

typedef enum Visit { LOOK, CLAIM } Visit;

// Returns false on meeting a cell that the chart covers already: think of a spiral staircase.
static bool visit_cells(Grower *grower, const vec2 corners[3], Visit visit) {
    int chart_number = grower->charts->count;
    PtCellRange rows = pt_scan_rows(corners, grower->grid_size);
    for (int y = rows.first; y < rows.end; y++) {
        int *row = &grower->grid[y * grower->grid_size];
        PtCellRange columns = pt_scan_columns(corners, y, grower->grid_size);
        for (int x = columns.first; x < columns.end; x++) {
            if (visit == CLAIM) {
                row[x] = chart_number;
            } else if (row[x] == chart_number) {
                return false;
            }
        }
    }
    return true;
}

// A triangle that is turned away stays free, for a later chart.
static void offer(Grower *grower, PtChart *chart, int triangle) {
    if (grower->charted[triangle] || !faces_the_chart(grower, chart, triangle)) {
        return;
    }
    vec2 corners[3];
    bool fits =
        project_to_grid(grower, chart, triangle, corners) && visit_cells(grower, corners, LOOK);
    if (fits || chart->count == 0) {
        visit_cells(grower, corners, CLAIM);
        grower->charted[triangle] = true;
        grower->charts->triangles[chart->first + chart->count++] = triangle;
    }
}

// Breadth first, with the chart's own list of triangles for the queue.
static void grow_chart(Grower *grower, PtChart *chart, int seed) {
    vec3 normal = pt_unit_or(grower->faces[seed].normal, vec3(0, 0, 1));
    chart->origin = pt_corner(grower->surface, seed * 3)->position;
    chart->right = pt_perpendicular(normal);
    chart->up = cross(normal, chart->right);
    offer(grower, chart, seed);
    for (int i = 0; i < chart->count * 3; i++) {
        int corner = grower->charts->triangles[chart->first + i / 3] * 3 + i % 3;
        int other = grower->next_on_edge[corner];
        for (int step = 0; step < MOST_NEIGHBOURS_PER_EDGE && other != corner; step++) {
            offer(grower, chart, other / 3);
            other = grower->next_on_edge[other];
        }
    }
}

// qsort may put equal items in any order, so none are left equal.
static int larger_first(const void *left, const void *right) {
    const Seed *a = left;
    const Seed *b = right;
    return a->area > b->area ? -1 : a->area < b->area ? 1 : a->triangle - b->triangle;
}

bool pt_grow_charts(PtPool *scratch, const PtSurface *surface, int resolution, PtCharts *charts) {
    int count = surface->triangle_count;
    int grid_size = min(resolution * GRID_CELLS_PER_TEXEL, LARGEST_GRID);
    // The atlas cannot be narrower than this. The grid spans three times as much, so its cells are
    // well under a texel.
    float atlas_width = max((float)sqrt(pt_total_area(surface)), pt_longest_edge(surface));
    *charts = (PtCharts){.items = PT_NEW(scratch, PtChart, count),
                         .triangles = PT_NEW(scratch, int, count)};
    Grower grower = {
        .surface = surface,
        .charts = charts,
        .next_on_edge = link_edges(scratch, surface),
        .faces = PT_NEW(scratch, PtFace, count),
        .charted = PT_NEW(scratch, bool, count),
        .grid = PT_NEW(scratch, int, grid_size *grid_size),
        .grid_size = grid_size,
        .cells_per_unit = (float)grid_size / (3 * atlas_width),
    };
    Seed *seeds = PT_NEW(scratch, Seed, count);
    if (!charts->items || !charts->triangles || !grower.next_on_edge || !grower.faces ||
        !grower.charted || !grower.grid || !seeds) {
        return false;
    }
    for (int triangle = 0; triangle < count; triangle++) {
        grower.faces[triangle] = pt_face(surface, triangle);
        seeds[triangle] = (Seed){grower.faces[triangle].area, triangle};
    }
    qsort(seeds, count, sizeof *seeds, larger_first);
    for (int i = 0, charted_count = 0; i < count; i++) {
        if (!grower.charted[seeds[i].triangle]) {
            PtChart *chart = &charts->items[charts->count++];
            chart->first = charted_count;
            grow_chart(&grower, chart, seeds[i].triangle);
            charted_count += chart->count;
        }
    }
    return true;
}
