// SPIRV-Cross writes the GLSL. It renames what it thinks may clash, and names every uniform block's
// instance. But the back end finds uniforms by their names, and the stage must link with one that
// was not translated. So it is given marked names, and the marks are then taken out of its text.
#include "lessons/app/web/translate.h"

#include <spirv_cross/spirv_cross_c.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KEPT "ptKept"       // goes ahead of a name that must stay as it is
#define DROPPED "ptDropped" // and of the number of an instance that has no name

enum { VERSION_WORD = 1, SPIRV_1_0 = 0x10000, HEADER_WORDS = 5, LONGEST_NAME = 1024 };

static bool is_private(const uint32_t *instruction) {
    SpvOp op = instruction[0] & SpvOpCodeMask;
    return op == SpvOpFunction || op == SpvOpFunctionParameter ||
           (op == SpvOpVariable && (instruction[3] == SpvStorageClassFunction ||
                                    instruction[3] == SpvStorageClassPrivate));
}

// `texture` is renamed as glsl_es.c does it, and gl_FragColor becomes an output like any other.
static const char *marked(const uint32_t *name_words, SpvId id) {
    static char text[sizeof KEPT + LONGEST_NAME];
    const char *name = (const char *)name_words;
    if (strcmp(name, "gl_FragColor") == 0) {
        return "";
    }
    if (name[0]) {
        snprintf(text, sizeof text, KEPT "%s", strcmp(name, "texture") ? name : "pt_texture");
    } else {
        snprintf(text, sizeof text, DROPPED "%u", id);
    }
    return text;
}

// What is private to the stage loses its name, so that it cannot hide a block's member.
static void mark_names(spvc_compiler compiler, const uint32_t *words, size_t word_count) {
    for (const uint32_t *at = words + HEADER_WORDS; at < words + word_count;
         at += at[0] >> SpvWordCountShift) {
        SpvOp op = at[0] & SpvOpCodeMask;
        if (op == SpvOpName) {
            spvc_compiler_set_name(compiler, at[1], marked(at + 2, at[1]));
        } else if (op == SpvOpMemberName) {
            spvc_compiler_set_member_name(compiler, at[1], at[2], marked(at + 3, at[1]));
        } else if (is_private(at)) {
            spvc_compiler_set_name(compiler, at[2], "");
        }
    }
}

static void remove_marks(char *text) {
    char *to = text;
    for (const char *from = text; *from;) {
        if (strncmp(from, KEPT, strlen(KEPT)) == 0) {
            from += strlen(KEPT);
        } else if (strncmp(from, DROPPED, strlen(DROPPED)) == 0) {
            from += strlen(DROPPED);
            from += strspn(from, "0123456789");
            from += *from == '.';
        } else {
            *to++ = *from++;
        }
    }
    *to = '\0';
}

static bool choose_es(spvc_compiler compiler) {
    spvc_compiler_options options = NULL;
    if (spvc_compiler_create_compiler_options(compiler, &options) != SPVC_SUCCESS) {
        return false;
    }
    spvc_compiler_options_set_uint(options, SPVC_COMPILER_OPTION_GLSL_VERSION, 300);
    spvc_compiler_options_set_bool(options, SPVC_COMPILER_OPTION_GLSL_ES, true);
    spvc_compiler_options_set_bool(
        options, SPVC_COMPILER_OPTION_GLSL_ES_DEFAULT_FLOAT_PRECISION_HIGHP, true);
    return spvc_compiler_install_compiler_options(compiler, options) == SPVC_SUCCESS;
}

char *translate_to_es(uint32_t *words, size_t word_count) {
    static char *result;
    free(result);
    result = NULL;
    words[VERSION_WORD] = SPIRV_1_0; // with no target, glslang leaves it 0
    spvc_context context = NULL;
    spvc_parsed_ir parsed = NULL;
    spvc_compiler compiler = NULL;
    const char *text = NULL;
    if (spvc_context_create(&context) == SPVC_SUCCESS &&
        spvc_context_parse_spirv(context, words, word_count, &parsed) == SPVC_SUCCESS &&
        spvc_context_create_compiler(context, SPVC_BACKEND_GLSL, parsed,
                                     SPVC_CAPTURE_MODE_TAKE_OWNERSHIP, &compiler) == SPVC_SUCCESS &&
        choose_es(compiler)) {
        mark_names(compiler, words, word_count);
        result = spvc_compiler_compile(compiler, &text) == SPVC_SUCCESS ? strdup(text) : NULL;
    }
    spvc_context_destroy(context);
    if (result) {
        remove_marks(result);
    }
    return result;
}
