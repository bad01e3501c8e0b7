// Primitive assembly (OpenGL 3.3, section 2.6), and the geometry stage (section 2.12).
#include "common/base/pool.h"
#include "ref_cpu/general/general.h"

#include <string.h>

enum { GROUP_SIZE = 1 << 16 }; // vertices or indices: more instances than that are drawn in turns

typedef struct {
    PtTiler *tiler;
    const PtCpuDraw *draw;
    PtGeometry geometry;
    PtPieces pieces;

    // Primitives that wait for the geometry stage.
    PtPrimitiveBatch *batch;
    PtPrimitiveSource waiting[PT_BATCH_SIZE];
} Assembler;

static int primitives_in(PtPrimitive kind, int count) {
    static const int STEPS[] = {3, 1, 1, 1, 2, 1, 1, 4, 1, 6, 2};
    int size = pt_vertices_in(kind);
    return count < size ? 0 : kind == PT_LINE_LOOP ? count : (count - size) / STEPS[kind] + 1;
}

// Which of a run's vertices make primitive `n` of `total`, in the order that a geometry stage sees
// them (table 2.4). Returns the place in that order of the one that provokes if the first is to.
static int choose_vertices(PtPrimitive kind, int n, int total, int count, int places[6]) {
    int odd = n % 2;
    int size = pt_vertices_in(kind);
    bool is_list = kind == PT_TRIANGLES || kind == PT_LINES || kind == PT_LINES_ADJACENCY ||
                   kind == PT_TRIANGLES_ADJACENCY;
    for (int i = 0; i < size; i++) {
        places[i] = ((is_list ? n * size : n) + i) % count;
    }
    if (kind == PT_TRIANGLE_STRIP) {
        places[0] += odd, places[1] -= odd;
        return odd;
    }
    if (kind == PT_TRIANGLE_FAN) {
        places[0] = 0;
        return 1;
    }
    if (kind == PT_TRIANGLE_STRIP_ADJACENCY) {
        int beyond = 2 * n + (n == total - 1 ? 5 : 6);
        const int strip[] = {2 * n + 2 * odd,     n == 0 ? 1 : 2 * n - 2,
                             2 * n + 2 - 2 * odd, odd ? 2 * n + 3 : beyond,
                             2 * n + 4,           odd ? beyond : 2 * n + 3};
        memcpy(places, strip, sizeof strip);
        return 2 * odd;
    }
    return size == 4;
}

// Drops the vertices that are only adjacent, and turns a triangle so that the one that provokes is
// last. A line keeps its direction, and has that one again after its ends.
static bool add_assembled(Assembler *a, const PtOutputVertex *all, int size, int first,
                          PtPrimitiveSource source) {
    int count = size == 4 ? 2 : size == 6 ? 3 : size;
    bool is_first = a->draw->call->state.first_vertex_provokes;
    int turn = is_first && count == 3 ? first / (size / 3) + 1 : 0;
    PtOutputVertex vertices[3] = {0};
    for (int i = 0; i < count; i++) {
        int place = size == 4 ? i + 1 : (i + turn) % count * (size == 6 ? 2 : 1);
        vertices[i] = all[place];
        source.vertices[i] =
            source.vertex_count
                ? source.vertices[i]
                : a->draw->vertex_range.first +
                      (int)(all[place].shaded - a->geometry.vertices) % a->draw->vertex_range.count;
    }
    source.vertex_count = source.vertex_count ? source.vertex_count : count;
    vertices[2] = count == 3 ? vertices[2] : vertices[is_first ? 0 : count - 1];
    vertices[1] = count == 1 ? vertices[0] : vertices[1];
    return pt_add_primitive(&a->pieces, vertices, count, source);
}

// ---- The geometry stage

static bool add_emitted(Assembler *a, const PtEmitted *emitted, int count,
                        PtPrimitiveSource source) {
    const PtProgramInterface *interface = &a->draw->call->program.interface;
    size_t floats = (size_t)interface->varying_floats;
    PtShadedVertex *shaded =
        pt_alloc(a->pieces.pool, (size_t)count, sizeof *shaded + floats * sizeof(float));
    float *varyings = shaded ? (float *)(shaded + count) : NULL;
    for (int i = 0; shaded && i < count; i++) {
        const float *values = emitted[i].values;
        vec4 clip = vec4(values[0], values[1], values[2], values[3]);
        shaded[i] = (PtShadedVertex){
            clip, pt_outcode(clip), pt_to_window(a->draw->call->viewport, clip), emitted[i].origin};
        memcpy(varyings + i * floats, values + 4, floats * sizeof(float));
    }
    PtPrimitive kind = interface->reflected->output_primitive;
    bool ok = shaded != NULL;
    for (int n = 0, total = primitives_in(kind, count); ok && n < total; n++) {
        int places[6];
        int first = choose_vertices(kind, n, total, count, places);
        PtOutputVertex vertices[6] = {0};
        for (int i = 0; i < pt_vertices_in(kind); i++) {
            vertices[i] = (PtOutputVertex){&shaded[places[i]], varyings + places[i] * floats};
        }
        ok = add_assembled(a, vertices, pt_vertices_in(kind), first, source);
    }
    return ok;
}

