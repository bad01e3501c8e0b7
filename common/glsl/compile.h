// From GLSL to SPIR-V, by glslang.
#ifndef PT_GLSL_COMPILE_H
#define PT_GLSL_COMPILE_H

#include "common/glsl/compiler.h"
#include "common/glsl/source.h"

typedef struct PtDialect {
    bool is_es;  // for a shader with no #version
    int version; // if not 0, of the compatibility profile, whatever the shader says
} PtDialect;

// On failure, the pool has the compiler's complaints, with real files and lines.
uint32_t *pt_glsl_compile(PtPool *pool, const PtSource *source, PtShaderStage stage,
                          PtDialect dialect, size_t *word_count);

// Macros to go ahead of this text, for the old functions in it that glslang crashes on.
char *pt_glsl_preamble(PtPool *pool, const char *text, PtDialect dialect);

#endif
