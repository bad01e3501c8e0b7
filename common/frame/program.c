#include "common/frame/program.h"

static uint64_t mask_of_floats(const PtLayout *layout) {
    uint64_t bits = 0;
    for (int i = 0; i < layout->count; i++) {
        const PtField *field = &layout->fields[i];
        bits |= ((1ull << field->size / sizeof(float)) - 1) << field->offset / sizeof(float);
    }
    return bits;
}

PtProgram pt_program_of(const PtShader *shader) {
    return (PtProgram){.id = shader,
                       .source = {shader->name, shader->files},
                       .interface = {.uniforms = shader->uniforms,
                                     .textures = shader->textures,
                                     .attributes = shader->attributes,
                                     .varyings = shader->varyings,
                                     .varying_floats = shader->varyings.size / (int)sizeof(float),
                                     .flat_mask = mask_of_floats(&shader->flat),
                                     .derivative_mask = mask_of_floats(&shader->derivatives),
                                     .output_count = shader->extra_outputs + 1,
                                     .discards = shader->discards},
                       .executor = shader->twin};
}
