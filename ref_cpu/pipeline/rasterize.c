// Rasterization (OpenGL 3.3, section 3.6.1): which pixels a triangle covers.
//
// It works on the snapped corners, in whole subpixels, so that it is exact.
#include "ref_cpu/pipeline/pipeline.h"

// Twice the area of the triangle (from, to, point). It is positive if the point is left of the
// edge, negative if it is right of it, and zero if it is on its line. The products need 64 bits.
static int64_t edge_function(PtGridPoint from, PtGridPoint to, PtGridPoint point) {
    return (int64_t)(to.x - from.x) * (point.y - from.y) -
           (int64_t)(to.y - from.y) * (point.x - from.x);
}

// The fill rule. A pixel centre exactly on a shared edge must go to just one of the two triangles,
// so each owns its left edges and its level bottom one. Going counter-clockwise with y up, a left
// edge runs down, and a bottom edge runs to the right.
static bool owns_edge(PtGridPoint from, PtGridPoint to) {
    return to.y < from.y || (to.y == from.y && to.x > from.x);
}

bool pt_covers(const PtTriangle *triangle, int x, int y) {
    PtGridPoint centre = {x * PT_SUBPIXELS + PT_SUBPIXELS / 2, y * PT_SUBPIXELS + PT_SUBPIXELS / 2};
    bool has_fill_rule = !triangle->draw->call->state.no_fill_rule;
    for (int i = 0; i < 3; i++) {
        PtGridPoint from = triangle->corners[i];
        PtGridPoint to = triangle->corners[(i + 1) % 3];
        int64_t side = edge_function(from, to, centre);
        if (side < 0 || (side == 0 && has_fill_rule && !owns_edge(from, to))) {
            return false;
        }
    }
    return true;
}

// The pixels whose centres lie within the triangle's extent, and that the draw may touch.
PtRect pt_bounding_box(const PtTriangle *triangle) {
    const PtGridPoint *c = triangle->corners;
    const int half = PT_SUBPIXELS / 2;
    int left = (min(c[0].x, min(c[1].x, c[2].x)) + half - 1) / PT_SUBPIXELS;
    int bottom = (min(c[0].y, min(c[1].y, c[2].y)) + half - 1) / PT_SUBPIXELS;
    int right = (max(c[0].x, max(c[1].x, c[2].x)) + half) / PT_SUBPIXELS;
    int top = (max(c[0].y, max(c[1].y, c[2].y)) + half) / PT_SUBPIXELS;
    return pt_rect_intersect((PtRect){left, bottom, right - left, top - bottom},
                             triangle->draw->bounds);
}

// Triangle setup. The sign of the whole triangle's area tells which way round its corners run.
bool pt_set_up_triangle(const PtCpuDraw *draw, PtCorner a, PtCorner b, PtCorner c,
                        PtTriangle *triangle) {
    const PtPipelineState *state = &draw->call->state;
    int64_t area = edge_function(a.window.grid, b.window.grid, c.window.grid);
    bool is_counter_clockwise = area > 0;
    triangle->front_facing = is_counter_clockwise != state->clockwise_front;
    if (area == 0 || state->cull == (triangle->front_facing ? PT_CULL_FRONT : PT_CULL_BACK)) {
        return false;
    }
    triangle->corners[0] = a.window.grid;
    triangle->corners[1] = is_counter_clockwise ? b.window.grid : c.window.grid;
    triangle->corners[2] = is_counter_clockwise ? c.window.grid : b.window.grid;
    pt_make_planes(&triangle->planes, &a, &b, &c, &state->depth);
    return true;
}
