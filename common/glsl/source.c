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
    const PtGlslFile *files;
    PtText text;
    PtSource *source;
    size_t line_capacity;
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
    const char *on_disk =
        joiner->folder ? pt_format(joiner->pool, "%s/%s", joiner->folder, path) : NULL;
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
    for (const PtGlslFile *file = joiner->files; file && file->path; file++) {
        if (strcmp(file->path, path) == 0) {
            *shown_path = file->path;
            return file->text;
        }
    }
    pt_fail(joiner->pool, "cannot find the GLSL file %s", on_disk ? on_disk : path);
    return NULL;
}

// What follows "#include" on a line that has it, or NULL.
static const char *after_include(const char *line) {
    line += strspn(line, " \t");
    if (*line != '#') {
        return NULL;
    }
    line += 1 + strspn(line + 1, " \t");
    return strncmp(line, "include", 7) == 0 ? line + 7 + strspn(line + 7, " \t") : NULL;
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

static bool add_line(Joiner *joiner, const char *line, size_t length, PtSourceLine origin) {
    PtSource *source = joiner->source;
    source->lines = pt_grow(joiner->pool, source->lines, &joiner->line_capacity,
                            (size_t)source->line_count + 1, sizeof origin);
    if (!source->lines) {
        return false;
    }
    source->lines[source->line_count++] = origin;
    pt_text_add(&joiner->text, "%.*s\n", (int)length, line);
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
    return (path && add_file(joiner, path)) ||
           pt_fail_within(joiner->pool, "%s:%d", origin.path, origin.number);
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
    bool in_comment = false;
    for (line = pt_skip_byte_order_mark(line); *line; origin.number++) {
        size_t length = strcspn(line, "\r\n");
        const char *quoted = in_comment ? NULL : after_include(line);
        if (quoted ? !add_include(joiner, path, quoted, origin)
                   : !add_line(joiner, line, length, origin)) {
            return false;
        }
        in_comment = !quoted && ends_in_comment(line, length, in_comment);
        line += length;
        line += *line == '\r';
        line += *line == '\n';
    }
    return true;
}

bool pt_source_load(PtPool *pool, const char *folder, const PtGlslFile *files, const char *path,
                    PtSource *source) {
    *source = (PtSource){.paths = PT_NEW(pool, const char *, MAX_FILES)};
    Joiner joiner = {
        .pool = pool, .folder = folder, .files = files, .text.pool = pool, .source = source};
    if (!source->paths || !add_file(&joiner, path)) {
        return false;
    }
    source->text = joiner.text.chars;
    return source->line_count > 0 || pt_fail(pool, "the GLSL file %s is empty", path);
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
            PtSourceLine line =
                source->lines[(number < source->line_count ? number : source->line_count) - 1];
            pt_text_add(&result, "%s%.*s%s:%d%.*s", separator, (int)before, log, line.path,
                        line.number, (int)(log + length - after), after);
        } else if (length > 0) {
            pt_text_add(&result, "%s%.*s", separator, (int)length, log);
        }
        log += length + (log[length] == '\n');
    }
    return result.chars;
}
