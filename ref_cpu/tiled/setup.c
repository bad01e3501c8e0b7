// Triangle setup, with each edge function multiplied out so that a tile can step it along.
#include "ref_cpu/tiled/tiled.h"

// Twice the area, in subpixels. It is positive if the corners run counter-clockwise.
PT_INLINE int64_t doubled_area(const PtWindowPoint *a, const PtWindowPoint *b,
                               const PtWindowPoint *c) {
    return (int64_t)(b->grid.x - a->grid.x) * (c->grid.y - a->grid.y) -
           (int64_t)(b->grid.y - a->grid.y) * (c->grid.x - a->grid.x);
}

// Gives a, b and c such that a * x + b * y + c >= 0 just when the centre of pixel (x, y) is left of
// the snapped edge, or is on it and the fill rule agrees. That is the doubled area of (from,
// to, centre), in 64 bits. Centres are whole pixels apart, so it is divided by PT_SUBPIXELS,
// rounding down to keep its sign: a and b are then no larger than the edge's run in subpixels.
PT_INLINE PtEdge make_edge(const PtCpuDraw *draw, const PtWindowPoint *from,
                           const PtWindowPoint *to) {
    int32_t run_x = to->grid.x - from->grid.x;
    int32_t run_y = to->grid.y - from->grid.y;
    int64_t at_first_centre = (int64_t)run_x * (PT_SUBPIXELS / 2 - from->grid.y) -
                              (int64_t)run_y * (PT_SUBPIXELS / 2 - from->grid.x);
    int excludes_zero = !draw->call->state.no_fill_rule && !pt_owns_edge(run_x, run_y);
    return (PtEdge){-run_y, run_x, (at_first_centre - excludes_zero) >> PT_SUBPIXEL_BITS};
}

// The box of pixel centres within the triangle's own box. Many small triangles have none.
PT_INLINE bool find_box(PtTiledTriangle *triangle, const PtWindowPoint *a, const PtWindowPoint *b,
                        const PtWindowPoint *c, PtRect bounds) {
    const int half = PT_SUBPIXELS / 2;
    int left = (min(a->grid.x, min(b->grid.x, c->grid.x)) + half - 1) >> PT_SUBPIXEL_BITS;
    int bottom = (min(a->grid.y, min(b->grid.y, c->grid.y)) + half - 1) >> PT_SUBPIXEL_BITS;
    int right = (max(a->grid.x, max(b->grid.x, c->grid.x)) - half) >> PT_SUBPIXEL_BITS;
    int top = (max(a->grid.y, max(b->grid.y, c->grid.y)) - half) >> PT_SUBPIXEL_BITS;
    triangle->left = (int16_t)max(left, bounds.x);
    triangle->bottom = (int16_t)max(bottom, bounds.y);
    triangle->right = (int16_t)min(right, bounds.x + bounds.width - 1);
    triangle->top = (int16_t)min(top, bounds.y + bounds.height - 1);
    return triangle->left <= triangle->right && triangle->bottom <= triangle->top;
}

// False if the piece is culled, or cannot cover any pixel.
PT_INLINE bool set_up_piece(const PtCpuDraw *draw, const PtCorner *a, const PtCorner *b,
                            const PtCorner *c, PtTiledTriangle *triangle) {
    const PtPipelineState *state = &draw->call->state;
    int64_t area = doubled_area(&a->window, &b->window, &c->window);
    triangle->front_facing = (area > 0) != state->clockwise_front;
    if (area == 0 || state->cull == (triangle->front_facing ? PT_CULL_FRONT : PT_CULL_BACK) ||
        !find_box(triangle, &a->window, &b->window, &c->window, draw->bounds)) {
        return false;
    }
    const PtWindowPoint *second = area > 0 ? &b->window : &c->window;
    const PtWindowPoint *third = area > 0 ? &c->window : &b->window;
    triangle->edges[0] = make_edge(draw, &a->window, second);
    triangle->edges[1] = make_edge(draw, second, third);
    triangle->edges[2] = make_edge(draw, third, &a->window);
    pt_make_planes(&triangle->planes, a, b, c, &state->depth);
    return true;
}

// Returns how many corners are left.
static int clip(const PtCpuDraw *draw, const PtShadedVertex *vertices[3],
                PtCorner corners[PT_MAX_POLYGON]) {
    PtClipVertex polygon[PT_MAX_POLYGON];
    int count = pt_clip_triangle((vec4[]){vertices[0]->clip, vertices[1]->clip, vertices[2]->clip},
                                 polygon);
    for (int i = 0; i < count; i++) {
        corners[i] =
            (PtCorner){pt_to_window(draw->call->viewport, polygon[i].clip), polygon[i].weights};
    }
    return count;
}

PT_CLONES int pt_setup_triangle(const PtGeometry *geometry, int instance, int triangle,
                                PtTiledTriangle pieces[PT_MAX_PIECES]) {
    const PtCpuDraw *draw = geometry->draw;
    const uint32_t *indices =
        draw->call->mesh->desc.indices + draw->call->first_index + (size_t)triangle * 3;
    int base = instance * draw->vertex_range.count - draw->vertex_range.first;
    int slots[3] = {base + (int)indices[0], base + (int)indices[1], base + (int)indices[2]};
    const PtShadedVertex *vertices[3] = {&geometry->vertices[slots[0]],
                                         &geometry->vertices[slots[1]],
                                         &geometry->vertices[slots[2]]};

    unsigned any_outside = vertices[0]->outside | vertices[1]->outside | vertices[2]->outside;
    unsigned all_outside = vertices[0]->outside & vertices[1]->outside & vertices[2]->outside;
    int count = 0;
    if (!any_outside) {
        count = set_up_piece(draw, &(PtCorner){vertices[0]->window, {0, 0}},
                             &(PtCorner){vertices[1]->window, {1, 0}},
                             &(PtCorner){vertices[2]->window, {0, 1}}, &pieces[0]);
    } else if (!all_outside) {
        PtCorner corners[PT_MAX_POLYGON];
        int corner_count = clip(draw, vertices, corners);
        for (int i = 2; i < corner_count; i++) {
            count += set_up_piece(draw, &corners[0], &corners[i - 1], &corners[i], &pieces[count]);
        }
    }
    for (int piece = 0; piece < count; piece++) {
        pieces[piece].draw = draw;
        for (int i = 0; i < 3; i++) {
            pieces[piece].varyings[i] =
                geometry->varyings +
                (size_t)slots[i] * draw->call->program.interface.varying_floats;
        }
    }
    return count;
}
