// Programs: their sources, which are kept at the link as shaders are often deleted straight after,
// and their attributes and outputs.
#include "gpu_gl/hook/hook.h"

#include <string.h>

enum { MOST_SHADERS = 64, NAME_SIZE = 1024 };

// A program may leave one stage to the fixed-function pipeline. With lighting, texturing and fog
// off, that does no more than these.
static const char PLAIN_VERTEX_STAGE[] =
    "void main() {\n"
    "    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;\n"
    "    gl_ClipVertex = gl_ModelViewMatrix * gl_Vertex;\n"
    "    gl_FrontColor = gl_Color;\n"
    "    gl_FrontSecondaryColor = gl_SecondaryColor;\n"
    "    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;\n"
    "    gl_TexCoord[1] = gl_TextureMatrix[1] * gl_MultiTexCoord1;\n"
    "    gl_TexCoord[2] = gl_TextureMatrix[2] * gl_MultiTexCoord2;\n"
    "    gl_TexCoord[3] = gl_TextureMatrix[3] * gl_MultiTexCoord3;\n"
    "}\n";
static const char PLAIN_FRAGMENT_STAGE[] = "void main() { gl_FragColor = gl_Color; }\n";

static PtHookProgram **link_to(GLuint name) {
    PtHookProgram **link = &pt_hook_context->shared->programs[name % PT_BUCKETS];
    while (*link && (*link)->name != name) {
        link = &(*link)->next;
    }
    return link;
}

static PtHookProgram *start_afresh(GLuint name) {
    PtHookProgram **link = link_to(name);
    *link = *link ? *link : PT_HOOK_NEW(pt_hook_pool(), PtHookProgram, 1);
    pt_pool_destroy((*link)->pool);
    PtPool *pool = pt_hook_need(pt_pool_create(pt_hook_pool()));
    **link = (PtHookProgram){(*link)->next, name, pool, .source.pool = pool};
    pt_text_add(&(*link)->source, "%s", "");
    return *link;
}

void pt_hook_shader_source(GLuint shader, GLsizei count, const char *const *texts,
                           const GLint *lengths) {
    PtText *source = &start_afresh(shader)->source;
    for (GLsizei i = 0; i < count; i++) {
        pt_text_add(source, "%.*s", lengths ? lengths[i] : -1, texts[i]);
    }
    pt_hook_need(source->chars);
}

static GLint shader_parameter(GLuint shader, GLenum name) {
    GLint value = 0;
    glGetShaderiv(shader, name, &value);
    return value;
}

static void note_failed_link(GLuint name, const GLuint *shaders, int count) {
    char log[NAME_SIZE] = "";
    for (int i = 0; !*log && i < count; i++) {
        if (!shader_parameter(shaders[i], GL_COMPILE_STATUS)) {
            glGetShaderInfoLog(shaders[i], sizeof log, NULL, log);
        }
    }
    if (!*log) {
        glGetProgramInfoLog(name, sizeof log, NULL, log);
    }
    pt_log_note("'%s' did not link: %.*s", pt_hook_label(GL_PROGRAM, name, "program"),
                (int)strcspn(log, "\n"), log);
}

void pt_hook_linked(GLuint name) {
    static const GLint TYPES[] = {GL_VERTEX_SHADER, GL_GEOMETRY_SHADER, GL_FRAGMENT_SHADER};
    GLuint shaders[MOST_SHADERS];
    GLsizei count = 0;
    GLint is_linked = 0;
    glGetAttachedShaders(name, MOST_SHADERS, &count, shaders);
    glGetProgramiv(name, GL_LINK_STATUS, &is_linked);
    if (!is_linked) {
        note_failed_link(name, shaders, count);
        return;
    }
    PtHookProgram *program = start_afresh(name);
    int found = 0;
    for (int stage = 0; stage < PT_COUNT(TYPES); stage++) {
        PtId sources[MOST_SHADERS];
        int kept = 0;
        for (int i = 0; i < count; i++) {
            const PtHookProgram *shader = *link_to(shaders[i]);
            if (shader && shader_parameter(shaders[i], GL_SHADER_TYPE) == TYPES[stage]) {
                sources[kept++] = pt_log_text(shader->source.chars);
                pt_text_add(&program->source, "%s\n", shader->source.chars);
            } else if (shader_parameter(shaders[i], GL_SHADER_TYPE) == GL_TESS_EVALUATION_SHADER) {
                program->unsupported = "tessellation";
            }
        }
        program->record.stages[stage] = pt_log_list(sources, kept);
        found += kept;
    }
    if ((found < count || found == 0) && !program->unsupported) {
        program->unsupported = "a shader with no GLSL source";
    }
}

