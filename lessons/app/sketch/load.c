// From a sketch's files to a shader. What a file leaves out, a wrapper around it supplies.
#include "common/base/file.h"
#include "common/base/pool.h"
#include "lessons/app/sketch/sketch.h"

#include <limits.h>
#include <regex.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#define NO_LETTER "[^A-Za-z0-9_]"

static const struct {
    const char *type, *name, *size;
} SHADERTOY[] = {
    {"vec3", "iResolution", ""},
    {"float", "iTime", ""},
    {"float", "iGlobalTime", ""},
    {"float", "iTimeDelta", ""},
    {"float", "iFrameRate", ""},
    {"int", "iFrame", ""},
    {"vec4", "iMouse", ""},
    {"vec4", "iDate", ""},
    {"float", "iSampleRate", ""},
    {"float", "iChannelTime", "[4]"},
    {"vec3", "iChannelResolution", "[4]"},
    {"sampler2D", "iChannel0", ""},
    {"sampler2D", "iChannel1", ""},
    {"sampler2D", "iChannel2", ""},
    {"sampler2D", "iChannel3", ""},
};

static bool matches(const char *code, const char *pattern) {
    regex_t compiled;
    if (!pattern || regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) != 0) {
        return false;
    }
    bool found = regexec(&compiled, code, 0, NULL, 0) == 0;
    regfree(&compiled);
    return found;
}

// Shadertoy shows no alpha, so many of its shaders never write one.
static const char *around_main_image(PtPool *pool, const char *name, const char *code) {
    bool is_es = false;
    int version = pt_glsl_version(code, &is_es);
    version = version ? version : 330;
    PtText text = {.pool = pool};
    pt_text_add(&text, "#version %d%s\n%s", version, is_es && version > 100 ? " es" : "",
                is_es ? "precision highp float;\nprecision highp int;\n" : "");
    for (int i = 0; i < PT_COUNT(SHADERTOY); i++) {
        if (!matches(code, pt_format(pool, "uniform[^;(){}]*" NO_LETTER "%s" NO_LETTER,
                                     SHADERTOY[i].name))) {
            pt_text_add(&text, "uniform %s %s%s;\n", SHADERTOY[i].type, SHADERTOY[i].name,
                        SHADERTOY[i].size);
        }
    }
    pt_text_add(&text,
                "#include \"%s\"\n%s"
                "void main() {\n"
                "    vec4 fragColor;\n"
                "    mainImage(fragColor, gl_FragCoord.xy);\n"
                "    %s = vec4(fragColor.rgb, 1.0);\n"
                "}\n",
                name, version < 130 ? "" : "out vec4 sketchColor;\n",
                version < 130 ? "gl_FragColor" : "sketchColor");
    return text.chars;
}

// The other stage's file, by its name within the folder, or NULL if there is none.
static const char *beside(PtPool *pool, const char *path, const char *const extensions[2]) {
    const char *slash = strrchr(path, '/');
    for (int i = 0; i < 2; i++) {
        const char *other =
            pt_format(pool, "%.*s%s", (int)(strrchr(path, '.') - path), path, extensions[i]);
        if (other && access(other, F_OK) == 0) {
            return other + (slash ? slash + 1 - path : 0);
        }
    }
    return NULL;
}

static const char *const VERTEX_EXTENSIONS[] = {".vert", ".VERT"};
static const char *const GEOMETRY_EXTENSIONS[] = {".geom", ".GEOM"};

static bool load(PtPool *pool, PtPool *scratch, const char *path, Sketch *sketch) {
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *folder = pt_format(scratch, "%.*s", (int)(name - path), path);
    PtSource source;
    if (!folder || !pt_source_load(scratch, folder, &(PtProgramSource){0}, name, &source)) {
        return false;
    }
    char *code = source.text;
    pt_glsl_blank_comments(code);
    PtGlslFile wrappers[3] = {0};
    PtShaderDesc desc = {name, .files = wrappers};
    if (!matches(code, "void[[:space:]]+main" NO_LETTER)) {
        if (!strstr(code, "mainImage")) {
            return pt_fail(pool, "%s:1: a sketch needs a main() or a mainImage()", path);
        }
        wrappers[0] =
            (PtGlslFile){desc.fragment = "(sketch).frag", around_main_image(scratch, name, code)};
    } else {
        desc.vertex = beside(scratch, path, VERTEX_EXTENSIONS);
        desc.geometry = beside(scratch, path, GEOMETRY_EXTENSIONS);
    }
    // With no #version it would be GLSL 1.10, which has no `precision`. So it was written for
    // WebGL.
    if (!wrappers[0].path && !pt_glsl_version(code, NULL) && !strstr(code, "GL_ES") &&
        matches(code, "precision[[:space:]]+(lowp|mediump|highp)")) {
        const char *form = "#version 100\n#include \"%s\"\n";
        wrappers[0] = (PtGlslFile){desc.fragment = "(sketch).frag", pt_format(scratch, form, name)};
        if (desc.vertex) {
            wrappers[1] = (PtGlslFile){"(sketch).vert", pt_format(scratch, form, desc.vertex)};
            desc.vertex = wrappers[1].path;
        }
    }
    sketch->draws_mesh = desc.vertex != NULL;
    sketch->shader = pt_error(pool) ? NULL : pt_shader_load_from(pool, folder, path, &desc);
    return sketch->shader != NULL;
}

bool sketch_load_shader(PtPool *pool, const char *path, Sketch *sketch) {
    PtPool *scratch = pt_pool_create(pool);
    bool ok = scratch && load(pool, scratch, path, sketch);
    pt_pool_destroy(scratch);
    return ok;
}

// A file can vanish while an editor saves it, so errors are kept from the caller's pool.
uint64_t sketch_stamp(const Sketch *sketch) {
    const PtProgramSource *source = &sketch->shader->internal->program.source;
    PtPool *pool = pt_pool_create(NULL);
    uint64_t stamp = 1;
    for (int i = -2; pool && (i < 0 || source->files[i].path); i++) {
        const char *name = i >= 0 ? source->files[i].path
                                  : beside(pool, sketch->lesson.name,
                                           i == -1 ? VERTEX_EXTENSIONS : GEOMETRY_EXTENSIONS);
        const char *path = name ? pt_format(pool, "%s%s", source->origin, name) : NULL;
        size_t size = 0;
        const char *text = path ? pt_file_peek(pool, path, INT_MAX, &size) : NULL;
        stamp = 31 * stamp + (text ? crc32_z(1, (const Bytef *)text, size) : 0);
    }
    pt_pool_destroy(pool);
    return stamp;
}
