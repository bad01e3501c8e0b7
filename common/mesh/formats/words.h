// Reads text a word at a time, and binary numbers, for the mesh formats.
#ifndef PT_FORMATS_WORDS_H
#define PT_FORMATS_WORDS_H

#include "common/mesh/import/file_scene.h"

typedef struct PtWord {
    const char *start;
    int length;
} PtWord;

// A place in a text that ends with a zero.
typedef struct PtWords {
    PtFileScene *scene;
    const char *path; // for messages
    const char *at;
    int line;
} PtWords;

// Has no length at the end of a line or at a comment. A backslash joins the next line to this one.
PtWord pt_next_word(PtWords *words);

// The rest of the line without its outer spaces, as a name. NULL when out of memory.
const char *pt_rest_of_line(PtWords *words);

// False at the end of the text.
bool pt_next_line(PtWords *words);

// The next word, on whichever line it is. It has no length at the end of the text.
PtWord pt_next_word_anywhere(PtWords *words);

// In any letter case. `text` is in lower case.
bool pt_word_is(PtWord word, const char *text);

// It may have a decimal comma, from an exporter that followed its user's locale.
bool pt_word_number(PtWord word, double *number);

// Fails with the line, the word, and `complaint`.
bool pt_fail_on_word(const PtWords *words, PtWord word, const char *complaint);

// ---- Binary

typedef enum PtNumberKind { PT_UNSIGNED, PT_SIGNED, PT_FLOATING } PtNumberKind;

typedef struct PtNumberType {
    PtNumberKind kind;
    int size; // 1, 2, 4 or 8 bytes
} PtNumberType;

uint64_t pt_read_unsigned(const void *bytes, int size, bool big_endian);
double pt_read_number(const void *bytes, PtNumberType type, bool big_endian);

// Whether it is a whole number from 0 to `count` - 1.
static inline bool pt_is_index(double number, size_t count) {
    return number >= 0 && number < (double)count && number == (double)(size_t)number;
}

// Passes over whatever is not of its alphabet. The result is followed by a zero.
uint8_t *pt_decode_base64(PtPool *pool, const char *text, size_t length, size_t *size);

#endif
