// The inside of a shader that pt_shader_load() has made.
#ifndef PT_GLSL_LOADED_SHADER_H
#define PT_GLSL_LOADED_SHADER_H

#include "common/glsl/linked.h"

typedef struct PtLoadedShader {
    PtPool *pool;
    PtProgram program;

    // What the next draw gets.
    uint32_t *uniforms;
    PtTexture *textures[PT_MAX_TEXTURES];
    const PtSampler *samplers[PT_MAX_TEXTURES];
} PtLoadedShader;

// pt_shader_load(), for files that are looked for in `folder` if `desc->files` lacks them. `folder`
// is empty or ends in a slash, and `name` is what messages call the shader.
PtShader *pt_shader_load_from(PtPool *pool, const char *folder, const char *name,
                              const PtShaderDesc *desc);

// pt_shader_set(), for one of its program's uniforms.
void pt_shader_set_leaf(PtShader *shader, const PtLeaf *leaf, const float *values);

#endif
