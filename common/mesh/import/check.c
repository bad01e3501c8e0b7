// PLY and STL files say how long they should be, but assimp does not hold them to it: given half of
// one, it may return half of the mesh, make up the rest, or never return. Given half of
// an FBX in text, it leaks all that it has parsed.
#include "common/base/c_locale.h"
#include "common/base/file.h"
#include "common/mesh/import/import.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPACES " \t\r\n"

static bool begins(const char *text, const char *word) {
    void *saved = pt_use_c_locale();
    bool is_same = strncasecmp(text, word, strlen(word)) == 0;
    pt_restore_locale(saved);
    return is_same;
}

static const char *next_word(const char *text) {
    text += strcspn(text, SPACES);
    return text + strspn(text, " \t");
}

// The start of the next line that has anything on it.
static const char *next_line(const char *text) {
    text += strcspn(text, "\r\n");
    return text + strspn(text, SPACES);
}

uint32_t pt_read_unsigned(const char *bytes, size_t size, bool big_endian) {
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value = value << 8u | (uint8_t)bytes[big_endian ? i : size - 1 - i];
    }
    return value;
}

// ---- STL

// Binary: a title, a count, and 50 bytes for each triangle. The title may well begin with "solid".
static bool is_whole_stl(const char *bytes, size_t size) {
    enum { TITLE_SIZE = 80, HEADER_SIZE = 84, TRIANGLE_SIZE = 50 };
    if (size >= HEADER_SIZE &&
        size >= HEADER_SIZE +
                    (uint64_t)pt_read_unsigned(bytes + TITLE_SIZE, 4, false) * TRIANGLE_SIZE) {
        return true;
    }
    bool ended = false;
    for (const char *line = bytes + strspn(bytes, SPACES); *line; line = next_line(line)) {
        ended = begins(line, "endsolid") || (ended && !begins(line, "facet"));
    }
    return ended;
}

// ---- FBX

static bool leaves_braces_open(const char *text) {
    int depth = 0;
    bool quoted = false;
    bool in_comment = false;
    for (const char *at = text; *at; at++) {
        in_comment = in_comment ? *at != '\n' && *at != '\r' : !quoted && *at == ';';
        quoted = quoted != (!in_comment && *at == '"');
        depth += quoted || in_comment ? 0 : (*at == '{') - (*at == '}');
    }
    return depth > 0;
}

// ---- PLY

typedef struct PlyBody {
    const char *at, *end;
    bool is_text, big_endian;
} PlyBody;

static size_t size_of_type(const char *type) {
    type += begins(type, "u");
    if (begins(type, "char") || begins(type, "int8")) {
        return 1;
    }
    if (begins(type, "short") || begins(type, "int16")) {
        return 2;
    }
    return begins(type, "double") || begins(type, "float64") ? 8 : 4;
}

// Steps over one number, if there is one. `*count` is its value, supposing that it is a count.
static bool skip_number(PlyBody *body, const char *type, uint32_t *count) {
    body->at += body->is_text ? strspn(body->at, SPACES) : 0;
    size_t size = body->is_text ? strcspn(body->at, SPACES) : size_of_type(type);
    if (size == 0 || size > (size_t)(body->end - body->at)) {
        return false;
    }
    *count = body->is_text ? (uint32_t)strtoul(body->at, NULL, 10)
                           : pt_read_unsigned(body->at, size, body->big_endian);
    body->at += size;
    return true;
}

// `type` is what follows "property": a number's type, or "list", a count's type and an item's type.
static bool skip_property(PlyBody *body, const char *type) {
    uint32_t count = 1;
    if (begins(type, "list")) {
        if (!skip_number(body, next_word(type), &count)) {
            return false;
        }
        type = next_word(next_word(type));
    }
    uint32_t unused;
    while (count > 0 && skip_number(body, type, &unused)) {
        count--;
    }
    return count == 0;
}

// `element` is a header line such as "element vertex 8". Its properties are on the lines below.
static bool skip_element(PlyBody *body, const char *element) {
    unsigned long count = strtoul(next_word(next_word(element)), NULL, 10);
    if (count > (size_t)(body->end - body->at)) {
        return false;
    }
    for (unsigned long i = 0; i < count; i++) {
        for (const char *line = next_line(element);
             !begins(line, "element") && !begins(line, "end_header"); line = next_line(line)) {
            if (begins(line, "property") && !skip_property(body, next_word(line))) {
                return false;
            }
        }
    }
    return true;
}

static bool is_whole_ply(const char *bytes, size_t size) {
    PlyBody body = {.end = bytes + size};
    const char *last = bytes;
    for (; *last && !begins(last, "end_header"); last = next_line(last)) {
        if (begins(last, "format")) {
            body.is_text = begins(next_word(last), "ascii");
            body.big_endian = begins(next_word(last), "binary_big_endian");
        }
    }
    body.at = last + strcspn(last, "\r\n");
    if (!*body.at) {
        return false;
    }
    body.at += begins(body.at, "\r\n") ? 2 : 1;
    for (const char *line = bytes; line != last; line = next_line(line)) {
        if (begins(line, "element") && !skip_element(&body, line)) {
            return false;
        }
    }
    return true;
}

bool pt_import_check_complete(PtPool *pool, const char *path, const char *bytes, size_t size) {
    if (strspn(bytes, SPACES) == size) {
        return pt_fail(pool, "%s is empty", path);
    }
    if (begins(bytes, "\xFF\xFE") || begins(bytes, "\xFE\xFF")) {
        return pt_fail(pool, "%s is UTF-16 text: save it as UTF-8", path);
    }
    if (pt_has_extension(path, ".stl") && !is_whole_stl(bytes, size)) {
        return pt_fail(pool, "%s is cut short, or is not an STL file", path);
    }
    if (pt_has_extension(path, ".fbx") && !begins(bytes, "Kaydara FBX Binary") &&
        leaves_braces_open(bytes)) {
        return pt_fail(pool, "%s is cut short: a brace is never closed", path);
    }
    if (pt_has_extension(path, ".ply") && !is_whole_ply(bytes, size)) {
        return pt_fail(pool, "%s is %s", path,
                       begins(bytes, "ply")
                           ? "cut short or damaged: it holds less than its header promises"
                           : "not a PLY file");
    }
    return true;
}
