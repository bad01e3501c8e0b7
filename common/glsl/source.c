#include "common/glsl/source.h"

#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_FILES = 128, MAX_FILE_BYTES = 1 << 20 };

typedef struct {
    PtPool *pool;
    const char *folder;
    const PtProgramSource *program;
    PtText text;
    PtSource *source;
    size_t line_capacity;
    int owed_line_ends, depth;
} Joiner;

// `name` as seen from the file `from`, with each "./" and "folder/../" taken out.
static char *resolve(PtPool *pool, const char *from, const char *name, size_t name_length) {
    const char *slash = strrchr(from, '/');
    char *path = pt_format(pool, "%.*s%.*s", slash ? (int)(slash + 1 - from) : 0, from,
                           (int)name_length, name);
    char *part = path;
    char *previous = NULL;
    while (part && strchr(part, '/')) {
        char *next = strchr(part, '/') + 1;
        bool goes_up = strncmp(part, "../", 3) == 0;
        char *redundant = goes_up ? previous : strncmp(part, "./", 2) == 0 ? part : NULL;
        if (redundant) {
            memmove(redundant, next, strlen(next) + 1);
            part = path;
            previous = NULL;
        } else {
            previous = goes_up ? NULL : part;
            part = next;
        }
    }
    return path;
}

static const char *find_file(Joiner *joiner, const char *path, const char **shown_path) {
    const char *folder = joiner->folder;
    bool needs_slash = folder && *folder && folder[strlen(folder) - 1] != '/';
    const char *on_disk =
        folder ? pt_format(joiner->pool, "%s%s%s", folder, needs_slash ? "/" : "", path) : NULL;
    if (on_disk && access(on_disk, F_OK) == 0) {
        size_t size = 0;
        const char *text = pt_file_read(joiner->pool, on_disk, MAX_FILE_BYTES, &size);
        if (text && strlen(text) != size) {
            pt_fail(joiner->pool, "%s holds zero bytes, as UTF-16 does: save it as UTF-8", on_disk);
            return NULL;
        }
        *shown_path = on_disk;
        return text;
    }
    for (const PtGlslFile *file = joiner->program->files; file && file->path; file++) {
        if (strcmp(file->path, path) == 0) {
            const char *origin = joiner->program->origin;
            *shown_path = pt_format(joiner->pool, "%s%s", origin ? origin : "", path);
            return *shown_path ? file->text : NULL;
        }
    }
    pt_fail(joiner->pool, "cannot find the GLSL file %s", on_disk ? on_disk : path);
    return NULL;
}

// What follows a directive, such as "include", on a line that has it, or NULL.
static const char *after_directive(const char *line, const char *name) {
    line += strspn(line, " \t");
    if (*line != '#') {
        return NULL;
    }
    line += 1 + strspn(line + 1, " \t");
    size_t length = strlen(name);
    return strncmp(line, name, length) == 0 ? line + length + strspn(line + length, " \t") : NULL;
}

static bool ends_in_comment(const char *line, size_t length, bool in_comment) {
    for (size_t i = 0; i + 1 < length; i++) {
        if (!in_comment && strncmp(line + i, "//", 2) == 0) {
            break;
        }
        if (strncmp(line + i, in_comment ? "*/" : "/*", 2) == 0) {
            in_comment = !in_comment;
            i++;
        }
    }
    return in_comment;
}

void pt_glsl_blank_comments(char *text) {
    while ((text = strchr(text, '/'))) {
        const char *close = text[1] == '*' ? strstr(text + 2, "*/") : NULL;
        size_t length = text[1] == '/' ? strcspn(text, "\n")
                        : close        ? (size_t)(close + 2 - text)
                                       : 0;
        for (size_t i = 0; i < length; i++) {
            text[i] = text[i] == '\n' ? '\n' : ' ';
        }
        text++;
    }
}

int pt_glsl_version(const char *text, bool *is_es) {
    bool in_comment = false;
    for (const char *line = pt_skip_byte_order_mark(text); *line;) {
        size_t length = strcspn(line, "\r\n");
        const char *number = in_comment ? NULL : after_directive(line, "version");
        if (number) {
            char *after = NULL;
            long version = strtol(number, &after, 10);
            if (is_es) {
                *is_es = version == 100 || strncmp(after + strspn(after, " \t"), "es", 2) == 0;
            }
            return version > 0 && version < 1000 ? (int)version : 0;
        }
        in_comment = ends_in_comment(line, length, in_comment);
        line += length + (line[length] != '\0');
    }
    return 0;
}

