// PNG, JPEG, BMP, TGA and GIF, through stb_image, with the checks that it leaves out.
#include "common/base/pool.h"
#include "common/image/decode.h"
#include "common/image/stb.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

// Asks for 16 bits, because stbi_loadf() would cut them to 8 and apply a gamma. An 8-bit level n
// arrives as 257 n, and 257 n / 65535 is the same float as n / 255.
static PtImage *decode(PtPool *pool, const PtEncoded *file) {
    PtStbPicture picture;
    if (!pt_stb_decode(pool, file->bytes, file->size, file->path, PT_STB_16_BITS, &picture)) {
        return NULL;
    }
    const uint16_t *samples = picture.samples;
    size_t row_length = (size_t)picture.width * (size_t)picture.channels;
    PtImage *image = pt_image_create(pool, picture.width, picture.height, picture.channels);
    for (int y = 0; image && y < picture.height; y++) {
        float *row = pt_image_at(image, 0, picture.height - 1 - y);
        for (size_t i = 0; i < row_length; i++) {
            row[i] = (float)samples[y * row_length + i] / UINT16_MAX;
        }
    }
    free(picture.samples);
    return image;
}

static PtImage *check_size_and_decode(PtPool *pool, const PtEncoded *file, const char *kind) {
    int width = 0;
    int height = 0;
    if (!pt_stb_size(file->bytes, file->size, &width, &height)) {
        pt_fail(pool, "%s is broken or cut short, or not %s", file->path, kind);
        return NULL;
    }
    return pt_check_image_size(pool, file, width, height) ? decode(pool, file) : NULL;
}

PtImage *pt_decode_bmp(PtPool *pool, PtEncoded *file) {
    return check_size_and_decode(pool, file, "an uncompressed BMP");
}

PtImage *pt_decode_tga(PtPool *pool, PtEncoded *file) {
    PtImage *image = check_size_and_decode(pool, file, "a TGA");
    // stb_image heeds the bit for top to bottom, but not this one for right to left.
    enum { DESCRIPTOR = 17, RIGHT_TO_LEFT = 16, MIRRORED = 2 };
    return image && file->bytes[DESCRIPTOR] & RIGHT_TO_LEFT
               ? pt_image_upright(pool, image, MIRRORED)
               : image;
}

// ---- JPEG

// Segments are 0xFF, a marker, and a length that counts itself. Exif is in one of those marked
// APP1.
static int jpeg_orientation(const PtEncoded *file) {
    enum { APP1 = 0xE1, START_OF_SCAN = 0xDA };
    const uint8_t *end = file->bytes + file->size;
    for (const uint8_t *at = file->bytes + 2; end - at > 4 && at[0] == 0xFF;) {
        ptrdiff_t length = at[1] == 0xFF ? -1 : at[2] << 8 | at[3]; // 0xFF may be repeated
        if (at[1] == START_OF_SCAN || length > end - at - 2) {
            break;
        }
        if (at[1] == APP1 && length > 8 && memcmp(at + 4, "Exif\0", 6) == 0) {
            return pt_exif_orientation(at + 4, (size_t)length - 2);
        }
        at += 2 + length;
    }
    return PT_UPRIGHT;
}

PtImage *pt_decode_jpeg(PtPool *pool, PtEncoded *file) {
    PtImage *stored = check_size_and_decode(pool, file, "an 8-bit baseline or progressive JPEG");
    return pt_image_upright(pool, stored, jpeg_orientation(file));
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

PtImage *pt_decode_gif(PtPool *pool, PtEncoded *file) {
    PtImage *image = check_size_and_decode(pool, file, "a GIF");
    file->frame_count = image ? count_gif_frames(file) : 1;
    return image;
}

// ---- PNG

static uint32_t read_big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

// libexif expects the word that comes before the data in a JPEG.
static int png_orientation(PtPool *pool, const uint8_t *data, size_t length) {
    const char word[] = "Exif\0";
    uint8_t *exif = pt_alloc(pool, sizeof word + length, 1);
    if (!exif) {
        return PT_UPRIGHT;
    }
    memcpy(exif, word, sizeof word);
    memcpy(exif + sizeof word, data, length);
    int orientation = pt_exif_orientation(exif, sizeof word + length);
    pt_free(exif);
    return orientation;
}

// stb_image ignores checksums, so a damaged file would pass for a different picture. It also skips
// an animation's later frames, each of which has a chunk "fcTL". A chunk is its data's length, its
// type, the data, and a checksum of type and data.
static bool read_chunks(PtPool *pool, PtEncoded *file, int *orientation) {
    enum { SIGNATURE_SIZE = 8, WRAPPING_SIZE = 12 };
    bool has_pixels = false;
    for (size_t offset = SIGNATURE_SIZE; offset + WRAPPING_SIZE <= file->size;) {
        size_t length = read_big_endian(file->bytes + offset);
        const uint8_t *type = file->bytes + offset + 4;
        const uint8_t *data = type + 4;
        if (length > file->size - offset - WRAPPING_SIZE) {
            break;
        }
        if (crc32_z(0, type, 4 + length) != read_big_endian(data + length)) {
            return pt_fail(pool, "%s is broken: the chunk at byte %zu fails its checksum",
                           file->path, offset);
        }
        if (memcmp(type, "IHDR", 4) == 0 && length >= 8 &&
            !pt_check_image_size(pool, file, read_big_endian(data), read_big_endian(data + 4))) {
            return false;
        }
        if (memcmp(type, "eXIf", 4) == 0) {
            *orientation = png_orientation(pool, data, length);
        }
        has_pixels |= memcmp(type, "IDAT", 4) == 0;
        file->frame_count += has_pixels && memcmp(type, "fcTL", 4) == 0;
        if (memcmp(type, "IEND", 4) == 0) {
            return !pt_is_out_of_memory(pool);
        }
        offset += WRAPPING_SIZE + length;
    }
    return pt_fail(pool, "%s is broken or cut short: it ends before its last chunk", file->path);
}

PtImage *pt_decode_png(PtPool *pool, PtEncoded *file) {
    int orientation = PT_UPRIGHT;
    PtImage *stored = read_chunks(pool, file, &orientation) ? decode(pool, file) : NULL;
    return pt_image_upright(pool, stored, orientation);
}
