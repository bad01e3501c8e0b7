// The `simple` traversal: one triangle and one pixel at a time, in the order of the specification.
#include "ref_cpu/stages.h"

typedef struct {
    PtVertexBatch vertex_batch;
    PtFragmentBatch fragment; // never holds more than one
    PtUndeclared undeclared;
} Scratch;

bool pt_covers(const PtTriangle *triangle, int x, int y) {
    for (int i = 0; i < 3; i++) {
        PtEdge edge = triangle->edges[i];
        if ((int64_t)edge.a * x + (int64_t)edge.b * y + edge.c < 0) {
            return false;
        }
    }
    return true;
}

PtOutcome pt_draw_fragment(const PtTriangle *triangle, int pixel, PtFragmentBatch *fragment) {
    const PtCpuDraw *draw = triangle->draw;
    fragment->count = 1;
    fragment->pixel[0] = pixel;
    pt_interpolate(triangle, fragment, 0, 1);
    draw->loops.fragments(&draw->bindings, fragment);
    if (fragment->discarded[0]) {
        return PT_DISCARDED;
    }
    PtOutcome outcome = pt_test_fragment(draw, pixel, fragment->depth[0]);
    if (outcome == PT_PASSED) {
        pt_merge_colors(draw, fragment, NULL);
    }
    return outcome;
}

static void draw_triangle(const PtTriangle *triangle, Scratch *scratch) {
    for (int y = triangle->bottom; y <= triangle->top; y++) {
        for (int x = triangle->left; x <= triangle->right; x++) {
            if (!pt_covers(triangle, x, y)) {
                continue;
            }
            pt_draw_fragment(triangle, pt_pixel(x, y), &scratch->fragment);
            pt_find_undeclared(triangle->draw, &scratch->fragment, &scratch->undeclared);
        }
    }
}

static void draw_instance(const PtGeometry *geometry, Scratch *scratch) {
    const PtCpuDraw *draw = geometry->draw;
    for (int vertex = 0; vertex < draw->vertex_range.count; vertex++) {
        pt_shade_vertices(geometry, vertex, 1, &scratch->vertex_batch);
        pt_store_vertices(geometry, vertex, &scratch->vertex_batch);
    }
    for (int triangle = 0; triangle < draw->draw->triangle_count; triangle++) {
        PtTriangle pieces[PT_MAX_PIECES];
        int count = pt_setup_triangle(geometry, 0, triangle, pieces);
        for (int piece = 0; piece < count; piece++) {
            draw_triangle(&pieces[piece], scratch);
        }
    }
}

static bool draw_all_instances(const PtCpuDraw *draw, Scratch *scratch) {
    PtGeometry geometry;
    bool ok = pt_geometry_allocate(&geometry, draw);
    for (; ok && geometry.first_instance < draw->draw->instance_count; geometry.first_instance++) {
        draw_instance(&geometry, scratch);
    }
    pt_geometry_free(&geometry);
    return ok && pt_check_undeclared(&scratch->undeclared);
}

bool pt_raster_simple(const PtCpuPass *pass) {
    Scratch *scratch = PT_NEW(pass->pool, Scratch, 1);
    bool ok = scratch != NULL;
    pt_load_targets(pass, pass->region);
    for (int i = 0; ok && i < pass->pass->draw_count; i++) {
        ok = draw_all_instances(&pass->draws[i], scratch);
    }
    return ok;
}
