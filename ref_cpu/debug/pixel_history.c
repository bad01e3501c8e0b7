// Follows one pixel through a pass, with the `simple` traversal's own steps, and notes everything.
#include "common/base/pool.h"
#include "ref_cpu/debug/debug.h"
#include "ref_cpu/pipeline/pipeline.h"

#include <string.h>

typedef struct {
    const PtCpuPass *pass;
    PtDebugSampling *sampling;
    int x, y;
    PtHistory *history;
    size_t capacity;
} Tracer;

static PtPixelState pixel_state(const Tracer *tracer) {
    const PtCpuPass *pass = tracer->pass;
    PtPixelState state = {0};
    for (int i = 0; i < pass->pass->color_count; i++) {
        const PtTarget *target = &pass->color[i];
        state.colors[i] = pt_target_load(target, pt_target_index(target, tracer->x, tracer->y));
    }
    if (pass->depth.words) {
        int index = pt_target_index(&pass->depth, tracer->x, tracer->y);
        state.depth = pt_target_load(&pass->depth, index).x;
        state.stencil = pass->depth.stencil ? pass->depth.stencil[index] : 0;
    }
    return state;
}

static bool trace_fragment(Tracer *tracer, const PtTriangle *triangle, PtFragmentRecord record) {
    PtFragmentValues fragment = {0};
    tracer->sampling->record = &record;
    tracer->sampling->sample_capacity = 0;
    record.outcome = pt_draw_fragment(triangle, tracer->x, tracer->y, &fragment);
    tracer->sampling->record = NULL;

    const PtPlanes *planes = &triangle->planes;
    vec2 shares = pt_perspective_weights(planes, pt_offset_of(planes, tracer->x, tracer->y));
    record.weights = vec3(1 - shares.x - shares.y, shares.x, shares.y);
    record.front_facing = fragment.front_facing;
    record.depth = fragment.depth;
    record.after = pixel_state(tracer);
    memcpy(record.varyings, fragment.varyings, sizeof record.varyings);
    memcpy(record.outputs, fragment.colors, sizeof record.outputs);

    PtHistory *history = tracer->history;
    PtFragmentRecord *records =
        pt_grow(tracer->sampling->pool, history->fragments, &tracer->capacity,
                (size_t)history->fragment_count + 1, sizeof *records);
    if (records) {
        history->fragments = records;
        records[history->fragment_count++] = record;
    }
    return records != NULL;
}

static bool trace_instance(Tracer *tracer, const PtCpuDraw *draw, int instance) {
    PtVertexOutput *vertices = pt_shade_instance(draw, instance);
    bool ok = vertices != NULL;
    for (int number = 0; ok && number < draw->call->triangle_count; number++) {
        PtTriangle pieces[PT_MAX_PIECES];
        int count = pt_assemble_triangle(draw, vertices, number, pieces);
        for (int i = 0; ok && i < count; i++) {
            if (pt_covers(&pieces[i], tracer->x, tracer->y)) {
                ok = trace_fragment(
                    tracer, &pieces[i],
                    (PtFragmentRecord){.draw = (int)(draw - tracer->pass->draws),
                                       .instance = instance,
                                       .triangle = draw->call->first_triangle + number});
            }
        }
    }
    pt_free(vertices);
    return ok;
}

// A debugger can stop here: every fragment that is shaded from now on is this pixel's.
__attribute__((noinline)) PtHistory *pt_trace_pixel(PtCpuPass *pass, PtDebugSampling *sampling) {
    Tracer tracer = {pass, sampling, pass->region.x, pass->region.y,
                     .history = PT_NEW(sampling->pool, PtHistory, 1)};
    if (!tracer.history || !pt_begin_shading(pass)) {
        return NULL;
    }
    pt_load_targets(pass, pass->region);
    tracer.history->start = pixel_state(&tracer);
    bool ok = true;
    for (int i = 0; i < pass->pass->draw_count; i++) {
        const PtCpuDraw *draw = &pass->draws[i];
        bool may_touch = draw->bounds.width > 0 && draw->bounds.height > 0;
        for (int instance = 0; ok && may_touch && instance < draw->call->instance_count;
             instance++) {
            ok = trace_instance(&tracer, draw, instance);
        }
    }
    return ok ? tracer.history : NULL;
}
