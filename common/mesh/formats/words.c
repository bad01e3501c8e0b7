#include "common/mesh/formats/words.h"

#include "common/base/c_locale.h"

#include <string.h>

#define SPACES " \t\f\v"

static int line_break_length(const char *text) {
    return text[0] == '\r' && text[1] == '\n' ? 2 : text[0] == '\r' || text[0] == '\n';
}

static bool joins_lines(const char *text) {
    return text[0] == '\\' && line_break_length(text + 1) > 0;
}

PtWord pt_next_word(PtWords *words) {
    words->at += strspn(words->at, SPACES);
    while (joins_lines(words->at)) {
        words->at += 1 + line_break_length(words->at + 1);
        words->at += strspn(words->at, SPACES);
        words->line++;
    }
    PtWord word = {words->at, *words->at == '#' ? 0 : (int)strcspn(words->at, SPACES "\r\n")};
    word.length -= word.length > 0 && joins_lines(word.start + word.length - 1);
    words->at += word.length;
    return word;
}

const char *pt_rest_of_line(PtWords *words) {
    const char *start = words->at + strspn(words->at, SPACES);
    const char *end = words->at = start + strcspn(start, "\r\n");
    while (end > start && strchr(SPACES, end[-1])) {
        end--;
    }
    bool is_quoted = end - start >= 2 && *start == '"' && end[-1] == '"';
    return pt_format(words->scene->pool, "%.*s", (int)(end - start) - 2 * is_quoted,
                     start + is_quoted);
}

bool pt_next_line(PtWords *words) {
    words->at += strcspn(words->at, "\r\n");
    words->line += *words->at != '\0';
    words->at += line_break_length(words->at);
    return *words->at != '\0';
}

PtWord pt_next_word_anywhere(PtWords *words) {
    PtWord word = pt_next_word(words);
    while (word.length == 0 && pt_next_line(words)) {
        word = pt_next_word(words);
    }
    return word;
}

bool pt_word_is(PtWord word, const char *text) {
    for (int i = 0; i < word.length; i++) {
        char letter = word.start[i];
        if ((letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter) != text[i]) {
            return false;
        }
    }
    return text[word.length] == '\0';
}

bool pt_word_number(PtWord word, double *number) {
    char digits[400]; // as many as "%f" gives the largest double
    if (word.length == 0 || word.length >= (int)sizeof digits) {
        return false;
    }
    for (int i = 0; i < word.length; i++) {
        digits[i] = word.start[i] == ',' ? '.' : word.start[i];
    }
    digits[word.length] = '\0';
    char *end;
    *number = pt_strtod(digits, &end);
    return *end == '\0';
}

bool pt_fail_on_word(const PtWords *words, PtWord word, const char *complaint) {
    return pt_fail(words->scene->pool, "%s is broken or cut short (line %d: \"%.*s\" %s)",
                   words->path, words->line, word.length < 40 ? word.length : 40, word.start,
                   complaint);
}

uint64_t pt_read_unsigned(const void *bytes, int size, bool big_endian) {
    uint64_t value = 0;
    for (int i = 0; i < size; i++) {
        value = value << 8u | ((const uint8_t *)bytes)[big_endian ? i : size - 1 - i];
    }
    return value;
}

double pt_read_number(const void *bytes, PtNumberType type, bool big_endian) {
    uint64_t bits = pt_read_unsigned(bytes, type.size, big_endian);
    if (type.kind == PT_FLOATING && type.size == 4) {
        float value;
        memcpy(&value, &(uint32_t){(uint32_t)bits}, sizeof value);
        return value;
    }
    if (type.kind == PT_FLOATING) {
        double value;
        memcpy(&value, &bits, sizeof value);
        return value;
    }
    uint64_t sign = (uint64_t)1 << (8 * type.size - 1);
    return type.kind == PT_SIGNED && bits & sign ? -(double)((~bits & (sign - 1)) + 1)
                                                 : (double)bits;
}

uint8_t *pt_decode_base64(PtPool *pool, const char *text, size_t length, size_t *size) {
    const char *alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {0}; // each one more than it stands for
    for (int i = 0; i < 64; i++) {
        values[(uint8_t)alphabet[i]] = (uint8_t)(i + 1);
    }
    uint8_t *bytes = pt_alloc(pool, length / 4 * 3 + 4, 1);
    unsigned bits = 0;
    int bit_count = 0;
    *size = 0;
    for (size_t i = 0; bytes && i < length; i++) {
        unsigned value = values[(uint8_t)text[i]];
        bits = value ? bits << 6u | (value - 1) : bits;
        bit_count = text[i] == '=' ? 0 : bit_count + (value ? 6 : 0);
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[(*size)++] = (uint8_t)(bits >> bit_count);
        }
    }
    return bytes;
}
