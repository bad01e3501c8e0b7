// assimp reads only the plainest OBJ rightly. It skips a `v` line that is indented, damaged, or has
// a number such as ".5", and every later index then means the wrong vertex. So we copy the text
// into that plain form, and name the line of anything that has no such form.
#include "common/base/c_locale.h"
#include "common/mesh/import/import.h"
#include "common/mesh/triangle.h"

#include <stdlib.h>
#include <string.h>

// The lists that a face's corner points into, in the order of "v/vt/vn".
typedef enum List { POSITIONS, UVS, NORMALS, LIST_COUNT } List;

static const struct {
    const char *keyword;
    int least_numbers, kept_numbers; // any more are weights or colours
} lists[LIST_COUNT] = {{"v", 3, 3}, {"vt", 1, 2}, {"vn", 3, 3}};

enum { MOVED_LENGTH = 16 }; // of "%.9g", at the most

typedef struct Word {
    const char *start;
    int length;
} Word;

typedef struct Copier {
    PtImport *import;
    const char *at;
    char *out;
    int line, face_count;
    long counts[LIST_COUNT];
    // A face may come before its vertices, so the highest indices are checked at the end.
    long highest[LIST_COUNT];
    int highest_lines[LIST_COUNT];
} Copier;

// ---- Words and lines

static int line_break_length(const char *text) {
    return text[0] == '\r' && text[1] == '\n' ? 2 : text[0] == '\r' || text[0] == '\n';
}

// Has no length at the end of a line or at a comment. A backslash joins the next line to this one.
static Word next_word(Copier *copier) {
    copier->at += strspn(copier->at, " \t");
    while (copier->at[0] == '\\' && line_break_length(copier->at + 1) > 0) {
        copier->at += 1 + line_break_length(copier->at + 1);
        copier->at += strspn(copier->at, " \t");
        copier->line++;
    }
    Word word = {copier->at, *copier->at == '#' ? 0 : (int)strcspn(copier->at, " \t\r\n\\")};
    copier->at += word.length;
    return word;
}

static bool is(Word word, const char *text) {
    return word.length == (int)strlen(text) && memcmp(word.start, text, word.length) == 0;
}

static void put(Copier *copier, const char *text, size_t length) {
    memcpy(copier->out, text, length);
    copier->out += length;
}

static bool fail_on_word(const Copier *copier, Word word, const char *complaint) {
    return pt_fail(copier->import->pool, "%s is broken or cut short (line %d: \"%.*s\" %s)",
                   copier->import->path, copier->line, word.length < 40 ? word.length : 40,
                   word.start, complaint);
}

// ---- Vertices

static bool copy_number(Copier *copier, Word word, float origin) {
    put(copier, " ", 1);
    char *number = copier->out;
    int sign_length = word.start[0] == '-' || word.start[0] == '+';
    put(copier, word.start, sign_length);
    if (word.start[sign_length] == '.' && word.length > sign_length + 1) {
        put(copier, "0", 1);
    }
    put(copier, word.start + sign_length, word.length - sign_length);
    *copier->out = '\0';
    char *comma = strchr(number, ','); // from an exporter that followed its user's locale
    if (comma) {
        *comma = '.';
    }
    char *end;
    double value = pt_strtod(number, &end);
    if (end != copier->out) {
        return fail_on_word(copier, word, "is not a number");
    }
    if (origin != 0) {
        copier->out = number + pt_snprintf(number, MOVED_LENGTH + 1, "%.9g", value - origin);
    }
    return true;
}

static bool copy_vertex(Copier *copier, Word keyword, List list) {
    PtVec3 origin = list == POSITIONS ? copier->import->origin : (PtVec3){0};
    const float origins[] = {origin.x, origin.y, origin.z};
    copier->counts[list]++;
    for (int i = 0; i < lists[list].kept_numbers; i++) {
        Word word = next_word(copier);
        if (word.length == 0 && i < lists[list].least_numbers) {
            return fail_on_word(copier, keyword, "has too few numbers");
        }
        if (!copy_number(copier, word.length > 0 ? word : (Word){"0", 1}, origins[i])) {
            return false;
        }
    }
    return true;
}

