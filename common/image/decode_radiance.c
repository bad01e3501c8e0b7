// A Radiance HDR file is lines of text, an empty line, a line such as "-Y 360 +X 640", and then
// pixels of four bytes: red, green, blue and the exponent that they share.
//
// stb_image 2.27 is not used for it. Given a file that is cut short, it makes up the missing pixels
// or never returns.
#include "common/image/decode.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const uint8_t *next, *end;
} Reader;

typedef struct {
    long long width, height;
    PtRowOrder order;
    size_t size;
} Header;

static bool read_header(PtPool *pool, const PtEncoded *file, Header *header) {
    const char *text = (const char *)file->bytes;
    const char *gap = strstr(text, "\n\n");
    if (!gap) {
        return pt_fail(pool, "%s is broken or cut short: its header has no end", file->path);
    }
    const char *other_colors = strstr(text, "\nFORMAT=32-bit_rle_xyze");
    if (other_colors && other_colors < gap) {
        return pt_fail(pool, "%s holds XYZ colours, and only RGB is read", file->path);
    }
    const char *line = gap + 2;
    char *rest = NULL;
    header->order = line[0] == '-' ? PT_TOP_DOWN : PT_BOTTOM_UP;
    if (strncmp(line, "-Y ", 3) == 0 || strncmp(line, "+Y ", 3) == 0) {
        header->height = strtoll(line + 3, &rest, 10);
    }
    if (rest && strncmp(rest, " +X ", 4) == 0) {
        header->width = strtoll(rest + 4, &rest, 10);
        if (*rest == '\n') {
            header->size = (size_t)(rest + 1 - text);
            return pt_check_image_size(pool, file, header->width, header->height);
        }
    }
    return pt_fail(pool, "%s is broken, mirrored or turned: its size is not '-Y HEIGHT +X WIDTH'",
                   file->path);
}

// NULL if the file has fewer bytes left.
static const uint8_t *take(Reader *reader, int count) {
    if (reader->end - reader->next < count) {
        return NULL;
    }
    reader->next += count;
    return reader->next - count;
}

// Fills every fourth byte. A code above 128 repeats one byte, and any other counts plain bytes.
static bool unpack_channel(Reader *reader, uint8_t *channel, int width) {
    for (int x = 0; x < width;) {
        const uint8_t *code = take(reader, 1);
        if (!code) {
            return false;
        }
        bool repeats = *code > 128;
        int count = repeats ? *code - 128 : *code;
        const uint8_t *values = take(reader, repeats ? 1 : count);
        if (!values || count == 0 || count > width - x) {
            return false;
        }
        for (int i = 0; i < count; i++, x++) {
            channel[4 * x] = values[repeats ? 0 : i];
        }
    }
    return true;
}

// A packed row starts with 2, 2 and its width, and has one channel after another.
static bool read_row(Reader *reader, uint8_t *row, int width) {
    const uint8_t *start = take(reader, 4);
    if (!start) {
        return false;
    }
    if (width >= 8 && start[0] == 2 && start[1] == 2 && start[2] < 128) {
        bool ok = start[2] * 256 + start[3] == width;
        for (int channel = 0; ok && channel < 4; channel++) {
            ok = unpack_channel(reader, row + channel, width);
        }
        return ok;
    }
    if (!take(reader, 4 * (width - 1))) {
        return false;
    }
    memcpy(row, start, 4 * (size_t)width);
    return true;
}

// The exponent is stored 128 too high, and the other bytes are 256ths. An exponent of 0 is black.
static void convert_row(const uint8_t *row, float *pixels, int width) {
    for (int x = 0; x < width; x++) {
        int exponent = row[4 * x + 3];
        for (int k = 0; k < 3; k++) {
            pixels[3 * x + k] = exponent ? ldexpf(row[4 * x + k], exponent - 128 - 8) : 0;
        }
    }
}

PtPixels *pt_decode_radiance(PtPool *pool, PtEncoded *file) {
    Header header = {0};
    if (!read_header(pool, file, &header)) {
        return NULL;
    }
    int width = (int)header.width;
    int height = (int)header.height;
    Reader reader = {file->bytes + header.size, file->bytes + file->size};
    uint8_t *row = pt_alloc(pool, (size_t)width, 4);
    PtPixels *pixels = row ? pt_pixels_create(pool, width, height, 3, PT_FLOATS) : NULL;
    for (int i = 0; pixels && i < height; i++) {
        if (read_row(&reader, row, width)) {
            int y = header.order == PT_TOP_DOWN ? i : height - 1 - i;
            convert_row(row, (float *)pt_pixels_at(pixels, 0, y), width);
            pixels->is_linear = true;
        } else {
            pt_fail(pool, "%s is broken or cut short in row %d of %d", file->path, i + 1, height);
            pt_free(pixels);
            pixels = NULL;
        }
    }
    pt_free(row);
    return pixels;
}
