#include "common/glsl/compiler.h"

#if PT_HAS_GLSLANG

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>
#include <string.h>

enum { LONGEST_LOG = 2000 };

// With no client and no target, glslang takes any version of GLSL as OpenGL would.
static glslang_input_t input_of(const char *text, PtShaderStage stage, bool is_es) {
    static const glslang_stage_t STAGES[] = {GLSLANG_STAGE_VERTEX, GLSLANG_STAGE_GEOMETRY,
                                             GLSLANG_STAGE_FRAGMENT};
    return (glslang_input_t){.language = GLSLANG_SOURCE_GLSL,
                             .stage = STAGES[stage],
                             .code = text,
                             .default_version = is_es ? 100 : 110,
                             .default_profile = is_es ? GLSLANG_ES_PROFILE : GLSLANG_NO_PROFILE,
                             .resource = glslang_default_resource()};
}

void pt_glslang_start(void) {
    glslang_initialize_process();
    glslang_input_t input =
        input_of("#version 330 core\nvoid main() {}\n", PT_FRAGMENT_STAGE, false);
    glslang_shader_t *shader = glslang_shader_create(&input);
    glslang_shader_preprocess(shader, &input);
    glslang_shader_delete(shader);
}

static PtCompilerReply refusal(const char *log) {
    return (PtCompilerReply){false, (uint32_t)strnlen(log, LONGEST_LOG), (void *)log};
}

PtCompilerReply pt_glslang_run(const PtCompilerJob *job) {
    const char *preamble = job->texts;
    glslang_program_t *program = glslang_program_create();
    glslang_input_t input = {0};
    for (const char *text = strchr(preamble, 0) + 1; text < job->texts + job->size;
         text = strchr(text, 0) + 1) {
        input = input_of(text, job->stage, job->is_es);
        glslang_shader_t *shader = glslang_shader_create(&input);
        glslang_shader_set_preamble(shader, preamble);
        if (!glslang_shader_preprocess(shader, &input) || !glslang_shader_parse(shader, &input)) {
            return refusal(glslang_shader_get_info_log(shader));
        }
        glslang_program_add_shader(program, shader);
    }
    if (!glslang_program_link(program, 0)) {
        return refusal(glslang_program_get_info_log(program));
    }
    glslang_program_set_source_file(program, input.stage, "0");
    glslang_program_SPIRV_generate_with_options(
        program, input.stage,
        &(glslang_spv_options_t){.generate_debug_info = true, .disable_optimizer = true});
    size_t size = glslang_program_SPIRV_get_size(program) * sizeof(uint32_t);
    return (PtCompilerReply){true, (uint32_t)size, glslang_program_SPIRV_get_ptr(program)};
}

#endif
