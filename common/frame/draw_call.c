#include "common/frame/draw_call.h"

#include "common/maths/glsl.h"

bool pt_draw_uses_stencil(const PtDraw *draw) {
    const PtStencilState *stencil = &draw->stencil;
    return stencil->test != PT_ALWAYS || stencil->on_depth_fail || stencil->on_pass;
}

const PtField *pt_draw_find_attribute(const PtDraw *draw, const char *name, PtMesh **mesh) {
    *mesh = draw->mesh;
    const PtField *field = pt_layout_find(&draw->mesh->desc.layout, name);
    if (!field && draw->instances) {
        *mesh = draw->instances;
        field = pt_layout_find(&draw->instances->desc.layout, name);
    }
    return field;
}

static PtPipelineState state_of(const PtDraw *draw) {
    const PtDepthState *depth = &draw->depth;
    const PtStencilState *stencil = &draw->stencil;
    return (PtPipelineState){
        .cull = draw->cull,
        .clockwise_front = draw->clockwise_front,
        .no_fill_rule = draw->no_fill_rule,
        .depth = {depth->test, !depth->read_only, depth->slope_bias, depth->constant_bias},
        .stencil = {.enabled = pt_draw_uses_stencil(draw),
                    .test = stencil->test,
                    .reference = stencil->reference,
                    .read_mask = (uint8_t)~stencil->ignored_bits,
                    .write_mask = (uint8_t)~stencil->locked_bits,
                    .on_fail = stencil->on_fail,
                    .on_depth_fail = stencil->on_depth_fail,
                    .on_pass = stencil->on_pass},
        .blend = pt_blend_preset(draw->blend),
        .color_mask = PT_ALL_CHANNELS & ~draw->locked_channels};
}

static PtTextureBinding bind_texture(PtTexture *texture, const PtSampler *sampler) {
    PtSamplerDesc own = {texture->desc.filter, texture->desc.wrap};
    return (PtTextureBinding){texture, sampler ? sampler->desc : own};
}

static PtVertexInput bind_attribute(const PtDraw *draw, const char *name) {
    PtMesh *mesh = NULL;
    const PtField *field = pt_draw_find_attribute(draw, name, &mesh);
    return (PtVertexInput){.buffer = mesh,
                           .offset = field->offset,
                           .stride = mesh->desc.layout.size,
                           .components = field->size / (int)sizeof(float),
                           .per_instance = mesh == draw->instances};
}

PtDrawCall pt_draw_call_of(const PtDraw *draw) {
    const PtShader *shader = draw->shader;
    PtDrawCall call = {.program = pt_program_of(shader),
                       .state = state_of(draw),
                       .uniforms = draw->uniforms,
                       .mesh = draw->mesh,
                       .first_triangle = draw->first_triangle,
                       .triangle_count = draw->triangle_count,
                       .instance_count = draw->instance_count,
                       .viewport = draw->viewport,
                       .scissor = draw->scissor};
    for (int slot = 0; slot < shader->textures.count; slot++) {
        call.textures[slot] = bind_texture(draw->textures[slot], draw->samplers[slot]);
    }
    for (int i = 0; i < shader->attributes.count; i++) {
        call.attributes[i] = bind_attribute(draw, shader->attributes.fields[i].name);
    }
    return call;
}

PtVertexRange pt_vertex_range_of(const PtDrawCall *call) {
    const PtMeshDesc *mesh = &call->mesh->desc;
    if (call->triangle_count == 0) {
        return (PtVertexRange){0, 0};
    }
    if (call->triangle_count == mesh->triangle_count) {
        return (PtVertexRange){0, mesh->vertex_count};
    }
    const uint32_t *indices = mesh->indices + (size_t)call->first_triangle * 3;
    int lowest = mesh->vertex_count;
    int highest = 0;
    for (int i = 0; i < call->triangle_count * 3; i++) {
        lowest = min(lowest, (int)indices[i]);
        highest = max(highest, (int)indices[i]);
    }
    return (PtVertexRange){lowest, highest - lowest + 1};
}

int pt_levels_in_use(const PtTextureBinding *binding) {
    return binding->sampler.filter == PT_TRILINEAR ? binding->texture->level_count : 1;
}

PtRect pt_rect_intersect(PtRect a, PtRect b) {
    int x = max(a.x, b.x);
    int y = max(a.y, b.y);
    return (PtRect){x, y, max(min(a.x + a.width, b.x + b.width) - x, 0),
                    max(min(a.y + a.height, b.y + b.height) - y, 0)};
}
