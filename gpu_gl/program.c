// Compiles and links a shader's GLSL.
#include "common/glsl/source.h"
#include "gpu_gl/internal.h"

enum { LOG_SIZE = 2048 };

// `log` gets the compiler's complaints.
static bool attach_text(GLuint program, GLenum kind, const char *text, char log[LOG_SIZE]) {
    GLuint stage = glCreateShader(kind);
    glShaderSource(stage, 1, &text, NULL);
    glCompileShader(stage);
    GLint compiled = 0;
    glGetShaderiv(stage, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(stage, LOG_SIZE, NULL, log);
    if (compiled) {
        glAttachShader(program, stage);
    }
    glDeleteShader(stage);
    return compiled;
}

static bool load_stage(const PtGl *gl, PtPool *pool, const PtShader *shader, GLenum kind,
                       PtSource *source) {
    char *path = pt_format(pool, "%s.%s", shader->name, kind == GL_VERTEX_SHADER ? "vert" : "frag");
    return path && pt_source_load(pool, gl->shader_dir, shader->files, path, source);
}

static bool attach_stage(PtGl *gl, PtPool *scratch, GLuint program, const PtShader *shader,
                         GLenum kind) {
    PtSource source;
    char log[LOG_SIZE] = "";
    if (!load_stage(gl, scratch, shader, kind, &source)) {
        return false;
    }
    if (attach_text(program, kind, source.text, log)) {
        return true;
    }
    const char *translated = pt_source_translate_log(scratch, &source, log);
    return pt_fail(scratch, "%s does not compile:\n%s", source.paths[0],
                   translated ? translated : log);
}

static bool attach_capturing_stages(PtGl *gl, PtPool *scratch, GLuint program,
                                    const PtShader *shader) {
    PtSource source;
    char log[LOG_SIZE] = "";
    const char *text = load_stage(gl, scratch, shader, GL_VERTEX_SHADER, &source)
                           ? pt_gl_capturing_vertex_stage(scratch, shader, source.text)
                           : NULL;
    return (text && attach_text(program, GL_VERTEX_SHADER, text, log) &&
            attach_text(program, GL_FRAGMENT_SHADER, pt_gl_capturing_fragment_stage, log)) ||
           pt_fail(scratch, "cannot capture the outputs of %s.vert: %s", shader->name, log);
}

static void choose_captured(GLuint program, const PtShader *shader) {
    const char *names[1 + PT_MAX_VARYING_FLOATS] = {"gl_Position"};
    for (int i = 0; i < shader->varyings.count; i++) {
        names[1 + i] = shader->varyings.fields[i].name;
    }
    glTransformFeedbackVaryings(program, 1 + shader->varyings.count, names, GL_INTERLEAVED_ATTRIBS);
}

static bool link_program(PtPool *pool, GLuint program, const PtShader *shader) {
    for (int i = 0; i < shader->attributes.count; i++) {
        glBindAttribLocation(program, (GLuint)i, shader->attributes.fields[i].name);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_SIZE] = "";
        GLsizei length = 0;
        glGetProgramInfoLog(program, sizeof log, &length, log);
        while (length > 0 && log[length - 1] == '\n') {
            log[--length] = '\0';
        }
        return pt_fail(pool, "%s.vert and %s.frag do not link: %s", shader->name, shader->name,
                       log);
    }
    return pt_gl_connect_interface(pool, program, shader) ||
           pt_fail_within(pool, "shader '%s'", shader->name);
}

static bool attach_stages(PtGl *gl, PtPool *scratch, GLuint program, const PtShader *shader,
                          bool captures) {
    if (captures && !gl->has_feedback) {
        return attach_capturing_stages(gl, scratch, program, shader);
    }
    if (captures) {
        choose_captured(program, shader);
    }
    return attach_stage(gl, scratch, program, shader, GL_VERTEX_SHADER) &&
           (captures || attach_stage(gl, scratch, program, shader, GL_FRAGMENT_SHADER));
}

static GLuint build_program(PtGl *gl, const PtShader *shader, bool captures) {
    PtPool *scratch = pt_pool_create(gl->backend.pool);
    GLuint program = glCreateProgram();
    bool ok = scratch && attach_stages(gl, scratch, program, shader, captures) &&
              link_program(scratch, program, shader);
    pt_pool_destroy(scratch);
    if (!ok) {
        glDeleteProgram(program);
    }
    return ok ? program : 0;
}

GLuint pt_gl_program(PtGl *gl, const PtShader *shader, bool captures) {
    for (const PtGlProgram *known = gl->programs; known; known = known->next) {
        if (known->shader == shader && known->captures == captures) {
            return known->name;
        }
    }
    PtGlProgram *program = PT_NEW(gl->backend.pool, PtGlProgram, 1);
    GLuint name = program ? build_program(gl, shader, captures) : 0;
    if (!name) {
        pt_free(program);
        return 0;
    }
    *program = (PtGlProgram){gl->programs, shader, captures, name};
    gl->programs = program;
    return name;
}

bool pt_gl_rebuild_programs(PtGl *gl) {
    bool ok = true;
    for (PtGlProgram *program = gl->programs; program; program = program->next) {
        GLuint name = build_program(gl, program->shader, program->captures);
        if (name) {
            glDeleteProgram(program->name);
            program->name = name;
        }
        ok &= name != 0;
    }
    return ok;
}

void pt_gl_delete_programs(PtGl *gl) {
    while (gl->programs) {
        PtGlProgram *program = gl->programs;
        gl->programs = program->next;
        glDeleteProgram(program->name);
        pt_free(program);
    }
}

const char **pt_gl_list_files(PtBackend *backend, PtPool *pool, const PtShader *shader) {
    PtPool *scratch = pt_pool_create(pool);
    PtSource stages[2];
    bool ok = scratch &&
              load_stage((PtGl *)backend, scratch, shader, GL_VERTEX_SHADER, &stages[0]) &&
              load_stage((PtGl *)backend, scratch, shader, GL_FRAGMENT_SHADER, &stages[1]);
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
