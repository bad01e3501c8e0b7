#include "common/glsl/compile.h"

#include "common/base/pool.h"
#include "common/base/text.h"

#include <string.h>

// One of the stage's shaders. Blank lines go ahead of it, so that lines count through the whole
// text.
static void add_unit(PtText *texts, const PtSource *source, int unit, PtDialect dialect) {
    size_t start = unit > 0 ? source->unit_starts[unit - 1] : 0;
    size_t end = unit < source->unit_count ? source->unit_starts[unit] : strlen(source->text);
    // Before GLSL 3.30, #line gives the number of its own line, and not of the next.
    if (dialect.version) {
        pt_text_add(texts, "#version %d compatibility\n#line %d\n", dialect.version,
                    dialect.version >= 330);
    }
    size_t ahead = texts->length;
    pt_text_add(texts, "%.*s%c", (int)end, source->text, 0);
    char *text = texts->failed ? NULL : texts->chars + ahead;
    for (size_t i = 0; text && i < start; i++) {
        text[i] = text[i] == '\n' ? '\n' : ' ';
    }
    char *version = text && dialect.version ? strstr(text, "#version") : NULL;
    if (version) {
        memset(version, ' ', strcspn(version, "\r\n"));
    }
}

// Keeps the errors that name a cause, and drops the lines that only count them.
static void fail_with_log(PtPool *pool, const PtSource *source, const char *path, char *log) {
    char *summary = strstr(log, " compilation errors.");
    char *ending = strstr(log, "'' : compilation terminated");
    char *cut = ending ? ending : summary;
    while (cut && cut > log && cut[-1] != '\n') {
        cut--;
    }
    if (cut && cut > log) {
        *cut = '\0';
    }
    const char *translated = pt_source_translate_log(pool, source, log);
    pt_fail(pool, "%s does not compile:\n%s", path, translated ? translated : log);
}

uint32_t *pt_glsl_compile(PtPool *pool, const PtSource *source, PtShaderStage stage,
                          PtDialect dialect, size_t *word_count) {
    char *preamble = pt_glsl_preamble(pool, source->text, dialect);
    if (!preamble) {
        return NULL;
    }
    PtText texts = {.pool = pool};
    pt_text_add(&texts, "%s%c", preamble, 0);
    pt_free(preamble);
    for (int unit = 0; unit <= source->unit_count; unit++) {
        add_unit(&texts, source, unit, dialect);
    }
    const char *path = pt_source_main_path(source);
    PtCompilerJob job = {stage, dialect.is_es, texts.chars, texts.length};
    PtCompilerReply reply;
    bool has_reply = !texts.failed && pt_run_compiler(pool, &job, path, &reply);
    pt_free(texts.chars);
    if (!has_reply) {
        return NULL;
    }
    *word_count = reply.size / sizeof(uint32_t);
    if (!reply.is_compiled) {
        fail_with_log(pool, source, path, reply.bytes);
        return NULL;
    }
    if (*word_count > PT_MAX_SPIRV_WORDS) {
        pt_fail(pool, "%s is over the limit of %d words of SPIR-V", path, PT_MAX_SPIRV_WORDS);
        return NULL;
    }
    return reply.bytes;
}
