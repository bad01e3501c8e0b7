// A program's uniforms, as names and values. Those of a block are picked out of its buffer by the
// driver's own offsets, so a snapshot does not depend on any layout.
#include "gpu_gl/hook/hook.h"

#include <string.h>

enum { NAME_SIZE = 1024, MOST_GROUPS = 64 };

// One scalar, vector or matrix.
typedef struct {
    PtGlType type;
    GLint place; // its location, or its offset in a block
    GLint column_stride, row_stride;
} Uniform;

// The loose uniforms, or those of one block.
typedef struct PtUniformGroup {
    struct PtUniformGroup *next;
    GLint block; // or -1
    PtId names;
    Uniform *items;
    size_t count, capacity, words;
} Group;

PtGlType pt_hook_type(GLenum type) {
    // The vectors of each kind follow each other, from two components to four.
    static const struct {
        GLenum scalar, vectors;
        char letter;
    } KINDS[] = {{GL_FLOAT, GL_FLOAT_VEC2, 'f'},
                 {GL_INT, GL_INT_VEC2, 'i'},
                 {GL_UNSIGNED_INT, GL_UNSIGNED_INT_VEC2, 'u'},
                 {GL_BOOL, GL_BOOL_VEC2, 'b'}};
    static const GLenum MATRICES[] = {GL_FLOAT_MAT2,   GL_FLOAT_MAT2x3, GL_FLOAT_MAT2x4,
                                      GL_FLOAT_MAT3x2, GL_FLOAT_MAT3,   GL_FLOAT_MAT3x4,
                                      GL_FLOAT_MAT4x2, GL_FLOAT_MAT4x3, GL_FLOAT_MAT4};
    for (int i = 0; i < PT_COUNT(KINDS); i++) {
        if (type == KINDS[i].scalar || type - KINDS[i].vectors < 3) {
            return (PtGlType){KINDS[i].letter, 1,
                              type == KINDS[i].scalar ? 1 : 2 + (int)(type - KINDS[i].vectors)};
        }
    }
    for (int i = 0; i < PT_COUNT(MATRICES); i++) {
        if (type == MATRICES[i]) {
            return (PtGlType){'f', 2 + i / 3, 2 + i % 3};
        }
    }
    return (PtGlType){0};
}

static GLenum target_of_sampler(GLenum type) {
#define SAMPLERS(kind, target, shadow)                                                             \
    {                                                                                              \
        GL_TEXTURE_##target, GL_SAMPLER_##kind, GL_INT_SAMPLER_##kind,                             \
            GL_UNSIGNED_INT_SAMPLER_##kind, shadow                                                 \
    }
    static const GLenum TYPES[][5] = {SAMPLERS(1D, 1D, GL_SAMPLER_1D_SHADOW),
                                      SAMPLERS(2D, 2D, GL_SAMPLER_2D_SHADOW),
                                      SAMPLERS(3D, 3D, 0),
                                      SAMPLERS(CUBE, CUBE_MAP, GL_SAMPLER_CUBE_SHADOW),
                                      SAMPLERS(1D_ARRAY, 1D_ARRAY, GL_SAMPLER_1D_ARRAY_SHADOW),
                                      SAMPLERS(2D_ARRAY, 2D_ARRAY, GL_SAMPLER_2D_ARRAY_SHADOW),
                                      SAMPLERS(2D_RECT, RECTANGLE, GL_SAMPLER_2D_RECT_SHADOW),
                                      SAMPLERS(BUFFER, BUFFER, 0),
                                      SAMPLERS(2D_MULTISAMPLE, 2D_MULTISAMPLE, 0),
                                      SAMPLERS(2D_MULTISAMPLE_ARRAY, 2D_MULTISAMPLE_ARRAY, 0)};
    for (int i = 0; i < 4 * PT_COUNT(TYPES); i++) {
        if (TYPES[i / 4][1 + i % 4] == type) {
            return TYPES[i / 4][0];
        }
    }
    return 0;
}