static void add_slot(PtHookProgram *program, PtText *names, const char *name, int slot,
                     bool is_integer) {
    if (program->slot_count == PT_MAX_ATTRIBUTES || slot < 0 || slot >= PT_SLOT_COUNT) {
        program->unsupported = "over 16 attributes";
        return;
    }
    program->integer_slots |= (unsigned)is_integer << program->slot_count;
    program->slots[program->slot_count++] = slot;
    pt_text_add(names, "%s\n", name);
}

static PtId reflect_attributes(PtHookProgram *program) {
    static const char *const OLD[] = {"gl_Vertex", "gl_Normal", "gl_Color", "gl_SecondaryColor",
                                      "gl_FogCoord"};
    PtText names = {.pool = pt_hook_scratch()};
    GLint count = 0;
    glGetProgramiv(program->name, GL_ACTIVE_ATTRIBUTES, &count);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        char name[NAME_SIZE] = "";
        GLint size = 0;
        GLenum kind = 0;
        glGetActiveAttrib(program->name, i, sizeof name, NULL, &size, &kind, name);
        GLint location = glGetAttribLocation(program->name, name);
        PtGlType type = pt_hook_type(kind);
        program->unsupported = type.scalar ? program->unsupported : "attributes of 64 bits";
        int stem = (int)strcspn(name, "[");
        for (int k = 0; location >= 0 && k < size * type.columns; k++) {
            const char *element =
                name[stem] || size > 1
                    ? PT_HOOK_FORMAT(names.pool, "%.*s[%d]", stem, name, k / type.columns)
                    : name;
            add_slot(program, &names, element, location + k, type.scalar != 'f');
        }
    }
    for (int i = 0; pt_hook_context->is_compatible && i < PT_SLOT_COUNT - PT_VERTEX_SLOT; i++) {
        const char *name =
            i < PT_COUNT(OLD) ? OLD[i]
                              : PT_HOOK_FORMAT(names.pool, "gl_MultiTexCoord%d", i - PT_COUNT(OLD));
        const char *text = program->source.chars;
        while ((text = strstr(text, name)) &&
               (text[strlen(name)] == 'I' || text[strlen(name)] == 'M')) {
            text++; // gl_VertexID or gl_NormalMatrix
        }
        if (text || (i == 0 && strstr(program->source.chars, "ftransform"))) {
            add_slot(program, &names, name, PT_VERTEX_SLOT + i, false);
        }
    }
    return pt_log_text(names.chars);
}

// OpenGL 3.3 cannot list a program's outputs, so it is asked about every word of the source.
static PtId reflect_outputs(const PtHookProgram *program) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    PtText lines = {.pool = pt_hook_scratch()};
    for (const char *at = program->source.chars; *at; at += strcspn(at, LETTERS)) {
        char word[NAME_SIZE] = "";
        size_t length = strspn(at, LETTERS);
        memcpy(word, at, length < sizeof word ? length : 0);
        at += length;
        GLint location = glGetFragDataLocation(program->name, word);
        const char *line = location < 0
                               ? NULL
                               : PT_HOOK_FORMAT(lines.pool, "%d %d %s\n", location,
                                                glGetFragDataIndex(program->name, word) > 0, word);
        if (line && !(lines.chars && strstr(lines.chars, line))) {
            pt_text_add(&lines, "%s", line);
        }
    }
    return pt_log_text(lines.chars);
}

