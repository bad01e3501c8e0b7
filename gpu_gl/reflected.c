// Connects a program that has no twin, by the names that linking its GLSL has found.
#include "common/base/pool.h"
#include "common/glsl/linked.h"
#include "gpu_gl/internal.h"

#include <string.h>

void pt_gl_bind_outputs(PtPool *scratch, GLuint program, const PtLinkedGlsl *glsl) {
    for (const PtLeaf *leaf = glsl->outputs.items; leaf < glsl->outputs.items + glsl->outputs.count;
         leaf++) {
        size_t length = strcspn(leaf->name, "[");
        bool is_first = !leaf->name[length] || strcmp(leaf->name + length, "[0]") == 0;
        const char *name = pt_format(scratch, "%.*s", (int)length, leaf->name);
        if (name && is_first && leaf->qualifiers.location < 0 && strncmp(name, "gl_", 3) != 0) {
            glBindFragDataLocation(program, (GLuint)leaf->places[0] / 4, name);
        }
    }
}

// A block that does not say `std140` may be laid out in any way. Most drivers choose that one.
static bool check_offset(PtPool *pool, GLuint program, const PtLinkedGlsl *glsl,
                         const PtLeaf *leaf) {
    GLuint index = GL_INVALID_INDEX;
    GLint offset = 4 * leaf->places[0] - glsl->blocks[leaf->block].offset;
    GLint theirs = offset;
    const char *last_index = strrchr(leaf->name, '[');
    if (!last_index || strchr(last_index, '.') ||
        strcmp(last_index, "[0]") == 0) { // GL knows no other elements
        glGetUniformIndices(program, 1, &leaf->name, &index);
    }
    if (index != GL_INVALID_INDEX) {
        glGetActiveUniformsiv(program, 1, &index, GL_UNIFORM_OFFSET, &theirs);
    }
    return theirs == offset ||
           pt_fail(
               pool,
               "this driver lays the block '%s' out in its own way: declare it `layout(std140)`",
               glsl->blocks[leaf->block].name);
}

bool pt_gl_connect_reflected(PtPool *pool, PtGlProgram *program, const PtLinkedGlsl *glsl) {
    GLuint name = program->name;
    glUseProgram(name);
    const PtLayout *attributes = &glsl->interface.attributes;
    for (int i = 0; i < attributes->count; i++) {
        const PtField *first = pt_layout_find(attributes, attributes->fields[i].name);
        GLint location = glGetAttribLocation(name, first->name);
        program->attributes[i] =
            location < 0 ? -1 : location + (GLint)(&attributes->fields[i] - first);
    }
    for (size_t slot = 0; slot < glsl->samplers.count; slot++) {
        glUniform1i(glGetUniformLocation(name, glsl->samplers.items[slot].name), (GLint)slot);
    }
    for (int i = 0; i < glsl->block_count; i++) {
        GLuint index = glGetUniformBlockIndex(name, glsl->blocks[i].name);
        if (index != GL_INVALID_INDEX) {
            glUniformBlockBinding(name, index, (GLuint)i);
        }
    }
    program->uniforms = PT_NEW(pool, GLint, glsl->uniforms.count);
    bool ok = program->uniforms != NULL;
    for (size_t i = 0; ok && i < glsl->uniforms.count; i++) {
        const PtLeaf *leaf = &glsl->uniforms.items[i];
        program->uniforms[i] = leaf->block < 0 ? glGetUniformLocation(name, leaf->name) : -1;
        ok = leaf->block < 0 || check_offset(pool, name, glsl, leaf);
    }
    return ok;
}

static void set_uniform(GLint location, const PtLeaf *leaf, const void *words) {
    const PFNGLUNIFORM1FVPROC floats[] = {glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
    const PFNGLUNIFORM1IVPROC ints[] = {glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv};
    const PFNGLUNIFORM1UIVPROC uints[] = {glUniform1uiv, glUniform2uiv, glUniform3uiv,
                                          glUniform4uiv};
    const PFNGLUNIFORMMATRIX2FVPROC matrices[3][3] = {
        {glUniformMatrix2fv, glUniformMatrix2x3fv, glUniformMatrix2x4fv},
        {glUniformMatrix3x2fv, glUniformMatrix3fv, glUniformMatrix3x4fv},
        {glUniformMatrix4x2fv, glUniformMatrix4x3fv, glUniformMatrix4fv}};
    if (leaf->columns > 1) {
        matrices[leaf->columns - 2][leaf->rows - 2](location, 1, GL_FALSE, words);
    } else if (leaf->scalar == PT_SCALAR_FLOAT) {
        floats[leaf->rows - 1](location, 1, words);
    } else if (leaf->scalar == PT_SCALAR_UINT) {
        uints[leaf->rows - 1](location, 1, words);
    } else {
        ints[leaf->rows - 1](location, 1, words);
    }
}

void pt_gl_set_reflected_uniforms(PtGl *gl, const PtGlProgram *program, const PtDrawCall *draw,
                                  size_t offset) {
    const PtLinkedGlsl *glsl = draw->program.glsl;
    for (int i = 0; i < glsl->block_count; i++) {
        glBindBufferRange(GL_UNIFORM_BUFFER, (GLuint)i, gl->uniform_buffer,
                          (GLintptr)offset + glsl->blocks[i].offset, glsl->blocks[i].size);
    }
    for (size_t i = 0; i < glsl->uniforms.count; i++) {
        const PtLeaf *leaf = &glsl->uniforms.items[i];
        if (program->uniforms[i] >= 0) {
            set_uniform(program->uniforms[i], leaf,
                        (const uint32_t *)draw->uniforms.start + leaf->places[0]);
        }
    }
}
