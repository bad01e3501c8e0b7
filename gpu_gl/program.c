// Compiles and links a shader's GLSL.
#include "common/base/pool.h"
#include "common/glsl/linked.h"
#include "gpu_gl/internal.h"

enum { LOG_SIZE = 2048 };

static const GLenum KINDS[PT_STAGE_COUNT] = {GL_VERTEX_SHADER, GL_GEOMETRY_SHADER,
                                             GL_FRAGMENT_SHADER};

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

// The source's text stays NULL if the program has no such stage.
static bool load_stage(const PtGl *gl, PtPool *pool, const PtProgramSource *from,
                       PtShaderStage stage, PtSource *source) {
    const char *path = pt_stage_path(pool, from, stage);
    *source = (PtSource){0};
    return path ? pt_source_load(pool, gl->shader_dir, from, path, source) : !pt_error(pool);
}

static bool attach_stage(PtGl *gl, PtPool *scratch, GLuint name, const PtProgram *program,
                         PtShaderStage stage) {
    PtSource source;
    char log[LOG_SIZE] = "";
    if (!load_stage(gl, scratch, &program->source, stage, &source)) {
        return false;
    }
    if (!source.text || attach_text(name, KINDS[stage], source.text, log)) {
        return true;
    }
    const char *translated = pt_source_translate_log(scratch, &source, log);
    return pt_fail(scratch, "%s does not compile:\n%s",
                   program->glsl ? pt_source_main_path(&source) : source.paths[0],
                   translated ? translated : log);
}

static bool attach_capturing_stages(PtGl *gl, PtPool *scratch, GLuint name,
                                    const PtProgram *program) {
    PtSource source;
    char log[LOG_SIZE] = "";
    const char *text = load_stage(gl, scratch, &program->source, PT_VERTEX_STAGE, &source)
                           ? pt_gl_capturing_vertex_stage(scratch, &program->interface, source.text)
                           : NULL;
    return (text && attach_text(name, GL_VERTEX_SHADER, text, log) &&
            attach_text(name, GL_FRAGMENT_SHADER, pt_gl_capturing_fragment_stage, log)) ||
           pt_fail(scratch, "cannot capture the vertex stage of %s without transform feedback: %s",
                   program->source.name, log);
}

static void choose_captured(GLuint name, const PtProgram *program) {
    const char *names[1 + PT_MAX_VARYING_FLOATS] = {"gl_Position"};
    for (int i = 0; i < program->interface.varyings.count; i++) {
        names[1 + i] = program->interface.varyings.fields[i].name;
    }
    glTransformFeedbackVaryings(name, 1 + program->interface.varyings.count, names,
                                GL_INTERLEAVED_ATTRIBS);
}