static GLint property(const PtHookProgram *program, GLuint index, GLenum name) {
    GLint value = 0;
    glGetActiveUniformsiv(program->name, 1, &index, name, &value);
    return value;
}

// The members of "Light[2]" are listed as "Light.color", and we call them "Light[2].color".
static const char *name_element(const char *block, const char *name, int size, int element) {
    size_t length = strlen(name);
    bool has_index = length > 3 && strcmp(name + length - 3, "[0]") == 0;
    const char *member = strchr(block, '[') && strchr(name, '.') ? strchr(name, '.') : name;
    int kept = (int)strlen(member) - (has_index ? 3 : 0);
    return PT_HOOK_FORMAT(pt_hook_scratch(), has_index || size > 1 ? "%s%.*s[%d]" : "%s%.*s",
                          member == name ? "" : block, kept, member, element);
}

static void add_uniform(PtHookProgram *program, Group *group, const char *block, GLuint index,
                        PtText texts[2]) {
    char name[NAME_SIZE] = "";
    GLint size = 0;
    GLenum kind = 0;
    glGetActiveUniform(program->name, index, sizeof name, NULL, &size, &kind, name);
    PtGlType type = pt_hook_type(kind);
    for (int element = 0; strncmp(name, "gl_", 3) != 0 && element < size; element++) {
        const char *whole = name_element(block, name, size, element);
        Uniform uniform = {type, glGetUniformLocation(program->name, whole), 4 * type.rows, 4};
        if (!type.scalar &&
            (!target_of_sampler(kind) || program->sampler_count == PT_MAX_TEXTURES)) {
            program->unsupported =
                target_of_sampler(kind)
                    ? "over 16 samplers"
                    : PT_HOOK_FORMAT(program->pool, "the type of the uniform '%s'", name);
            return;
        }
        if (!type.scalar) {
            program->samplers[program->sampler_count++] =
                (PtHookSampler){uniform.place, target_of_sampler(kind)};
            pt_text_add(&texts[1], "%s\n", whole);
            continue;
        }
        if (group->block >= 0) {
            uniform.place = property(program, index, GL_UNIFORM_OFFSET) +
                            element * property(program, index, GL_UNIFORM_ARRAY_STRIDE);
            bool is_row_major =
                type.columns > 1 && property(program, index, GL_UNIFORM_IS_ROW_MAJOR);
            uniform.column_stride =
                is_row_major ? 4 : property(program, index, GL_UNIFORM_MATRIX_STRIDE);
            uniform.row_stride =
                is_row_major ? property(program, index, GL_UNIFORM_MATRIX_STRIDE) : 4;
        }
        group->items = pt_hook_need(pt_grow(program->pool, group->items, &group->capacity,
                                            group->count + 1, sizeof uniform));
        group->items[group->count++] = uniform;
        group->words += (size_t)(type.columns * type.rows);
        pt_text_add(&texts[0], "%c %d %s\n", type.scalar, type.columns * type.rows, whole);
    }
}

void pt_hook_reflect_uniforms(PtHookProgram *program, PtText *samplers) {
    GLint count = 0, blocks = 0;
    glGetProgramiv(program->name, GL_ACTIVE_UNIFORMS, &count);
    glGetProgramiv(program->name, GL_ACTIVE_UNIFORM_BLOCKS, &blocks);
    GLint *indices = PT_HOOK_NEW(pt_hook_scratch(), GLint, (size_t)count);
    for (GLint block = blocks < MOST_GROUPS ? blocks - 1 : -1; block >= -1; block--) {
        Group *group = PT_HOOK_NEW(program->pool, Group, 1);
        *group = (Group){program->groups, .block = block};
        program->groups = group;
        char name[NAME_SIZE] = "";
        GLint members = 0;
        if (block >= 0) {
            glGetActiveUniformBlockName(program->name, (GLuint)block, sizeof name, NULL, name);
            glGetActiveUniformBlockiv(program->name, (GLuint)block,
                                      GL_UNIFORM_BLOCK_ACTIVE_UNIFORMS, &members);
            glGetActiveUniformBlockiv(program->name, (GLuint)block,
                                      GL_UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES, indices);
        }
        for (GLint i = 0; block < 0 && i < count; i++) {
            indices[members] = i;
            members += property(program, (GLuint)i, GL_UNIFORM_BLOCK_INDEX) < 0;
        }
        PtText texts[] = {{.pool = pt_hook_scratch()}, *samplers};
        for (GLint i = 0; i < members; i++) {
            add_uniform(program, group, name, (GLuint)indices[i], texts);
        }
        *samplers = texts[1];
        group->names = pt_log_text(texts[0].chars);
    }
}

