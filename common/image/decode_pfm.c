// A Portable Float Map is "PF" (RGB) or "Pf" (grey), a width, a height and a scale, as text; then
// one white-space character; then floats, from the bottom row up.
#include "common/image/decode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    long long width, height;
    int channels;
    bool is_little_endian;
    size_t size;
} Header;

// Only the scale's sign is used: it gives the byte order. strtod() is avoided, because in a program
// that has set a locale it may expect a decimal comma.
static bool read_header(PtPool *pool, const PtEncoded *file, Header *header) {
    const char *text = (const char *)file->bytes;
    char *after_size = NULL;
    header->channels = text[1] == 'F' ? 3 : 1;
    header->width = strtoll(text + 2, &after_size, 10);
    header->height = strtoll(after_size, &after_size, 10);
    const char *scale = after_size + strspn(after_size, " \t\r\n");
    const char *end = scale + strspn(scale, "+-.0123456789eE");
    bool is_zero = scale + strcspn(scale, "123456789eE") >= end;
    if (scale == after_size || is_zero || !isspace((unsigned char)*end)) {
        return pt_fail(pool,
                       "%s is broken or cut short: its header needs a width, a height and a "
                       "scale other than 0",
                       file->path);
    }
    header->is_little_endian = *scale == '-';
    header->size = (size_t)(end + 1 - text);
    return pt_check_image_size(pool, file, header->width, header->height);
}

// Spare bytes are refused too: after a CR LF, every float would be read one byte out of step.
static bool check_length(PtPool *pool, const PtEncoded *file, const Header *header) {
    size_t needed = (size_t)(header->width * header->height) * header->channels * sizeof(float);
    size_t present = file->size - header->size;
    if (present > needed && memcmp(file->bytes + header->size - 1, "\r\n", 2) == 0) {
        return pt_fail(pool, "%s is broken: its header ends in CR LF; write it in binary mode",
                       file->path);
    }
    return present == needed ||
           pt_fail(pool, "%s is %s: %lldx%lld pixels take %zu bytes, and it has %zu", file->path,
                   present < needed ? "cut short" : "broken", header->width, header->height, needed,
                   present);
}

PtPixels *pt_decode_pfm(PtPool *pool, PtEncoded *file) {
    Header header = {0};
    if (!read_header(pool, file, &header) || !check_length(pool, file, &header)) {
        return NULL;
    }
    PtPixels *pixels =
        pt_pixels_create(pool, (int)header.width, (int)header.height, header.channels, PT_FLOATS);
    const uint8_t *bytes = file->bytes + header.size;
    for (int y = pixels ? pixels->height - 1 : -1; y >= 0; y--) {
        for (ptrdiff_t i = 0; i < pixels->row_step; i += sizeof(float), bytes += sizeof(float)) {
            uint32_t bits = 0;
            for (int k = 0; k < 4; k++) {
                bits = bits << 8 | bytes[header.is_little_endian ? 3 - k : k];
            }
            memcpy(pt_pixels_at(pixels, 0, y) + i, &bits, sizeof bits);
        }
    }
    return pixels;
}
