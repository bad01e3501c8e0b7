// Longest-edge bisection: a triangle is cut from the middle of its longest edge to the corner
// opposite, and so are its halves, until all edges are short enough. Whether an edge is cut, and
// where, depends on its two ends alone. So neighbours agree without ever looking at each other.
#include "common/mesh/subdivide.h"

#include "common/mesh/key_table.h"
#include "common/mesh/surface.h"
#include "common/mesh/triangle.h"

#include <float.h>
#include <string.h>

enum { SEARCH_STEPS = 16 };

// Unlike mix(a, b, 0.5f), this rounds the same way whichever end comes first.
#define HALFWAY(a, b) scale(add(a, b), 0.5f)

// The corner at which the edge to cut begins, or -1 if all three are short enough.
static int edge_to_cut(const vec3 corners[3], float limit) {
    int chosen = -1;
    for (int k = 0; k < 3; k++) {
        float edge = distance(corners[k], corners[(k + 1) % 3]);
        if (edge > limit) {
            limit = edge;
            chosen = k;
        }
    }
    return chosen;
}

// ---- Counting: a dry run on positions alone. Each cut adds one triangle.

static void spend_cuts(const vec3 corners[3], float limit, int *cuts_left) {
    int k = edge_to_cut(corners, limit);
    if (k < 0 || --*cuts_left < 0) {
        return;
    }
    vec3 middle = HALFWAY(corners[k], corners[(k + 1) % 3]);
    spend_cuts((vec3[]){corners[k], middle, corners[(k + 2) % 3]}, limit, cuts_left);
    spend_cuts((vec3[]){middle, corners[(k + 1) % 3], corners[(k + 2) % 3]}, limit, cuts_left);
}

// Gives up, with some larger number, as soon as the count passes `budget`.
static int count_cuts(const PtSurface *surface, float limit, int budget) {
    int cuts_left = budget;
    for (int corner = 0; corner < surface->triangle_count * 3 && cuts_left >= 0; corner += 3) {
        const vec3 corners[3] = {pt_corner(surface, corner)->position,
                                 pt_corner(surface, corner + 1)->position,
                                 pt_corner(surface, corner + 2)->position};
        spend_cuts(corners, limit, &cuts_left);
    }
    return budget - cuts_left;
}

static float affordable_limit(const PtSurface *surface, float wanted, int budget) {
    // An edge only a few floats long has no middle, and would be cut for ever.
    PtBounds bounds = pt_surface_bounds(surface);
    float farthest = max(pt_largest_component(bounds.low), pt_largest_component(bounds.high));
    float too_short = max(wanted, 16 * FLT_EPSILON * farthest);
    if (count_cuts(surface, too_short, budget) <= budget) {
        return too_short;
    }
    float affordable = pt_longest_edge(surface);
    for (int step = 0; step < SEARCH_STEPS; step++) {
        float between = sqrtf(too_short) * sqrtf(affordable);
        if (count_cuts(surface, between, budget) <= budget) {
            affordable = between;
        } else {
            too_short = between;
        }
    }
    return affordable;
}

// ---- Cutting

typedef struct Cutter {
    PtSurface *result; // its counts grow as it is filled
    float limit;
    PtKeyTable *cut_edges; // the n-th has its middle at vertex first_middle + n
    int first_middle;
    int *piece_counts; // may be NULL
} Cutter;

static uint32_t middle_vertex(Cutter *cutter, uint32_t from, uint32_t to) {
    PtSurface *result = cutter->result;
    int middle = cutter->first_middle + pt_key_table_add_edge(cutter->cut_edges, from, to);
    if (middle == result->vertex_count) {
        const PtSurfaceVertex *a = &result->vertices[from];
        const PtSurfaceVertex *b = &result->vertices[to];
        result->vertices[result->vertex_count++] = (PtSurfaceVertex){
            .position = HALFWAY(a->position, b->position),
            .normal = HALFWAY(a->normal, b->normal),
            .uv = HALFWAY(a->uv, b->uv),
            .mask_uv = HALFWAY(a->mask_uv, b->mask_uv),
            .color = HALFWAY(a->color, b->color),
            .object = a->object,
        };
    }
    return (uint32_t)middle;
}

static void cut_triangle(Cutter *cutter, const uint32_t index[3]) {
    PtSurface *result = cutter->result;
    const vec3 corners[3] = {result->vertices[index[0]].position,
                             result->vertices[index[1]].position,
                             result->vertices[index[2]].position};
    int k = edge_to_cut(corners, cutter->limit);
    if (k < 0) {
        memcpy(&result->indices[result->triangle_count++ * 3], index, 3 * sizeof *index);
        return;
    }
    uint32_t middle = middle_vertex(cutter, index[k], index[(k + 1) % 3]);
    cut_triangle(cutter, (uint32_t[]){index[k], middle, index[(k + 2) % 3]});
    cut_triangle(cutter, (uint32_t[]){middle, index[(k + 1) % 3], index[(k + 2) % 3]});
}

static PtPart cut_part(Cutter *cutter, const PtSurface *surface, PtPart part) {
    int first = cutter->result->triangle_count;
    for (int i = 0; i < part.triangle_count; i++) {
        int before = cutter->result->triangle_count;
        cut_triangle(cutter, &surface->indices[(part.first_triangle + i) * 3]);
        if (cutter->piece_counts) {
            cutter->piece_counts[part.first_triangle + i] = cutter->result->triangle_count - before;
        }
    }
    part.first_triangle = first;
    part.triangle_count = cutter->result->triangle_count - first;
    return part;
}

PtSurface *pt_surface_subdivide(PtPool *pool, const PtSurface *surface, float longest_edge,
                                int extra_triangle_limit) {
    return pt_surface_subdivide_counting(pool, surface, longest_edge, extra_triangle_limit, NULL);
}

PtSurface *pt_surface_subdivide_counting(PtPool *pool, const PtSurface *surface, float longest_edge,
                                         int extra_triangle_limit, int *piece_counts) {
    int budget = clamp(extra_triangle_limit, 0, PT_MAX_TRIANGLES);
    Cutter cutter = {.limit = affordable_limit(surface, longest_edge, budget),
                     .first_middle = surface->vertex_count,
                     .piece_counts = piece_counts};
    int cuts = count_cuts(surface, cutter.limit, budget);
    cutter.cut_edges = pt_key_table_create(pool, 2 * sizeof(uint32_t), cuts);
    if (!cutter.cut_edges) {
        return NULL;
    }
    PtSurface *result = pt_surface_create_parts(
        pool, surface->vertex_count + cuts, surface->triangle_count + cuts, surface->part_count);
    if (result) {
        pt_surface_share_pictures(result, surface);
        memcpy(result->vertices, surface->vertices,
               surface->vertex_count * sizeof *result->vertices);
        result->vertex_count = surface->vertex_count;
        result->triangle_count = 0;
        cutter.result = result;
        for (int i = 0; i < surface->part_count; i++) {
            result->parts[i] = cut_part(&cutter, surface, surface->parts[i]);
        }
        // Left until last, so that these are the normals that the uncut triangles were shaded with.
        for (int i = cutter.first_middle; i < result->vertex_count; i++) {
            result->vertices[i].normal = pt_unit_or(result->vertices[i].normal, vec3(0, 1, 0));
        }
    }
    pt_free(cutter.cut_edges);
    return result;
}
