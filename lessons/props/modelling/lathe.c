#include "lessons/props/modelling/lathe.h"

#include "common/maths/glsl.h"
#include "lessons/props/modelling/mesh_builder.h"

#define DIAGONAL_M 0.0345f
#define SQUARE_SIDE_M 0.0245f // of a square with that diagonal

enum { FEW_SEGMENTS = 16 };

// A point of the outline, which becomes a ring of vertices.
typedef struct Row {
    vec2 point, normal; // in the outline's plane
    float along;        // from 0 at the start of the run to 1 at its end
    int segments;
} Row;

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

static PtSurfaceVertex make_vertex(const PtLatheRun *run, const Row *row, int segment) {
    // The last column repeats the first one's position exactly, so the surface is closed.
    float turns = (float)segment / (float)row->segments;
    float angle = 2 * PT_PI * fract(turns);
    vec3 out = vec3(-sinf(angle), 0, -cosf(angle));
    vec2 share = vec2(turns, row->along);
    if (run->is_disc) {
        bool is_bottom = run->points[0].x < run->points[run->count - 1].x;
        vec2 flat = is_bottom ? scale(vec2(out.x, out.z), row->along)
                              : scale(vec2(out.x, -out.z), 1 - row->along);
        share = add(scale(flat, 0.5f), vec2(0.5f));
    }
    PtSurfaceVertex vertex = pt_revolved(vec3(0), vec3(0, 1, 0), out, row->point, row->normal);
    vertex.uv = add(run->uv_low, mul(share, sub(run->uv_high, run->uv_low)));
    return vertex;
}

// Adds a ring, and joins it to the one before if there is one.
static PtRing add_row(PtMeshBuilder *builder, const PtLatheRun *run, Row row, PtRing before) {
    PtRing ring = {(uint32_t)builder->vertex_count, row.segments};
    for (int segment = 0; segment <= row.segments; segment++) {
        pt_builder_vertex(builder, make_vertex(run, &row, segment));
    }
    if (before.segments > 0) {
        pt_builder_stitch(builder, before, ring);
    }
    return ring;
}

static void add_run(PtMeshBuilder *builder, const PtLatheRun *run, int segments) {
    float total = outline_length(run);
    float covered = 0;
    PtRing ring = {0};
    for (int i = 0; i + 1 < run->count; i++) {
        float span = distance(run->points[i], run->points[i + 1]);
        int rows = count_rows(run, i, segments);
        for (int k = 0; k < rows; k++) {
            float share = (float)k / (float)rows;
            vec2 point = mix(run->points[i], run->points[i + 1], share);
            vec2 normal = mix(outline_normal(run, i), outline_normal(run, i + 1), share);
            // The first and last rings keep every vertex, because other runs meet them.
            bool may_thin = run->is_disc && run->is_even && (i > 0 || k > 0);
            Row row = {point, normalize(normal), (covered + span * share) / total,
                       may_thin ? thin_out(segments, point.x) : segments};
            ring = add_row(builder, run, row, ring);
        }
        covered += span;
    }
    int last = run->count - 1;
    add_row(builder, run, (Row){run->points[last], outline_normal(run, last), 1, segments}, ring);
}

PtSurface *pt_lathe(PtPool *pool, const PtLatheRun *runs, int run_count, int segments) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    for (int i = 0; i < run_count; i++) {
        add_run(&builder, &runs[i], segments);
    }
    return pt_builder_finish(&builder);
}
