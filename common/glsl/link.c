#include "common/base/pool.h"
#include "common/glsl/compile.h"
#include "common/glsl/linked.h"

#include <string.h>

// A driver has taken a GL program's shader already. Where glslang is stricter, as about inverse()
// in GLSL 1.40, it often takes the same text as a later version.
static const uint32_t *compile_as_later(PtPool *pool, const PtSource *source, PtShaderStage stage,
                                        size_t *count) {
    static const int VERSIONS[] = {150, 420};
    bool is_es = false;
    int version = pt_glsl_version(source->text, &is_es);
    char *reason =
        is_es || !strstr(pt_error(pool), "ERROR") ? NULL : pt_format(pool, "%s", pt_error(pool));
    const uint32_t *words = NULL;
    for (int i = 0; reason && !words && i < PT_COUNT(VERSIONS); i++) {
        pt_clear_error(pool);
        words = version < VERSIONS[i] ? pt_glsl_compile(pool, source, stage,
                                                        (PtDialect){.version = VERSIONS[i]}, count)
                                      : NULL;
    }
    if (reason && !words) {
        pt_clear_error(pool);
        pt_fail(pool, "%s", reason);
    }
    return words;
}

static bool compile_stage(PtPool *pool, const char *folder, const PtProgramSource *program,
                          PtShaderStage kind, PtLinkedStage *stage) {
    if (!pt_stage_load(pool, folder, program, kind, &stage->source)) {
        return !pt_error(pool);
    }
    size_t count = 0;
    const uint32_t *words = pt_glsl_compile(pool, &stage->source, kind,
                                            (PtDialect){.is_es = program->options.is_es}, &count);
    if (!words && program->options.outputs && !program->options.is_es) {
        words = compile_as_later(pool, &stage->source, kind, &count);
    }
    return words && (pt_module_read(pool, words, count, &stage->module) ||
                     pt_fail_within(pool, "%s", pt_source_main_path(&stage->source)));
}

static void abandon(void *glsl) {
    pt_resource_abandon(glsl);
}

PtLinkedGlsl *pt_glsl_link(PtPool *pool, const char *folder, const PtProgramSource *source,
                           const PtProgramInterface *declared) {
    PtPool *own = pt_pool_create(pool);
    PtLinkedGlsl *glsl = own ? pt_alloc_object(own, sizeof *glsl, abandon) : NULL;
    bool ok = glsl != NULL;
    for (int stage = 0; ok && stage < PT_STAGE_COUNT; stage++) {
        ok = compile_stage(own, folder, source, stage, &glsl->stages[stage]);
    }
    if (ok) {
        const PtModule *fragment = &glsl->stages[PT_FRAGMENT_STAGE].module;
        glsl->resource = (PtResource){.pool = pool, .version = 1};
        glsl->interface =
            (PtProgramInterface){.discards = fragment->discards, .reflected = &glsl->reflected};
        glsl->reflected.takes_derivatives = fragment->takes_derivatives;
        glsl->reflected.has_mediump = fragment->has_mediump;
        if (declared) {
            glsl->interface.uniforms = declared->uniforms;
            glsl->interface.textures = declared->textures;
        }
        ok = (pt_link_uniforms(own, glsl, declared) &&
              pt_link_varyings(own, glsl, declared, &source->options)) ||
             pt_fail_within(own, "%s does not link", source->name);
    }
    return pt_pool_give(own, ok ? glsl : NULL);
}