static bool link(GLuint name, char log[LOG_SIZE]) {
    GLint linked = 0;
    GLsizei length = 0;
    glLinkProgram(name);
    glGetProgramiv(name, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(name, LOG_SIZE, &length, log);
    while (length > 0 && log[length - 1] == '\n') {
        log[--length] = '\0';
    }
    return linked;
}

static bool link_program(PtGl *gl, PtPool *scratch, PtGlProgram *built) {
    const PtProgram *program = &built->program;
    const char *name = program->source.name;
    char log[LOG_SIZE] = "";
    if (program->glsl) {
        pt_gl_bind_outputs(scratch, built->name, program->glsl);
        return link(built->name, log)
                   ? pt_gl_connect_reflected(gl->backend.pool, built, program->glsl)
                   : pt_fail(scratch, "%s does not link: %s", name, log);
    }
    for (int i = 0; i < program->interface.attributes.count; i++) {
        glBindAttribLocation(built->name, (GLuint)i, program->interface.attributes.fields[i].name);
        built->attributes[i] = i;
    }
    if (!link(built->name, log)) {
        return pt_fail(scratch, "%s.vert and %s.frag do not link: %s", name, name, log);
    }
    return pt_gl_connect_interface(scratch, built->name, &program->interface) ||
           pt_fail_within(scratch, "shader '%s'", name);
}

// GLSL ES does not link without a fragment stage, even to be captured.
static bool attach_stages(PtGl *gl, PtPool *scratch, const PtGlProgram *built) {
    const PtProgram *program = &built->program;
    if (built->captures && !gl->has_feedback) {
        return attach_capturing_stages(gl, scratch, built->name, program);
    }
    if (built->captures) {
        choose_captured(built->name, program);
    }
    bool ok = true;
    for (int stage = 0; ok && stage < (built->captures && !program->glsl ? 1 : PT_STAGE_COUNT);
         stage++) {
        ok = attach_stage(gl, scratch, built->name, program, stage);
    }
    return ok;
}

// On failure, `built` keeps the program that it had.
static bool build_program(PtGl *gl, PtGlProgram *built) {
    PtPool *scratch = pt_pool_create(gl->backend.pool);
    PtGlProgram trial = *built;
    trial.name = glCreateProgram();
    bool ok = scratch && attach_stages(gl, scratch, &trial) && link_program(gl, scratch, &trial);
    pt_pool_destroy(scratch);
    glDeleteProgram(ok ? built->name : trial.name);
    *built = ok ? trial : *built;
    return ok;
}

GLuint pt_gl_build_own_program(PtGl *gl, const char *vertex_text, const char *fragment_text) {
    char log[LOG_SIZE] = "";
    GLuint name = glCreateProgram();
    if (attach_text(name, GL_VERTEX_SHADER, vertex_text, log) &&
        attach_text(name, GL_FRAGMENT_SHADER, fragment_text, log) && link(name, log)) {
        return name;
    }
    glDeleteProgram(name);
    return pt_fail(gl->backend.pool, "the driver refuses a shader of ours: %s", log);
}

// A loaded shader can be freed, so its programs are kept as a texture's copies are.
typedef struct {
    PtCacheEntry entry;
    PtGlProgram programs[2]; // to draw, and to capture
} LoadedPrograms;

static void delete_loaded(void *object) {
    LoadedPrograms *loaded = object;
    for (int i = 0; i < PT_COUNT(loaded->programs); i++) {
        glDeleteProgram(loaded->programs[i].name);
        pt_free(loaded->programs[i].uniforms);
    }
}

static PtGlProgram *find_program(PtGl *gl, const PtProgram *program, bool captures) {
    if (program->glsl) {
        LoadedPrograms *loaded =
            pt_cache_entry(&gl->cache, &program->glsl->resource, sizeof *loaded, delete_loaded);
        return loaded ? &loaded->programs[captures] : NULL;
    }
    for (PtGlProgram *known = gl->programs; known; known = known->next) {
        if (known->program.id == program->id && known->captures == captures) {
            return known;
        }
    }
    PtGlProgram *added =
        pt_copy(gl->backend.pool, &(PtGlProgram){.next = gl->programs}, sizeof *added);
    gl->programs = added ? added : gl->programs;
    return added;
}

const PtGlProgram *pt_gl_program(PtGl *gl, const PtProgram *program, bool captures) {
    PtGlProgram *found = find_program(gl, program, captures);
    if (found && !found->name) {
        found->program = *program;
        found->captures = captures;
    }
    return found && (found->name || build_program(gl, found)) ? found : NULL;
}

bool pt_gl_rebuild_programs(PtGl *gl) {
    bool ok = true;
    for (PtGlProgram *known = gl->programs; known; known = known->next) {
        ok &= !known->name || build_program(gl, known);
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

// A file whose name is in brackets is not the user's, and is left out.
const char **pt_gl_list_files(PtBackend *backend, PtPool *pool, const PtProgramSource *source) {
    PtPool *scratch = pt_pool_create(pool);
    PtSource stages[PT_STAGE_COUNT];
    size_t count = 0;
    bool ok = scratch != NULL;
    for (int stage = 0; ok && stage < PT_STAGE_COUNT; stage++) {
        ok = load_stage((PtGl *)backend, scratch, source, stage, &stages[stage]);
        count += (size_t)stages[stage].path_count;
    }
    const char **files = ok ? PT_NEW(pool, const char *, count + 1) : NULL;
    for (int stage = 0, listed = 0; files && stage < PT_STAGE_COUNT; stage++) {
        for (int i = 0; i < stages[stage].path_count; i++) {
            if (stages[stage].paths[i][0] != '(') {
                files[listed++] = pt_format(pool, "%s%s", source->origin ? source->origin : "",
                                            stages[stage].paths[i]);
            }
        }
    }
    pt_pool_destroy(scratch);
    return pt_error(pool) ? NULL : files;
}
