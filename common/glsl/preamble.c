// Drivers still take some old built-in functions that glslang knows, but cannot make SPIR-V of.
#include "common/base/c_locale.h"
#include "common/base/compiler.h"
#include "common/base/text.h"
#include "common/glsl/compile.h"

#include <ctype.h>
#include <string.h>

static bool is_in_word(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

// A shader may have a `noise2` of its own. That follows a type, or `#define`.
static bool uses_built_in(const char *text, const char *name) {
    bool uses = false;
    for (const char *at = text; (at = strstr(at, name)); at++) {
        if ((at > text && is_in_word(at[-1])) || is_in_word(at[strlen(name)])) {
            continue;
        }
        const char *end = at;
        while (end > text && strchr(" \t", end[-1])) {
            end--;
        }
        static const char *const DECLARERS[] = {"define", "void", "float", "int",  "bool", "vec2",
                                                "vec3",   "vec4", "mat2",  "mat3", "mat4"};
        for (int i = 0; i < PT_COUNT(DECLARERS); i++) {
            ptrdiff_t length = (ptrdiff_t)strlen(DECLARERS[i]);
            if (end - text >= length && strncmp(end - length, DECLARERS[i], (size_t)length) == 0) {
                return false;
            }
        }
        uses = true;
    }
    return uses;
}

static void add_texture_functions(PtText *preamble, const char *text) {
    static const char *const KINDS[] = {"texture1D",     "texture2D", "texture3D", "textureCube",
                                        "texture2DRect", "shadow1D",  "shadow2D",  "shadow2DRect"};
    static const char *const WAYS[] = {"", "Proj", "Lod", "ProjLod"};
    for (int i = 0; i < PT_COUNT(KINDS) * PT_COUNT(WAYS); i++) {
        const char *way = WAYS[i % PT_COUNT(WAYS)];
        const char *arguments = strstr(way, "Lod") ? "(s, p, l)" : "(s, p)";
        char name[32];
        pt_snprintf(name, sizeof name, "%s%s", KINDS[i / PT_COUNT(WAYS)], way);
        if (uses_built_in(text, name) && name[0] == 't') {
            pt_text_add(preamble, "#define %s texture%s\n", name, way);
        } else if (uses_built_in(text, name)) {
            pt_text_add(preamble, "#define %s%s vec4(vec3(texture%s%s), 1.0)\n", name, arguments,
                        way, arguments);
        }
    }
}

char *pt_glsl_preamble(PtPool *pool, const char *text, PtDialect dialect) {
    PtText preamble = {.pool = pool};
    pt_text_add(&preamble, "#define ftransform() (gl_ModelViewProjectionMatrix * gl_Vertex)\n");
    pt_text_add(&preamble, "%s", dialect.version ? "#define gl_InstanceIDARB gl_InstanceID\n" : "");
    bool is_es = false;
    if ((pt_glsl_version(text, &is_es) >= 150 && !is_es) || dialect.version) {
        add_texture_functions(&preamble, text);
    }
    // GLSL 4.40 makes it official that these give zero.
    for (int size = 1; size <= 4 && !is_es; size++) {
        const char name[] = {'n', 'o', 'i', 's', 'e', (char)('0' + size), '\0'};
        if (uses_built_in(text, name)) {
            pt_text_add(&preamble, size == 1 ? "#define %s(p) 0.0\n" : "#define %s(p) vec%d(0.0)\n",
                        name, size);
        }
    }
    return preamble.failed ? NULL : preamble.chars;
}
