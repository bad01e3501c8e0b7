// WebGL 2 compiles GLSL ES 3.00. As a rule only the declarations are put into that: every
// expression reaches the driver as it was written, so the GPU's reading of a shader owes nothing to
// the CPU's. But ES never turns an int into a float, for one. A stage that it refuses goes through
// glslang.
#include "common/base/pool.h"
#include "common/base/text.h"
#include "common/glsl/compile.h"
#include "gpu_gl/webgl/webgl.h"

#include <ctype.h>
#include <string.h>

static const char HEADER[] = "#version 300 es\n"
                             "precision highp float;\n"
                             "precision highp int;\n"
                             "precision highp sampler2D;\n"
                             "precision highp sampler2DArray;\n"
                             "precision highp sampler2DShadow;\n"
                             "precision highp sampler3D;\n"
                             "precision highp samplerCube;\n";

// On the desktop a precision means nothing.
static const char FULL_PRECISION[] = "#define lowp highp\n#define mediump highp\n";

// The names of GLSL 1.10 and of WebGL 1, in which `texture` could be a variable.
static const char *const RENAMED[][2] = {{"attribute", "in"},
                                         {"texture2D", "texture"},
                                         {"texture2DProj", "textureProj"},
                                         {"texture2DLod", "textureLod"},
                                         {"texture2DLodEXT", "textureLod"},
                                         {"textureCube", "texture"},
                                         {"gl_FragColor", "pt_FragColor"}};

static size_t word_length(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_') {
        length++;
    }
    return length;
}

static bool is_word(const char *text, const char *word) {
    return word_length(text) == strlen(word) && strncmp(text, word, strlen(word)) == 0;
}

// Those that older shaders ask for, such as derivatives, are part of ES 3.00.
static void blank_version_and_extensions(char *text) {
    for (char *line = text; (line = strchr(line, '#')); line++) {
        const char *name = line + 1 + strspn(line + 1, " \t");
        if (is_word(name, "version") || is_word(name, "extension")) {
            memset(line, ' ', strcspn(line, "\n"));
        }
    }
}

// ES has no `uniform float a = 1.0, b = 2.0;`. The back end sets every uniform anyway.
static void blank_initializers(char *declaration) {
    int depth = 0;
    bool is_in_value = false;
    for (char *c = declaration; *c && *c != ';' && *c != '{'; c++) {
        depth += (*c == '(') - (*c == ')');
        is_in_value = *c == '=' || (is_in_value && !(*c == ',' && depth == 0));
        *c = (char)(is_in_value && *c != '\n' ? ' ' : *c);
    }
}

// NULL if the word stays.
static const char *renamed(const char *word, bool is_old, bool is_fragment) {
    for (int i = 0; i < PT_COUNT(RENAMED); i++) {
        if (is_word(word, RENAMED[i][0])) {
            return RENAMED[i][1];
        }
    }
    return is_word(word, "varying")             ? (is_fragment ? "in" : "out")
           : is_old && is_word(word, "texture") ? "pt_texture"
                                                : NULL;
}

const char *pt_uniform_name_in_es(PtPool *pool, const char *name) {
    PtText result = {.pool = pool};
    for (size_t length; *name; name += length) {
        length = word_length(name) ? word_length(name) : 1;
        pt_text_add(&result, "%s%.*s", is_word(name, "texture") ? "pt_" : "", (int)length, name);
    }
    return result.chars;
}

const char *pt_glsl_to_es(PtPool *pool, const char *text, bool is_fragment) {
    bool is_es = false;
    bool is_old = pt_glsl_version(text, &is_es) < 130;
    char *code = pt_format(pool, "%s", text);
    if (!code) {
        return NULL;
    }
    pt_glsl_blank_comments(code);
    blank_version_and_extensions(code);
    PtText result = {.pool = pool};
    pt_text_add(&result, "%s%s%s#line 1\n", HEADER, is_es ? "" : FULL_PRECISION,
                strstr(code, "gl_FragColor") ? "out vec4 pt_FragColor;\n" : "");
    const char *unwritten = code;
    for (char *word = code; *word; word += word_length(word) ? word_length(word) : 1) {
        const char *other = renamed(word, is_old, is_fragment);
        if (is_word(word, "uniform")) {
            blank_initializers(word);
        } else if (other) {
            pt_text_add(&result, "%.*s%s", (int)(word - unwritten), unwritten, other);
            unwritten = word + word_length(word);
        }
    }
    pt_text_add(&result, "%s", unwritten);
    return result.chars;
}

const char *pt_glsl_translate_to_es(PtPool *pool, const char *text, bool is_fragment) {
    const char *preamble = pt_glsl_preamble(pool, text, (PtDialect){0});
    PtText texts = {.pool = pool};
    pt_text_add(&texts, "%s%c%s%c", preamble ? preamble : "", 0, text, 0);
    int size = pt_error(pool) ? 0
                              : pt_host_compile(is_fragment ? PT_FRAGMENT_STAGE : PT_VERTEX_STAGE,
                                                false, true, texts.chars, texts.length);
    char *translated = size > 0 ? pt_alloc(pool, (size_t)size + 1, 1) : NULL;
    if (!translated) {
        return NULL;
    }
    pt_host_take_compiled(translated);
    return pt_glsl_to_es(pool, translated, is_fragment);
}