static bool add_line(Joiner *joiner, const char *line, size_t length, PtSourceLine origin) {
    PtSource *source = joiner->source;
    source->lines = pt_grow(joiner->pool, source->lines, &joiner->line_capacity,
                            (size_t)source->line_count + 1, sizeof origin);
    if (!source->lines) {
        return false;
    }
    source->lines[source->line_count++] = origin;

    // Drivers take a backslash to continue a line in any version of GLSL, and glslang does not. So
    // lines are joined here, and blank ones after them keep the count.
    bool continues = length > 0 && line[length - 1] == '\\';
    pt_text_add(&joiner->text, "%.*s", (int)length - continues, line);
    joiner->owed_line_ends++;
    for (; !continues && joiner->owed_line_ends > 0; joiner->owed_line_ends--) {
        pt_text_add(&joiner->text, "\n");
    }
    return !joiner->text.failed;
}

static bool add_file(Joiner *joiner, const char *path);

static bool add_include(Joiner *joiner, const char *from, const char *quoted, PtSourceLine origin) {
    size_t length = quoted[0] == '"' ? strcspn(quoted + 1, "\"\r\n") : 0;
    if (length == 0 || quoted[length + 1] != '"') {
        return pt_fail(joiner->pool, "%s:%d: #include needs a path in double quotes", origin.path,
                       origin.number);
    }
    const char *path = resolve(joiner->pool, from, quoted + 1, length);
    joiner->depth++;
    bool ok = path && add_file(joiner, path);
    joiner->depth--;
    return ok || pt_fail_within(joiner->pool, "%s:%d", origin.path, origin.number);
}

static int version_so_far(const Joiner *joiner, bool *is_es) {
    return joiner->text.chars ? pt_glsl_version(joiner->text.chars, is_es) : 0;
}

// A plain `#line N` is obeyed here and left out, so that a compiler counts the joined text's lines.
// Returns the number that the directive's own line would have, or -1 if this is no such line.
static int renumbering(const Joiner *joiner, const char *line) {
    const char *digits = after_directive(line, "line");
    size_t count = digits ? strspn(digits, "0123456789") : 0;
    if (count == 0 || count > 8 || !strchr("\r\n/", digits[strspn(digits, "0123456789 \t")])) {
        return -1;
    }
    bool is_es = false;
    int version = version_so_far(joiner, &is_es);
    long number = strtol(digits, NULL, 10) - (version >= 330 || is_es);
    return number < 0 ? 0 : (int)number;
}

static bool add_file(Joiner *joiner, const char *path) {
    PtSource *source = joiner->source;
    for (int i = 0; i < source->path_count; i++) {
        if (strcmp(source->paths[i], path) == 0) {
            return true;
        }
    }
    if (source->path_count == MAX_FILES) {
        return pt_fail(joiner->pool, "a stage may include at most %d files", MAX_FILES);
    }
    source->paths[source->path_count++] = path;

    PtSourceLine origin = {.number = 1};
    const char *line = find_file(joiner, path, &origin.path);
    if (!line) {
        return false;
    }
    source->texts[source->path_count - 1] = line;
    bool is_included = joiner->depth > 0;
    bool in_comment = false;
    for (line = pt_skip_byte_order_mark(line); *line; origin.number++) {
        size_t length = strcspn(line, "\r\n");
        origin.text = line;
        const char *quoted = in_comment ? NULL : after_directive(line, "include");
        int number = in_comment ? -1 : renumbering(joiner, line);
        bool is_dropped =
            number >= 0 || (is_included && !in_comment && after_directive(line, "version") &&
                            version_so_far(joiner, NULL));
        if (quoted ? !add_include(joiner, path, quoted, origin)
                   : !add_line(joiner, line, is_dropped ? 0 : length, origin)) {
            return false;
        }
        origin.number = number >= 0 ? number : origin.number;
        in_comment = !quoted && ends_in_comment(line, length, in_comment);
        line += length;
        line += *line == '\r';
        line += *line == '\n';
    }
    return true;
}