static void supply_stage(PtHookProgram *program, int stage, const char *text) {
    program->record.stages[stage] = pt_log_list(&(PtId){pt_log_text(text)}, 1);
    pt_text_add(&program->source, "%s", text);
}

static void reflect(PtHookProgram *program) {
    static const char *const NEWER[] = {"gl_ViewportIndex", "gl_CullDistance",    "gl_InvocationID",
                                        "gl_SampleID",      "gl_SamplePosition",  "gl_SampleMask",
                                        "gl_DrawID",        "gl_BaseVertex",      "gl_BaseInstance",
                                        "gl_LastFragData",  "gl_HelperInvocation"};
    PtProgramRecord *record = &program->record;
    program->lacks_vertex_stage = !record->stages[0];
    program->lacks_fragment_stage = !record->stages[2];
    if (program->lacks_vertex_stage) {
        supply_stage(program, 0, PLAIN_VERTEX_STAGE);
    }
    if (program->lacks_fragment_stage) {
        supply_stage(program, 2,
                     pt_hook_context->is_compatible ? PLAIN_FRAGMENT_STAGE : "void main() {}\n");
    }
    pt_hook_need(program->source.chars);
    for (int i = 0; i < PT_COUNT(NEWER); i++) {
        program->unsupported = !program->unsupported && strstr(program->source.chars, NEWER[i])
                                   ? NEWER[i]
                                   : program->unsupported;
    }
    PtText samplers = {.pool = pt_hook_scratch()};
    pt_hook_reflect_uniforms(program, &samplers);
    record->name = pt_log_text(pt_hook_label(GL_PROGRAM, program->name, "program"));
    record->is_es = pt_hook_context->is_es;
    record->samplers = pt_log_text(samplers.chars);
    record->attributes = reflect_attributes(program);
    record->outputs = reflect_outputs(program);
    program->id = pt_log(PT_PROGRAM_RECORD, record, sizeof *record);
}

// For the first four texture units.
static bool is_any_on(const GLenum *features, int count) {
    GLenum active = (GLenum)pt_hook_integer(GL_ACTIVE_TEXTURE);
    bool is_on = false;
    for (int i = 0; i < 4 * count; i++) {
        glActiveTexture(GL_TEXTURE0 + (GLenum)(i / count));
        is_on |= glIsEnabled(features[i % count]);
    }
    glActiveTexture(active);
    return is_on;
}

void pt_hook_find_program(PtWork *work) {
    static const GLenum VERTEX[] = {GL_LIGHTING,      GL_TEXTURE_GEN_S, GL_TEXTURE_GEN_T,
                                    GL_TEXTURE_GEN_R, GL_TEXTURE_GEN_Q, GL_VERTEX_PROGRAM_ARB};
    static const GLenum FRAGMENT[] = {
        GL_FOG,        GL_COLOR_SUM,        GL_TEXTURE_1D,        GL_TEXTURE_2D,
        GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_RECTANGLE, GL_FRAGMENT_PROGRAM_ARB};
    GLuint name = (GLuint)pt_hook_integer(GL_CURRENT_PROGRAM);
    PtHookProgram *program = name ? *link_to(name) : NULL;
    if (!program) {
        pt_hook_refuse(work, name ? "a program with no GLSL source"
                             : pt_hook_integer(GL_PROGRAM_PIPELINE_BINDING) ? "program pipelines"
                             : pt_hook_context->is_compatible ? "the fixed-function pipeline"
                                                              : "a draw with no program in use");
        return;
    }
    if (!program->id) {
        reflect(program);
    }
    pt_hook_refuse(work, program->unsupported);
    if ((program->lacks_vertex_stage && is_any_on(VERTEX, PT_COUNT(VERTEX))) ||
        (program->lacks_fragment_stage && is_any_on(FRAGMENT, PT_COUNT(FRAGMENT)))) {
        pt_hook_refuse(work, "fixed-function lighting, texturing or fog");
    }
    work->program = program;
    work->step.program = program->id;
}
