#include "lessons/props/modelling/lathe.h"

#include "common/maths/glsl.h"
#include "lessons/props/modelling/join.h"

#define DIAGONAL_M 0.0345f
#define SQUARE_SIDE_M 0.0245f // of a square with that diagonal

enum { FEW_SEGMENTS = 16 };

// A circle of vertices.
typedef struct Ring {
    vec2 point, normal; // in the outline's plane
    float along;        // from 0 at the start of the run to 1 at its end
    int segments;
} Ring;

static float outline_length(const PtLatheRun *run) {
    float sum = 0;
    for (int i = 0; i + 1 < run->count; i++) {
        sum += distance(run->points[i], run->points[i + 1]);
    }
    return sum;
}

PtVec2 pt_lathe_flat_size(const PtLatheRun *run) {
    float widest = 0;
    for (int i = 0; i < run->count; i++) {
        widest = max(widest, run->points[i].x);
    }
    float total = outline_length(run);
    return run->is_disc ? vec2(2 * total) : vec2(2 * PT_PI * widest, total);
}

PtVec2 pt_lathe_point_at(const PtLatheRun *run, float distance) {
    for (int i = 0; i + 1 < run->count; i++) {
        float span = length(sub(run->points[i + 1], run->points[i]));
        if (distance < span) {
            return mix(run->points[i], run->points[i + 1], max(distance / span, 0));
        }
        distance -= span;
    }
    return run->points[run->count - 1];
}

PtVec2 pt_lathe_place(PtLatheRun *run, PtVec2 corner, float uv_per_m) {
    run->uv_low = add(corner, vec2(PT_ISLAND_MARGIN));
    run->uv_high = add(run->uv_low, scale(pt_lathe_flat_size(run), uv_per_m));
    return add(run->uv_high, vec2(PT_ISLAND_MARGIN));
}

// The longer of a point's two spans has more say, so a wall stays flat right up to a small bevel.
static vec2 outline_normal(const PtLatheRun *run, int point) {
    vec2 before = run->points[max(point - 1, 0)];
    vec2 after = run->points[min(point + 1, run->count - 1)];
    vec2 along = normalize(sub(after, before));
    return run->points[point].x == 0 ? vec2(0, along.x > 0 ? -1 : 1) : vec2(along.y, -along.x);
}

// Into how many rows of quads the span from `point` to the next one is cut.
static int count_rows(const PtLatheRun *run, int point, int segments) {
    if (!run->is_even) {
        return 1;
    }
    vec2 from = run->points[point];
    vec2 to = run->points[point + 1];
    float width = 2 * PT_PI * max(from.x, to.x) / (float)segments;
    width = run->is_disc ? SQUARE_SIDE_M : min(width, SQUARE_SIDE_M);
    return (int)ceilf(distance(from, to) / sqrtf(DIAGONAL_M * DIAGONAL_M - width * width));
}

// Towards the middle of a disc, rings drop every other vertex, or the quads would become slivers.
static int thin_out(int segments, float radius) {
    while (segments > FEW_SEGMENTS && segments % 2 == 0 &&
           4 * PT_PI * radius / (float)segments <= SQUARE_SIDE_M) {
        segments /= 2;
    }
    return segments;
}

static void fill_rings(Ring *ring, const PtLatheRun *run, int segments) {
    float total = outline_length(run);
    float covered = 0;
    for (int i = 0; i + 1 < run->count; i++) {
        float span = distance(run->points[i], run->points[i + 1]);
        int rows = count_rows(run, i, segments);
        for (int row = 0; row < rows; row++) {
            float share = (float)row / (float)rows;
            vec2 point = mix(run->points[i], run->points[i + 1], share);
            vec2 normal = mix(outline_normal(run, i), outline_normal(run, i + 1), share);
            // The first and last rings keep every vertex, because other runs meet them.
            bool may_thin = run->is_disc && run->is_even && (i > 0 || row > 0);
            *ring++ = (Ring){point, normalize(normal), (covered + span * share) / total,
                             may_thin ? thin_out(segments, point.x) : segments};
        }
        covered += span;
    }
    *ring = (Ring){run->points[run->count - 1], outline_normal(run, run->count - 1), 1, segments};
}

