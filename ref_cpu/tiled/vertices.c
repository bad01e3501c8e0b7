// The vertex stage, a batch at a time.
#include "ref_cpu/tiled/tiled.h"

#include <string.h>

static void fetch_attributes(const PtCpuDraw *draw, PtVertexBatch *batch) {
    int row = 0;
    for (int attribute = 0; attribute < draw->call->program.interface.attributes.count;
         attribute++) {
        const PtVertexInput *source = &draw->call->attributes[attribute];
        const int *ids = source->per_instance ? batch->instance_id : batch->vertex_id;
        bool is_plain =
            source->format.type == PT_FLOAT32 && source->format.count >= source->components;
        for (int component = 0; is_plain && component < source->components; component++) {
            const char *first =
                (const char *)source->buffer->vertices + source->offset + component * sizeof(float);
            for (int i = 0; i < batch->count; i++) {
                memcpy(&batch->attributes[row + component][i],
                       first + (size_t)(ids[i] - source->first) * source->stride, sizeof(float));
            }
        }
        for (int i = 0; !is_plain && i < batch->count; i++) {
            float values[4];
            pt_fetch_attribute(source, ids[i], values);
            for (int component = 0; component < source->components; component++) {
                batch->attributes[row + component][i] = values[component];
            }
        }
        row += source->components;
    }
}

void pt_shade_vertices(const PtGeometry *geometry, int first, int count, PtVertexBatch *batch) {
    const PtCpuDraw *draw = geometry->draw;
    int vertex = first % draw->vertex_range.count;
    int instance = geometry->first_instance + first / draw->vertex_range.count;
    for (int i = 0; i < count; i++) {
        batch->vertex_id[i] = draw->vertex_range.first + vertex;
        batch->instance_id[i] = instance;
        if (++vertex == draw->vertex_range.count) {
            vertex = 0;
            instance++;
        }
    }
    for (int i = 0; draw->call->vertex_numbers && i < count; i++) {
        batch->vertex_id[i] = draw->call->vertex_numbers[batch->vertex_id[i]];
    }
    batch->count = count;
    fetch_attributes(draw, batch);
    draw->loops.vertices(&draw->bindings, batch);
}

PT_CLONES void pt_store_vertices(const PtGeometry *geometry, int first,
                                 const PtVertexBatch *batch) {
    const PtCpuDraw *draw = geometry->draw;
    const PtRect viewport = draw->call->viewport;
    const int floats = draw->vertex_floats;
    for (int i = 0; i < batch->count; i++) {
        PtShadedVertex *vertex = &geometry->vertices[first + i];
        vertex->clip = vec4(batch->position[0][i], batch->position[1][i], batch->position[2][i],
                            batch->position[3][i]);
        vertex->outside = pt_outcode(vertex->clip);
        vertex->window = pt_to_window(viewport, vertex->clip);
        vertex->origin = draw->bindings.interpreted ? batch->undefined[i] : 0;
    }
    float *varyings = geometry->varyings + (size_t)first * floats;
    for (int k = 0; k < floats; k++) {
        for (int i = 0; i < batch->count; i++) {
            varyings[i * floats + k] = batch->varyings[k][i];
        }
    }
}