static bool load(PtPool *pool, const char *folder, const PtProgramSource *program, const char *path,
                 const char *const *more_paths, PtSource *source) {
    *source = (PtSource){.paths = PT_NEW(pool, const char *, MAX_FILES),
                         .texts = PT_NEW(pool, const char *, MAX_FILES),
                         .unit_starts = PT_NEW(pool, size_t, MAX_FILES)};
    Joiner joiner = {
        .pool = pool, .folder = folder, .program = program, .text.pool = pool, .source = source};
    bool ok = source->paths && source->texts && source->unit_starts && add_file(&joiner, path);
    for (; ok && more_paths && *more_paths && source->unit_count < MAX_FILES; more_paths++) {
        source->unit_starts[source->unit_count++] = joiner.text.length;
        ok = add_file(&joiner, *more_paths);
    }
    source->text = joiner.text.chars;
    return ok && ((source->line_count > 0 && source->text) ||
                  pt_fail(pool, "the GLSL file %s is empty", path));
}

bool pt_source_load(PtPool *pool, const char *folder, const PtProgramSource *program,
                    const char *path, PtSource *source) {
    return load(pool, folder, program, path, NULL, source);
}

bool pt_stage_load(PtPool *pool, const char *folder, const PtProgramSource *program,
                   PtShaderStage stage, PtSource *source) {
    const char *path = pt_stage_path(pool, program, stage);
    return path && load(pool, folder, program, path, program->options.more_paths[stage], source);
}

bool pt_path_ends_with(const char *path, const char *ending) {
    while (ending && strncmp(ending, "./", 2) == 0) {
        ending += 2;
    }
    size_t length = ending ? strlen(ending) : 0;
    const char *end = strlen(path) >= length ? path + strlen(path) - length : NULL;
    return !ending || (end && strcmp(end, ending) == 0 && (end == path || end[-1] == '/'));
}

bool pt_is_wrapper(const char *path) {
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    return strncmp(name, "(sketch).", 9) == 0 || strcmp(name, "(cover).vert") == 0;
}

PtSourceLine pt_line_to_blame(const PtSource *source, int number) {
    int line = number < 1 ? 0 : number > source->line_count ? source->line_count - 1 : number - 1;
    while (line > 0 && pt_is_wrapper(source->lines[line].path)) {
        line--;
    }
    return source->lines[line];
}

const char *pt_source_main_path(const PtSource *source) {
    int line = 0;
    while (pt_is_wrapper(source->paths[0]) && line < source->line_count - 1 &&
           source->lines[line].path == source->lines[0].path) {
        line++;
    }
    return source->lines[line].path;
}

// Compilers write a position as "0:12(5)", "0:12" or "0(12)", some after a word such as "ERROR: ".
// Returns the line's number and sets `*end` past the position, or returns 0.
static long parse_position(const char *text, const char **end) {
    if (text[0] != '0' || (text[1] != ':' && text[1] != '(')) {
        return 0;
    }
    char *after = NULL;
    long number = strtol(text + 2, &after, 10);
    if (*after == '(') {
        after += 1 + strspn(after + 1, "0123456789");
    }
    *end = after + (*after == ')');
    return number;
}

char *pt_source_translate_log(PtPool *pool, const PtSource *source, const char *log) {
    PtText result = {.pool = pool};
    pt_text_add(&result, "%s", "");
    while (*log) {
        size_t length = strcspn(log, "\n");
        size_t before = strcspn(log, "0\n");
        const char *after = NULL;
        long number = parse_position(log + before, &after);
        const char *separator = result.length > 0 ? "\n" : "";
        if (number > 0 && after <= log + length) {
            PtSourceLine line = pt_line_to_blame(
                source, (int)(number < source->line_count ? number : source->line_count));
            pt_text_add(&result, "%s%.*s%s:%d%.*s", separator, (int)before, log, line.path,
                        line.number, (int)(log + length - after), after);
        } else if (length > 0) {
            pt_text_add(&result, "%s%.*s", separator, (int)length, log);
        }
        log += length + (log[length] == '\n');
    }
    return result.chars;
}