static void read_loose(const PtHookProgram *program, const Group *group, PtValue32 *values) {
    for (const Uniform *uniform = group->items; uniform < group->items + group->count; uniform++) {
        if (uniform->type.scalar == 'f') {
            glGetUniformfv(program->name, uniform->place, &values->f);
        } else if (uniform->type.scalar == 'u') {
            glGetUniformuiv(program->name, uniform->place, (GLuint *)&values->i);
        } else {
            glGetUniformiv(program->name, uniform->place, &values->i);
        }
        values += uniform->type.columns * uniform->type.rows;
    }
}

static void read_block(const PtHookProgram *program, const Group *group, PtValue32 *values) {
    GLint binding = 0, size = 0, buffer = 0;
    GLint64 start = 0;
    glGetActiveUniformBlockiv(program->name, (GLuint)group->block, GL_UNIFORM_BLOCK_BINDING,
                              &binding);
    glGetActiveUniformBlockiv(program->name, (GLuint)group->block, GL_UNIFORM_BLOCK_DATA_SIZE,
                              &size);
    glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, (GLuint)binding, &buffer);
    glGetInteger64i_v(GL_UNIFORM_BUFFER_START, (GLuint)binding, &start);
    PtBytes bytes = pt_hook_read_buffer((GLuint)buffer, (size_t)start, (size_t)size);
    bool is_short = false;
    for (const Uniform *uniform = group->items; uniform < group->items + group->count; uniform++) {
        for (int i = 0; i < uniform->type.columns * uniform->type.rows; i++, values++) {
            size_t at =
                (size_t)uniform->place + (size_t)(i / uniform->type.rows * uniform->column_stride +
                                                  i % uniform->type.rows * uniform->row_stride);
            is_short |= at + 4 > bytes.size;
            memcpy(values, at + 4 > bytes.size ? "\0\0\0" : (const char *)bytes.start + at, 4);
        }
    }
    if (is_short) {
        char name[NAME_SIZE] = "";
        glGetActiveUniformBlockName(program->name, (GLuint)group->block, sizeof name, NULL, name);
        pt_log_note(
            "The uniform block '%s' takes %d bytes, but %zu are bound to its binding point, %d",
            name, size, bytes.size, binding);
    }
}

PtId pt_hook_log_uniforms(PtWork *work) {
    const PtHookProgram *program = work->program;
    PtId pairs[2 * MOST_GROUPS + 2];
    int count = 0;
    for (const Group *group = program->groups; group; group = group->next) {
        if (group->count > 0) {
            PtValue32 *values = PT_HOOK_NEW(pt_hook_scratch(), PtValue32, group->words);
            (group->block < 0 ? read_loose : read_block)(program, group, values);
            pairs[count++] = group->names;
            pairs[count++] = pt_log(PT_BYTES_RECORD, values, group->words * sizeof *values);
        }
    }
    pairs[count] = 0;
    if (pt_hook_context->is_compatible) {
        pt_hook_log_old_uniforms(program->source.chars, &pairs[count]);
    }
    return pt_log_list(pairs, count + (pairs[count] ? 2 : 0));
}
