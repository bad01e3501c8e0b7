// Draws a pass in the order of the specification. Read it from the bottom up: a pass is draws, a
// draw is triangles, and a triangle is fragments.
#include "ref_cpu/pipeline/pipeline.h"

PtOutcome pt_draw_fragment(const PtTriangle *triangle, int x, int y, PtFragmentValues *fragment) {
    const PtCpuDraw *draw = triangle->draw;
    pt_interpolate(triangle, x, y, fragment);
    pt_shade_fragment(draw, fragment);
    if (fragment->is_discarded) {
        return PT_DISCARDED;
    }
    PtOutcome outcome = pt_test_fragment(draw, x, y, fragment->depth);
    if (outcome == PT_PASSED) {
        pt_write_colors(draw, x, y, fragment->colors);
    }
    return outcome;
}

static void draw_triangle(const PtTriangle *triangle) {
    PtRect box = pt_bounding_box(triangle);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            if (pt_covers(triangle, x, y)) {
                PtFragmentValues fragment;
                pt_draw_fragment(triangle, x, y, &fragment);
            }
        }
    }
}

// Primitive assembly. Clipping leaves a convex polygon, which is cut into a fan of triangles.
int pt_assemble_triangle(const PtCpuDraw *draw, const PtVertexOutput *vertices, int number,
                         PtTriangle pieces[PT_MAX_PIECES]) {
    const PtDrawCall *call = draw->call;
    const uint32_t *indices = call->mesh->desc.indices + call->first_index + 3 * (size_t)number;
    PtTriangle triangle = {.draw = draw};
    vec4 clip[3];
    for (int i = 0; i < 3; i++) {
        PtVertexOutput vertex = vertices[(int)indices[i] - draw->vertex_range.first];
        clip[i] = vertex.clip;
        triangle.varyings[i] = vertex.varyings;
    }

    PtClipVertex polygon[PT_MAX_POLYGON];
    PtCorner corners[PT_MAX_POLYGON];
    int corner_count = pt_clip_triangle(clip, polygon);
    for (int i = 0; i < corner_count; i++) {
        corners[i] = (PtCorner){pt_to_window(call->viewport, polygon[i].clip), polygon[i].weights};
    }

    int count = 0;
    for (int i = 2; i < corner_count; i++) {
        if (pt_set_up_triangle(draw, corners[0], corners[i - 1], corners[i], &triangle)) {
            pieces[count++] = triangle;
        }
    }
    return count;
}

// Each vertex is shaded once, however many triangles share it.
static bool draw_instance(const PtCpuDraw *draw, int instance) {
    PtVertexOutput *vertices = pt_shade_instance(draw, instance);
    if (!vertices) {
        return false;
    }
    for (int number = 0; number < draw->call->index_count / 3; number++) {
        PtTriangle pieces[PT_MAX_PIECES];
        int count = pt_assemble_triangle(draw, vertices, number, pieces);
        for (int i = 0; i < count; i++) {
            draw_triangle(&pieces[i]);
        }
    }
    pt_free(vertices);
    return true;
}

bool pt_raster_simple(PtCpuPass *pass) {
    bool ok = pt_begin_shading(pass);
    pt_load_targets(pass, pass->region);
    for (int i = 0; ok && i < pass->draw_count; i++) {
        const PtCpuDraw *draw = &pass->draws[i];
        for (int instance = 0; ok && instance < draw->call->instance_count; instance++) {
            ok = draw_instance(draw, instance);
        }
    }
    return ok && pt_end_shading(pass);
}
