#include "common/frame/program.h"

#include "common/glsl/loaded_shader.h"

static uint64_t mask_of_floats(const PtLayout *layout) {
    uint64_t bits = 0;
    for (int i = 0; i < layout->count; i++) {
        const PtField *field = &layout->fields[i];
        bits |= ((1ull << field->size / sizeof(float)) - 1) << field->offset / sizeof(float);
    }
    return bits;
}

PtProgram pt_program_of(const PtShader *shader) {
    static const PtReflectedInterface NOTHING_MORE = {
        .point_size_row = -1, .layer_row = -1, .primitive_row = -1, .clip_row = -1};
    if (shader->internal) {
        return shader->internal->program;
    }
    return (PtProgram){.id = shader,
                       .source = {shader->name, .files = shader->files},
                       .interface = {.uniforms = shader->uniforms,
                                     .textures = shader->textures,
                                     .attributes = shader->attributes,
                                     .varyings = shader->varyings,
                                     .varying_floats = shader->varyings.size / (int)sizeof(float),
                                     .flat_mask = mask_of_floats(&shader->flat),
                                     .derivative_mask = mask_of_floats(&shader->derivatives),
                                     .output_count = shader->extra_outputs + 1,
                                     .discards = shader->discards,
                                     .reflected = &NOTHING_MORE},
                       .twin = shader->twin};
}

const char *pt_stage_path(PtPool *pool, const PtProgramSource *source, PtShaderStage stage) {
    if (source->paths || stage == PT_GEOMETRY_STAGE) {
        return source->paths ? source->paths[stage] : NULL;
    }
    return pt_format(pool, "%s.%s", source->name, stage == PT_VERTEX_STAGE ? "vert" : "frag");
}