static bool run_geometry_stage(Assembler *a) {
    PtPrimitiveBatch *batch = a->batch;
    bool ok = true;
    if (batch && batch->count > 0) {
        a->draw->loops.primitives(&a->draw->bindings, batch);
    }
    for (int lane = 0; batch && lane < batch->count; lane++) {
        const PtEmitted *emitted =
            batch->emitted +
            (ptrdiff_t)lane * a->draw->call->program.interface.reflected->max_vertices;
        pt_note_undefined_position(a->draw, batch->undefined[lane]);
        for (int start = 0, i = 0; ok && i < batch->emitted_counts[lane]; i++) {
            if (emitted[i].ends_strip || i == batch->emitted_counts[lane] - 1) {
                ok = add_emitted(a, emitted + start, i + 1 - start, a->waiting[lane]);
                start = i + 1;
            }
        }
    }
    if (batch) {
        batch->count = 0;
    }
    return ok;
}

static bool queue_primitive(Assembler *a, const PtOutputVertex *vertices, int size,
                            PtPrimitiveSource source) {
    PtPrimitiveBatch *batch = a->batch;
    int lane = batch->count++;
    int floats = a->draw->vertex_floats;
    for (int i = 0; i < size; i++) {
        const float *clip = &vertices[i].shaded->clip.x;
        for (int k = 0; k < 4 + floats; k++) {
            memcpy(&batch->inputs[i * (4 + floats) + k][lane],
                   k < 4 ? (const char *)clip + k * sizeof(float)
                         : (const char *)&vertices[i].varyings[k - 4],
                   sizeof(float));
        }
        if (source.vertex_count < 3) {
            source.vertices[source.vertex_count++] =
                a->draw->vertex_range.first +
                (int)(vertices[i].shaded - a->geometry.vertices) % a->draw->vertex_range.count;
        }
    }
    batch->primitive_id[lane] = source.number;
    a->waiting[lane] = source;
    return batch->count < PT_BATCH_SIZE || run_geometry_stage(a);
}

// ---- From indices to primitives

// `instance` counts within the geometry.
static bool assemble_instance(Assembler *a, int instance) {
    const PtDrawCall *call = a->draw->call;
    const uint32_t *indices =
        pt_is_indexed(call) ? call->mesh->desc.indices + call->first_index : NULL;
    PtVertexRange range = a->draw->vertex_range;
    PtPrimitiveSource source = {.instance = a->geometry.first_instance + instance};
    int size = pt_vertices_in(call->primitive);
    bool ok = true;
    for (int start = 0, end = 0; ok && start < call->index_count; start = ++end) {
        end = call->mesh->has_restarts ? start : call->index_count;
        while (end < call->index_count && indices && indices[end] != PT_RESTART) {
            end++;
        }
        for (int n = 0, total = primitives_in(call->primitive, end - start); ok && n < total;
             n++, source.number++) {
            int places[6] = {3 * n, 3 * n + 1, 3 * n + 2};
            int first = call->primitive == PT_TRIANGLES
                            ? 0
                            : choose_vertices(call->primitive, n, total, end - start, places);
            PtOutputVertex vertices[6] = {0};
            for (int i = 0; i < size; i++) {
                int vertex = indices ? (int)indices[start + places[i]]
                                     : call->first_index + start + places[i];
                size_t slot = (size_t)instance * range.count + (size_t)(vertex - range.first);
                vertices[i] =
                    (PtOutputVertex){&a->geometry.vertices[slot],
                                     a->geometry.varyings + slot * a->draw->vertex_floats};
            }
            if (!a->batch && size == 3 && !pt_may_reach_wanted(a->draw, vertices)) {
                continue;
            }
            source.number = call->triangle_numbers ? call->triangle_numbers[n] : source.number;
            ok = a->batch ? queue_primitive(a, vertices, size, source)
                          : add_assembled(a, vertices, size, first, source);
        }
    }
    return ok;
}

static bool draw_instances(Assembler *a, PtPool *pool, int first, int count) {
    a->geometry = (PtGeometry){a->draw, .first_instance = first, .instance_count = count};
    a->pieces = (PtPieces){pool, .draw = a->draw};
    bool ok = pt_shade_geometry(a->tiler, &a->geometry);
    for (int instance = 0; ok && instance < count; instance++) {
        ok = assemble_instance(a, instance);
    }
    const PtSurvey *survey = a->draw->pass->survey;
    return ok && run_geometry_stage(a) &&
           ((survey && !survey->shades) || pt_draw_pieces(a->tiler, &a->pieces));
}

bool pt_draw_general(PtTiler *tiler, const PtCpuDraw *draw) {
    const PtDrawCall *call = draw->call;
    const PtReflectedInterface *reflected = call->program.interface.reflected;
    PtPool *pool = draw->pass->pool;
    Assembler a = {.tiler = tiler, .draw = draw};
    bool is_hidden = draw->bounds.width == 0 || draw->bounds.height == 0;
    if (draw->vertex_range.count == 0 || (is_hidden && !draw->pass->survey)) {
        return true;
    }
    if (reflected->input_count > 0) {
        a.batch = pt_alloc(pool, 1,
                           sizeof *a.batch +
                               (size_t)reflected->max_vertices * sizeof(PtEmitted[PT_BATCH_SIZE]));
        if (!a.batch) {
            return false;
        }
        a.batch->emitted = (PtEmitted *)(a.batch + 1);
        a.batch->room = &pt_tiler_worker(tiler, 0)->room;
    }
    int group = max(GROUP_SIZE / max(draw->vertex_range.count, call->index_count), 1);
    bool ok = true;
    for (int first = 0; ok && first < call->instance_count; first += group) {
        PtPool *scratch = pt_pool_create(pool);
        ok =
            scratch && draw_instances(&a, scratch, first, min(group, call->instance_count - first));
        pt_pool_destroy(scratch);
    }
    pt_free(a.batch);
    return ok;
}