// ---- Faces

// Returns a bit for each list that the corner points into, or 0 if it is no corner.
static unsigned read_corner(Copier *copier, Word word) {
    unsigned form = 0;
    const char *at = word.start;
    for (List list = 0; list < LIST_COUNT && at < word.start + word.length; list++) {
        if (*at != '/') {
            char *end;
            long index = strtol(at, &end, 10);
            if (index == 0 || index < -copier->counts[list]) { // -1 is the latest so far
                return 0;
            }
            if (index > copier->highest[list]) {
                copier->highest[list] = index;
                copier->highest_lines[list] = copier->line;
            }
            form |= 1u << list;
            at = end;
        }
        at += *at == '/';
    }
    return at == word.start + word.length && (form & 1u << POSITIONS) ? form : 0;
}

static bool copy_face(Copier *copier, Word keyword) {
    unsigned first_form = 0;
    int count = 0;
    for (Word word = next_word(copier); word.length > 0; word = next_word(copier)) {
        unsigned form = read_corner(copier, word);
        first_form = count++ == 0 ? form : first_form;
        if (form == 0 || form != first_form) {
            return fail_on_word(copier, word,
                                form ? "is unlike the face's first corner" : "names no vertex");
        }
        put(copier, " ", 1);
        put(copier, word.start, word.length);
    }
    copier->face_count += count >= 3;
    // Some exporters write loose edges as faces, but they do finish the line.
    return count >= 3 || *copier->at || fail_on_word(copier, keyword, "has too few corners");
}

static bool check_faces(const Copier *copier) {
    const PtImport *import = copier->import;
    for (List list = 0; list < LIST_COUNT; list++) {
        // Some exporters write "1/1/1" even when they leave out all UVs or all normals.
        bool left_out = list != POSITIONS && copier->counts[list] == 0;
        if (copier->highest[list] > copier->counts[list] && !left_out) {
            return pt_fail(import->pool, "%s is broken (line %d: a face uses %s %ld of only %ld)",
                           import->path, copier->highest_lines[list], lists[list].keyword,
                           copier->highest[list], copier->counts[list]);
        }
    }
    return copier->face_count > 0 || pt_fail(import->pool, "%s has no triangles", import->path);
}

// ---- The whole text

static bool copy_statement(Copier *copier) {
    Word keyword = next_word(copier);
    if (is(keyword, "usemtl") || is(keyword, "mtllib") || is(keyword, "o") || is(keyword, "g")) {
        put(copier, keyword.start, strcspn(keyword.start, "\r\n"));
        return true;
    }
    if (is(keyword, "f")) {
        put(copier, keyword.start, keyword.length);
        return copy_face(copier, keyword);
    }
    for (List list = 0; list < LIST_COUNT; list++) {
        if (is(keyword, lists[list].keyword)) {
            put(copier, keyword.start, keyword.length);
            return copy_vertex(copier, keyword, list);
        }
    }
    return true; // comments, curves, lines and points: nothing that we draw
}

bool pt_import_tidy_obj(PtImport *import, PtFileContents *contents) {
    if (strlen(contents->bytes) + 1 < contents->size) {
        return pt_fail(import->pool, "%s is not OBJ text: it holds zero bytes", import->path);
    }
    // No line grows by more than "vt .5" does, to "vt 0.5 0" and a line break, unless it is moved:
    // then a digit and its space can become a whole number and its space.
    bool moves = pt_largest_component(import->origin) > 0;
    char *text = pt_alloc(import->scratch, contents->size + 1, moves ? MOVED_LENGTH / 2 + 1 : 2);
    Copier copier = {.import = import, .at = contents->bytes, .out = text, .line = 1};
    if (!text) {
        return false;
    }
    for (; *copier.at; copier.line++) {
        if (!copy_statement(&copier)) {
            return false;
        }
        put(&copier, "\n", 1);
        copier.at += strcspn(copier.at, "\r\n");
        copier.at += line_break_length(copier.at);
    }
    *contents = (PtFileContents){text, (size_t)(copier.out - text)};
    return check_faces(&copier);
}
