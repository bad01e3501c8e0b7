// For libFuzzer: feeds its bytes to the parser of ours that PARSER names. Each must either take
// them or say why not, and the sanitizers watch the rest.
#include "common/base/file.h"
#include "common/glsl/source.h"
#include "lessons/app/options.h"
#include "lessons/app/replay.h"
#include <pixeltwin/pixeltwin.h>

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PARTS = 64 };

// Cuts the text at each `mark`, and returns how many parts there are.
static int split(char *text, char mark, char *parts[MOST_PARTS]) {
    int count = 0;
    while (text && count < MOST_PARTS) {
        parts[count++] = text;
        text = strchr(text, mark);
        if (text) {
            *text++ = '\0';
        }
    }
    return count;
}

// A line for each argument. The first letter chooses the command.
static bool parse_options(PtPool *pool, char *text, size_t size) {
    (void)size;
    char *arguments[MOST_PARTS + 2] = {"pixeltwin"};
    int count = split(text, '\n', arguments + 1);
    Options options;
    optind = 0; // getopt is made to be used once, and this starts it afresh
    return options_parse(pool, (CommandBit)(1 << (text[0] & 7)), count + 1, arguments, &options);
}

// Three files, with `|` between them.
static bool parse_include(PtPool *pool, char *text, size_t size) {
    (void)size;
    char *texts[MOST_PARTS] = {"", "", ""};
    split(text, '|', texts);
    const PtGlslFile files[] = {{"a/a.frag", texts[0]}, {"a/b", texts[1]}, {"c", texts[2]}, {0}};
    PtSource source;
    return pt_source_load(pool, NULL, &(PtProgramSource){.files = files}, "a/a.frag", &source) &&
           pt_source_translate_log(pool, &source, texts[2]);
}

static const char *as_file(PtPool *pool, const char *bytes, size_t size) {
    const char *path = getenv("SCRATCH_FILE");
    if (!path || !pt_file_write(pool, path, bytes, size)) {
        abort();
    }
    return path;
}

static bool parse_replay(PtPool *pool, char *text, size_t size) {
    return replay_load(pool, as_file(pool, text, size)) != NULL;
}

// The first byte is held, or the other formats' library would be tested instead.
static bool parse_pfm(PtPool *pool, char *bytes, size_t size) {
    bytes[0] = 'P';
    return pt_image_load(pool, as_file(pool, bytes, size)) != NULL;
}

static const struct {
    const char *name;
    bool (*parse)(PtPool *pool, char *bytes, size_t size);
} PARSERS[] = {{"options", parse_options},
               {"include", parse_include},
               {"replay", parse_replay},
               {"pfm", parse_pfm}};

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *name = getenv("PARSER");
    PtPool *pool = pt_pool_create(NULL);
    char *copy = pool ? pt_alloc(pool, size + 1, 1) : NULL;
    for (int i = 0; name && copy && i < PT_COUNT(PARSERS); i++) {
        if (strcmp(name, PARSERS[i].name) != 0) {
            continue;
        }
        bool is_taken = PARSERS[i].parse(pool, memcpy(copy, bytes, size), size);
        if (is_taken == (pt_error(pool) != NULL)) {
            break;
        }
        pt_pool_destroy(pool);
        return 0;
    }
    abort();
}
