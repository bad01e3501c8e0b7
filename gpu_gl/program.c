// Compiles and links a shader's GLSL.
#include "common/base/pool.h"
#include "common/glsl/source.h"
#include "gpu_gl/internal.h"

enum { LOG_SIZE = 2048 };

// `log` gets the compiler's complaints.
static bool attach_text(GLuint name, GLenum kind, const char *text, char log[LOG_SIZE]) {
    GLuint stage = glCreateShader(kind);
    glShaderSource(stage, 1, &text, NULL);
    glCompileShader(stage);
    GLint compiled = 0;
    glGetShaderiv(stage, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(stage, LOG_SIZE, NULL, log);
    if (compiled) {
        glAttachShader(name, stage);
    }
    glDeleteShader(stage);
    return compiled;
}

static bool load_stage(const PtGl *gl, PtPool *pool, const PtProgramSource *from, GLenum kind,
                       PtSource *source) {
    char *path = pt_format(pool, "%s.%s", from->name, kind == GL_VERTEX_SHADER ? "vert" : "frag");
    return path && pt_source_load(pool, gl->shader_dir, from->files, path, source);
}

static bool attach_stage(PtGl *gl, PtPool *scratch, GLuint name, const PtProgram *program,
                         GLenum kind) {
    PtSource source;
    char log[LOG_SIZE] = "";
    if (!load_stage(gl, scratch, &program->source, kind, &source)) {
        return false;
    }
    if (attach_text(name, kind, source.text, log)) {
        return true;
    }
    const char *translated = pt_source_translate_log(scratch, &source, log);
    return pt_fail(scratch, "%s does not compile:\n%s", source.paths[0],
                   translated ? translated : log);
}

static bool attach_capturing_stages(PtGl *gl, PtPool *scratch, GLuint name,
                                    const PtProgram *program) {
    PtSource source;
    char log[LOG_SIZE] = "";
    const char *text =
        load_stage(gl, scratch, &program->source, GL_VERTEX_SHADER, &source)
            ? pt_gl_capturing_vertex_stage(scratch, &program->interface.varyings, source.text)
            : NULL;
    return (text && attach_text(name, GL_VERTEX_SHADER, text, log) &&
            attach_text(name, GL_FRAGMENT_SHADER, pt_gl_capturing_fragment_stage, log)) ||
           pt_fail(scratch, "cannot capture the outputs of %s.vert: %s", program->source.name, log);
}

static void choose_captured(GLuint name, const PtProgram *program) {
    const char *names[1 + PT_MAX_VARYING_FLOATS] = {"gl_Position"};
    for (int i = 0; i < program->interface.varyings.count; i++) {
        names[1 + i] = program->interface.varyings.fields[i].name;
    }
    glTransformFeedbackVaryings(name, 1 + program->interface.varyings.count, names,
                                GL_INTERLEAVED_ATTRIBS);
}

static bool link_program(PtPool *pool, GLuint name, const PtProgram *program) {
    for (int i = 0; i < program->interface.attributes.count; i++) {
        glBindAttribLocation(name, (GLuint)i, program->interface.attributes.fields[i].name);
    }
    glLinkProgram(name);
    GLint linked = 0;
    glGetProgramiv(name, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_SIZE] = "";
        GLsizei length = 0;
        glGetProgramInfoLog(name, sizeof log, &length, log);
        while (length > 0 && log[length - 1] == '\n') {
            log[--length] = '\0';
        }
        return pt_fail(pool, "%s.vert and %s.frag do not link: %s", program->source.name,
                       program->source.name, log);
    }
    return pt_gl_connect_interface(pool, name, &program->interface) ||
           pt_fail_within(pool, "shader '%s'", program->source.name);
}

static bool attach_stages(PtGl *gl, PtPool *scratch, GLuint name, const PtProgram *program,
                          bool captures) {
    if (captures && !gl->has_feedback) {
        return attach_capturing_stages(gl, scratch, name, program);
    }
    if (captures) {
        choose_captured(name, program);
    }
    return attach_stage(gl, scratch, name, program, GL_VERTEX_SHADER) &&
           (captures || attach_stage(gl, scratch, name, program, GL_FRAGMENT_SHADER));
}

static GLuint build_program(PtGl *gl, const PtProgram *program, bool captures) {
    PtPool *scratch = pt_pool_create(gl->backend.pool);
    GLuint name = glCreateProgram();
    bool ok = scratch && attach_stages(gl, scratch, name, program, captures) &&
              link_program(scratch, name, program);
    pt_pool_destroy(scratch);
    if (!ok) {
        glDeleteProgram(name);
    }
    return ok ? name : 0;
}

GLuint pt_gl_program(PtGl *gl, const PtProgram *program, bool captures) {
    for (const PtGlProgram *known = gl->programs; known; known = known->next) {
        if (known->program.id == program->id && known->captures == captures) {
            return known->name;
        }
    }
    PtGlProgram *added = PT_NEW(gl->backend.pool, PtGlProgram, 1);
    GLuint name = added ? build_program(gl, program, captures) : 0;
    if (!name) {
        pt_free(added);
        return 0;
    }
    *added = (PtGlProgram){gl->programs, *program, captures, name};
    gl->programs = added;
    return name;
}

bool pt_gl_rebuild_programs(PtGl *gl) {
    bool ok = true;
    for (PtGlProgram *known = gl->programs; known; known = known->next) {
        GLuint name = build_program(gl, &known->program, known->captures);
        if (name) {
            glDeleteProgram(known->name);
            known->name = name;
        }
        ok &= name != 0;
    }
    return ok;
}

void pt_gl_delete_programs(PtGl *gl) {
    while (gl->programs) {
        PtGlProgram *known = gl->programs;
        gl->programs = known->next;
        glDeleteProgram(known->name);
        pt_free(known);
    }
}

const char **pt_gl_list_files(PtBackend *backend, PtPool *pool, const PtProgramSource *source) {
    PtPool *scratch = pt_pool_create(pool);
    PtSource stages[2];
    bool ok = scratch &&
              load_stage((PtGl *)backend, scratch, source, GL_VERTEX_SHADER, &stages[0]) &&
              load_stage((PtGl *)backend, scratch, source, GL_FRAGMENT_SHADER, &stages[1]);
    int count = ok ? stages[0].path_count + stages[1].path_count : 0;
    const char **files = PT_NEW(pool, const char *, (size_t)count + 1);
    for (int i = 0; files && i < count; i++) {
        int in_second = i - stages[0].path_count;
        files[i] =
            pt_format(pool, "%s", in_second < 0 ? stages[0].paths[i] : stages[1].paths[in_second]);
    }
    pt_pool_destroy(scratch);
    return pt_error(pool) ? NULL : files;
}
