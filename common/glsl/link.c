#include "common/base/pool.h"
#include "common/glsl/compile.h"
#include "common/glsl/linked.h"

static bool compile_stage(PtPool *pool, const char *folder, const PtProgramSource *program,
                          PtShaderStage kind, PtLinkedStage *stage) {
    if (!pt_stage_load(pool, folder, program, kind, &stage->source)) {
        return !pt_error(pool);
    }
    size_t count = 0;
    const uint32_t *words =
        pt_glsl_compile(pool, &stage->source, kind, program->options.is_es, &count);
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
