// JPEG, BMP, TGA and GIF, through stb_image, with the checks that it leaves out.
#include "common/image/decode.h"
#include "common/image/stb.h"

#include <stdlib.h>
#include <string.h>

static PtPixels *decode(PtPool *pool, const PtEncoded *file) {
    PtStbPicture picture;
    if (!pt_stb_decode(pool, file->bytes, file->size, file->path, &picture)) {
        return NULL;
    }
    PtPixels *pixels =
        pt_pixels_create(pool, picture.width, picture.height, picture.channels, PT_8_BITS);
    if (pixels) {
        memcpy(pixels->top_row, picture.samples, (size_t)pixels->row_step * (size_t)pixels->height);
    }
    free(picture.samples);
    return pixels;
}

static PtPixels *check_size_and_decode(PtPool *pool, const PtEncoded *file, const char *kind) {
    int width = 0;
    int height = 0;
    if (!pt_stb_size(file->bytes, file->size, &width, &height)) {
        pt_fail(pool, "%s is broken or cut short, or not %s", file->path, kind);
        return NULL;
    }
    return pt_check_image_size(pool, file, width, height) ? decode(pool, file) : NULL;
}

PtPixels *pt_decode_bmp(PtPool *pool, PtEncoded *file) {
    return check_size_and_decode(pool, file, "an uncompressed BMP");
}

PtPixels *pt_decode_tga(PtPool *pool, PtEncoded *file) {
    PtPixels *pixels = check_size_and_decode(pool, file, "a TGA");
    // stb_image heeds the bit for top to bottom, but not this one for right to left.
    enum { DESCRIPTOR = 17, RIGHT_TO_LEFT = 16, MIRRORED = 2 };
    file->orientation = pixels && file->bytes[DESCRIPTOR] & RIGHT_TO_LEFT ? MIRRORED : PT_UPRIGHT;
    return pixels;
}

// ---- JPEG

// Segments are 0xFF, a marker, and a length that counts itself. Exif is in one of those marked
// APP1.
static int jpeg_orientation(PtPool *pool, const PtEncoded *file) {
    enum { APP1 = 0xE1, START_OF_SCAN = 0xDA };
    const uint8_t *end = file->bytes + file->size;
    for (const uint8_t *at = file->bytes + 2; end - at > 4 && at[0] == 0xFF;) {
        ptrdiff_t length = at[1] == 0xFF ? -1 : at[2] << 8 | at[3]; // 0xFF may be repeated
        if (at[1] == START_OF_SCAN || length > end - at - 2) {
            break;
        }
        if (at[1] == APP1 && length > 8 && memcmp(at + 4, "Exif\0", 6) == 0) {
            return pt_exif_orientation(pool, at + 4, (size_t)length - 2);
        }
        at += 2 + length;
    }
    return PT_UPRIGHT;
}

PtPixels *pt_decode_jpeg(PtPool *pool, PtEncoded *file) {
    file->orientation = jpeg_orientation(pool, file);
    return check_size_and_decode(pool, file, "an 8-bit baseline or progressive JPEG");
}

// ---- GIF

// A colour table follows, if the flags' top bit is set.
static size_t gif_table_size(uint8_t flags) {
    return flags & 0x80 ? (size_t)3 << ((flags & 7) + 1) : 0;
}

// After the header come frames (',') and extensions ('!'). Each ends in a run of blocks, which are
// a length and that many bytes, up to one of length 0.
static int count_gif_frames(const PtEncoded *file) {
    enum { HEADER_SIZE = 13, FRAME_HEADER_SIZE = 10 };
    const uint8_t *bytes = file->bytes;
    int count = 0;
    size_t at = HEADER_SIZE + gif_table_size(bytes[10]);
    while (at < file->size && (bytes[at] == ',' || bytes[at] == '!')) {
        count += bytes[at] == ',';
        bool is_frame = bytes[at] == ',' && at + FRAME_HEADER_SIZE < file->size;
        at += is_frame ? FRAME_HEADER_SIZE + gif_table_size(bytes[at + 9]) + 1 : 2;
        while (at < file->size && bytes[at] > 0) {
            at += 1 + (size_t)bytes[at];
        }
        at++;
    }
    return count;
}

PtPixels *pt_decode_gif(PtPool *pool, PtEncoded *file) {
    PtPixels *pixels = check_size_and_decode(pool, file, "a GIF");
    file->frame_count = pixels ? count_gif_frames(file) : 1;
    return pixels;
}