static PtSurfaceVertex make_vertex(const PtLatheRun *run, const Ring *ring, int segment) {
    // The last column repeats the first one's position exactly, so the surface is closed.
    float turns = (float)segment / (float)ring->segments;
    float angle = 2 * PT_PI * fract(turns);
    vec2 out = vec2(-sinf(angle), -cosf(angle));
    vec2 place = ring->point;
    vec2 normal = ring->normal;
    vec2 share = vec2(turns, ring->along);
    if (run->is_disc) {
        bool is_bottom = run->points[0].x < run->points[run->count - 1].x;
        vec2 flat =
            is_bottom ? scale(out, ring->along) : scale(vec2(out.x, -out.y), 1 - ring->along);
        share = add(scale(flat, 0.5f), vec2(0.5f));
    }
    // Adding zero turns -0 into 0, so that a pole has one position, bit for bit.
    return (PtSurfaceVertex){.position = {out.x * place.x + 0.0f, place.y, out.y * place.x + 0.0f},
                             .normal = {out.x * normal.x, normal.y, out.y * normal.x},
                             .uv = add(run->uv_low, mul(share, sub(run->uv_high, run->uv_low)))};
}

// A ring on the axis is a single point, so no triangle stands on it.
static int count_edges(const Ring *ring) {
    return ring->point.x > 0 ? ring->segments : 0;
}

// Walks around two rings, always taking a step on the one that lags, with a triangle for each step.
static uint32_t *stitch(uint32_t *index, const Ring *from, const Ring *to, uint32_t first_vertex) {
    int from_step = 0;
    int to_step = 0;
    while (from_step < from->segments || to_step < to->segments) {
        uint32_t low = first_vertex + (uint32_t)from_step;
        uint32_t high = first_vertex + (uint32_t)(from->segments + 1 + to_step);
        bool from_lags = (2 * from_step + 1) * to->segments < (2 * to_step + 1) * from->segments;
        if (count_edges(from_lags ? from : to) > 0) {
            *index++ = low;
            *index++ = from_lags ? low + 1 : high + 1;
            *index++ = high;
        }
        from_step += from_lags;
        to_step += !from_lags;
    }
    return index;
}

static PtSurface *turn_run(PtPool *scratch, const PtLatheRun *run, int segments) {
    int ring_count = 1;
    for (int i = 0; i + 1 < run->count; i++) {
        ring_count += count_rows(run, i, segments);
    }
    Ring *rings = PT_NEW(scratch, Ring, (size_t)ring_count);
    if (!rings) {
        return NULL;
    }
    fill_rings(rings, run, segments);

    int vertex_count = 0;
    int triangle_count = 0;
    for (int i = 0; i < ring_count; i++) {
        vertex_count += rings[i].segments + 1;
        triangle_count += i > 0 ? count_edges(&rings[i - 1]) + count_edges(&rings[i]) : 0;
    }
    PtSurface *surface = pt_surface_create(scratch, vertex_count, triangle_count);
    if (!surface) {
        return NULL;
    }
    uint32_t *index = surface->indices;
    uint32_t vertex = 0;
    for (int i = 0; i < ring_count; i++) {
        if (i + 1 < ring_count) {
            index = stitch(index, &rings[i], &rings[i + 1], vertex);
        }
        for (int segment = 0; segment <= rings[i].segments; segment++) {
            surface->vertices[vertex++] = make_vertex(run, &rings[i], segment);
        }
    }
    return surface;
}

PtSurface *pt_lathe(PtPool *pool, const PtLatheRun *runs, int run_count, int segments) {
    PtPool *scratch = pt_pool_create(pool);
    PtSurface **pieces = scratch ? PT_NEW(scratch, PtSurface *, (size_t)run_count) : NULL;
    for (int i = 0; pieces && i < run_count; i++) {
        pieces[i] = turn_run(scratch, &runs[i], segments);
    }
    PtSurface *surface = pieces ? pt_join(pool, pieces, run_count) : NULL;
    pt_pool_destroy(scratch);
    return surface;
}
