// The programmable stages. A shader on the CPU takes a batch of vertices or fragments, so that
// `tiled` can give it many at once. Here each batch holds just one.
#include "ref_cpu/pipeline/pipeline.h"
#include "ref_cpu/twin/undeclared.h"

typedef struct PtShaderRoom {
    PtVertexBatch vertices;
    PtFragmentBatch fragments;
    PtUndeclared undeclared;
    PtRoom registers; // for the interpreter
} PtShaderRoom;

bool pt_begin_shading(PtCpuPass *pass) {
    PtShaderRoom *room =
        pt_alloc(pass->pool, 1, sizeof *room + pass->room_words * sizeof(uint32_t));
    if (room) {
        room->registers.words = (uint32_t *)(room + 1);
        room->vertices.room = room->fragments.room = &room->registers;
    }
    pass->shader_room = room;
    return room != NULL;
}

bool pt_end_shading(const PtCpuPass *pass) {
    return pt_check_undeclared(pass->pool, &pass->shader_room->undeclared);
}

static vec4 first_of(float channels[4][PT_BATCH_ROOM]) {
    return vec4(channels[0][0], channels[1][0], channels[2][0], channels[3][0]);
}

static void shade_vertex(const PtCpuDraw *draw, int vertex, int instance, PtVertexOutput *output) {
    const PtProgramInterface *interface = &draw->call->program.interface;
    PtVertexBatch *batch = &draw->pass->shader_room->vertices;
    batch->count = 1;
    batch->vertex_id[0] = vertex;
    batch->instance_id[0] = instance;
    int row = 0;
    for (int i = 0; i < interface->attributes.count; i++) {
        const PtVertexInput *input = &draw->call->attributes[i];
        float values[4];
        pt_fetch_attribute(input, input->per_instance ? instance : vertex, values);
        for (int k = 0; k < input->components; k++) {
            batch->attributes[row++][0] = values[k];
        }
    }

    draw->loops.vertices(&draw->bindings, batch);

    output->clip = first_of(batch->position);
    for (int k = 0; k < interface->varying_floats; k++) {
        output->varyings[k] = batch->varyings[k][0];
    }
}

// One allocation holds the outputs, and then all their varyings.
PtVertexOutput *pt_shade_instance(const PtCpuDraw *draw, int instance) {
    PtVertexRange range = draw->vertex_range;
    size_t floats = (size_t)draw->call->program.interface.varying_floats;
    PtVertexOutput *outputs =
        pt_alloc(draw->pass->pool, (size_t)range.count, sizeof *outputs + floats * sizeof(float));
    for (int i = 0; outputs && i < range.count; i++) {
        outputs[i].varyings = (float *)(outputs + range.count) + i * floats;
        shade_vertex(draw, range.first + i, instance, &outputs[i]);
    }
    return outputs;
}

void pt_shade_fragment(const PtCpuDraw *draw, PtFragmentValues *fragment) {
    const PtProgram *program = &draw->call->program;
    PtShaderRoom *room = draw->pass->shader_room;
    PtFragmentBatch *batch = &room->fragments;
    batch->count = 1;
    batch->pixel[0] = pt_pixel(fragment->x, fragment->y);
    batch->depth[0] = fragment->depth;
    batch->inverse_w[0] = fragment->inverse_w;
    batch->front_facing[0] = fragment->front_facing;
    for (int k = 0; k < program->interface.varying_floats; k++) {
        batch->varyings[PT_VALUE][k][0] = fragment->varyings[k];
        batch->varyings[PT_DDX][k][0] = fragment->ddx[k];
        batch->varyings[PT_DDY][k][0] = fragment->ddy[k];
    }

    draw->loops.fragments(&draw->bindings, batch);

    for (int i = 0; i < PT_MAX_COLOR_TARGETS; i++) {
        fragment->colors[i] = first_of(batch->color[i]);
    }
    fragment->is_discarded = batch->discarded[0];
    pt_find_undeclared(program, batch, &room->undeclared);
}
