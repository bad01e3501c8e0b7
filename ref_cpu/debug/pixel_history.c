// Follows one pixel through a pass, and notes everything. An ordinary draw goes through the
// `simple` traversal's own steps.
#include "common/base/pool.h"
#include "ref_cpu/debug/debug.h"
#include "ref_cpu/pipeline/pipeline.h"

#include <string.h>

static PtPixelState pixel_state(const PtCpuPass *pass) {
    PtPixelState state = {0};
    for (int i = 0; i < pass->pass->color_count; i++) {
        PtTarget target = pt_target_slice(&pass->color[i], pass->traced_slice);
        state.colors[i] =
            pt_target_load(&target, pt_target_index(&target, pass->region.x, pass->region.y));
    }
    if (pass->depth.words) {
        PtTarget target = pt_target_slice(&pass->depth, pass->traced_slice);
        int index = pt_target_index(&target, pass->region.x, pass->region.y);
        state.depth = pt_target_load(&target, index).x;
        state.stencil = target.stencil ? target.stencil[index] : 0;
    }
    return state;
}

static void begin_record(PtTracer *tracer, const PtCpuDraw *draw, PtPrimitiveSource source) {
    int first = draw->call->primitive == PT_TRIANGLES ? draw->call->first_index / 3 : 0;
    tracer->record = (PtFragmentRecord){.draw = draw->number,
                                        .instance = source.instance,
                                        .triangle = first + source.number,
                                        .vertex_count = source.vertex_count};
    memcpy(tracer->record.vertices, source.vertices, sizeof source.vertices);
    tracer->sampling->record = &tracer->record;
    tracer->sampling->sample_capacity = 0;
    tracer->recorder.probe.steps = &tracer->record.steps;
}

static void end_record(PtTracer *tracer, const PtPlanes *planes) {
    tracer->sampling->record = NULL;
    tracer->recorder.probe.steps = NULL;
    vec2 shares = pt_perspective_weights(
        planes, pt_offset_of(planes, tracer->pass->region.x, tracer->pass->region.y));
    tracer->record.weights = vec3(1 - shares.x - shares.y, shares.x, shares.y);
    tracer->record.after = pixel_state(tracer->pass);

    PtHistory *history = tracer->history;
    PtFragmentRecord *records =
        pt_grow(tracer->sampling->pool, history->fragments, &tracer->capacity,
                (size_t)history->fragment_count + 1, sizeof *records);
    if (records) {
        history->fragments = records;
        records[history->fragment_count++] = tracer->record;
    }
}

// ---- Ordinary draws

static void trace_fragment(PtTracer *tracer, const PtTriangle *triangle, PtPrimitiveSource source) {
    PtFragmentValues fragment = {0};
    PtFragmentRecord *record = &tracer->record;
    begin_record(tracer, triangle->draw, source);
    record->outcome =
        pt_draw_fragment(triangle, tracer->pass->region.x, tracer->pass->region.y, &fragment);
    record->front_facing = fragment.front_facing;
    record->depth = fragment.depth;
    memcpy(record->varyings, fragment.varyings, sizeof record->varyings);
    memcpy(record->outputs, fragment.colors, sizeof record->outputs);
    end_record(tracer, &triangle->planes);
}

static bool trace_instance(PtTracer *tracer, const PtCpuDraw *draw, int instance) {
    PtVertexOutput *vertices = pt_shade_instance(draw, instance);
    bool ok = vertices != NULL;
    for (int number = 0; ok && number < draw->call->index_count / 3; number++) {
        PtTriangle pieces[PT_MAX_PIECES];
        int count = pt_assemble_triangle(draw, vertices, number, pieces);
        for (int i = 0; i < count; i++) {
            if (pt_covers(&pieces[i], tracer->pass->region.x, tracer->pass->region.y)) {
                trace_fragment(tracer, &pieces[i], (PtPrimitiveSource){instance, .number = number});
            }
        }
    }
    pt_free(vertices);
    return ok;
}

// ---- General draws

static void begin_general(PtRecorder *recorder, const PtPiece *piece) {
    begin_record((PtTracer *)recorder, piece->triangle.draw, piece->source);
}

static void end_general(PtRecorder *recorder, const PtPiece *piece, const PtFragmentBatch *batch,
                        int lane, PtOutcome outcome) {
    PtFragmentRecord *record = &((PtTracer *)recorder)->record;
    const PtProgramInterface *interface = &piece->triangle.draw->call->program.interface;
    record->outcome = outcome;
    record->front_facing = piece->triangle.front_facing;
    record->depth =
        interface->reflected->writes_depth ? batch->written_depth[lane] : batch->depth[lane];
    for (int k = 0; k < interface->varying_floats; k++) {
        record->varyings[k] = batch->varyings[PT_VALUE][k][lane];
    }
    for (int i = 0; i < PT_MAX_COLOR_TARGETS; i++) {
        record->outputs[i] = vec4(batch->color[i][0][lane], batch->color[i][1][lane],
                                  batch->color[i][2][lane], batch->color[i][3][lane]);
    }
    end_record((PtTracer *)recorder, &piece->triangle.planes);
}

// Runs the vertex stage again for each of a fragment's vertices, one at a time.
static void trace_vertices(PtTracer *tracer, PtTiler *tiler, PtFragmentRecord *record) {
    const PtCpuDraw *draw = &tracer->pass->draws[record->draw];
    PtProbe *probe = &tracer->recorder.probe;
    for (int i = 0; draw->bindings.interpreted && i < record->vertex_count; i++) {
        PtGeometry geometry = {draw, .first_instance = record->instance, .instance_count = 1};
        probe->lane = 0;
        probe->steps = &record->vertex_steps[i];
        pt_shade_vertices(&geometry, record->vertices[i] - draw->vertex_range.first, 1,
                          &pt_tiler_worker(tiler, 0)->vertex_batch);
    }
    probe->steps = NULL;
}

void pt_begin_tracing(PtTracer *tracer, PtCpuPass *pass, PtGeneralSampling *sampling) {
    *tracer = (PtTracer){
        {{.pool = sampling->pool}, begin_general, end_general}, .pass = pass, .sampling = sampling};
    pass->recorder = &tracer->recorder;
}

// A debugger can stop here: every fragment that is shaded from now on is this pixel's.
__attribute__((noinline)) PtHistory *pt_trace_pixel(PtTracer *tracer, PtTiler *tiler) {
    PtCpuPass *pass = tracer->pass;
    tracer->history = PT_NEW(tracer->sampling->pool, PtHistory, 1);
    bool ok = tracer->history && pt_begin_shading(pass);
    if (ok) {
        tracer->history->start = pixel_state(pass);
    }
    for (int i = 0; ok && i < pass->pass->draw_count; i++) {
        const PtCpuDraw *draw = &pass->draws[i];
        bool is_simple = !draw->is_general && draw->bounds.width > 0 && draw->bounds.height > 0;
        ok = !draw->is_general || pt_draw_general(tiler, draw);
        for (int instance = 0; ok && is_simple && instance < draw->call->instance_count;
             instance++) {
            ok = trace_instance(tracer, draw, instance);
        }
    }
    for (int i = 0; ok && i < tracer->history->fragment_count; i++) {
        if (tracer->history->fragments[i].outcome != PT_FAILED_DEPTH) {
            trace_vertices(tracer, tiler, &tracer->history->fragments[i]);
        }
    }
    return ok && !pt_error(tracer->sampling->pool) ? tracer->history : NULL;
}
