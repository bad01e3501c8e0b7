// PNG, through libpng, which unpacks each row straight into its place.
#include "common/base/pool.h"
#include "common/image/decode.h"

#include <png.h>
#include <string.h>
#include <zlib.h>

// The chunks are walked first, as libpng stops at the first frame of an animation, each of which
// has a chunk "fcTL". A chunk is its data's length, its type, the data, and a checksum of type and
// data.
static bool read_chunks(PtPool *pool, PtEncoded *file) {
    enum { SIGNATURE_SIZE = 8, WRAPPING_SIZE = 12 };
    bool has_pixels = false;
    for (size_t offset = SIGNATURE_SIZE; offset + WRAPPING_SIZE <= file->size;) {
        size_t length = png_get_uint_32(file->bytes + offset);
        const uint8_t *type = file->bytes + offset + 4;
        const uint8_t *data = type + 4;
        if (length > file->size - offset - WRAPPING_SIZE) {
            break;
        }
        if (crc32_z(0, type, 4 + length) != png_get_uint_32(data + length)) {
            return pt_fail(pool, "%s is broken: the chunk at byte %zu fails its checksum",
                           file->path, offset);
        }
        if (memcmp(type, "IHDR", 4) == 0 && length >= 8 &&
            !pt_check_image_size(pool, file, png_get_uint_32(data), png_get_uint_32(data + 4))) {
            return false;
        }
        if (memcmp(type, "eXIf", 4) == 0) {
            file->orientation = pt_exif_orientation(pool, data, length);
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

typedef struct {
    PtPool *pool;
    const PtEncoded *file;
    size_t offset;
    PtPixels *pixels;
} Reader;

static void read_bytes(png_structp png, png_bytep bytes, size_t size) {
    Reader *reader = png_get_io_ptr(png);
    if (size > reader->file->size - reader->offset) {
        png_error(png, "it ends too soon");
    }
    memcpy(bytes, reader->file->bytes + reader->offset, size);
    reader->offset += size;
}

static void fail(png_structp png, png_const_charp cause) {
    const Reader *reader = png_get_error_ptr(png);
    pt_fail(reader->pool, "%s is broken or cut short (%s)", reader->file->path, cause);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp warning) {
    (void)png, (void)warning;
}

// Expanding looks a palette up, and turns a transparent colour into alpha.
static void read_pixels(png_structp png, png_infop info, Reader *reader) {
    png_set_read_fn(png, reader, read_bytes);
    png_set_crc_action(png, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    png_set_expand(png);
    if (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__) {
        png_set_swap(png);
    }
    int pass_count = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    PtPixels *pixels = reader->pixels = pt_pixels_create(
        reader->pool, (int)png_get_image_width(png, info), (int)png_get_image_height(png, info),
        png_get_channels(png, info), png_get_bit_depth(png, info) == 16 ? PT_16_BITS : PT_8_BITS);
    for (int row = 0; pixels && row < pass_count * pixels->height; row++) {
        png_read_row(png, pt_pixels_at(pixels, 0, row % pixels->height), NULL);
    }
}

static bool try_to_read(png_structp png, png_infop info, Reader *reader) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    read_pixels(png, info, reader);
    return true;
}

PtPixels *pt_decode_png(PtPool *pool, PtEncoded *file) {
    if (!read_chunks(pool, file)) {
        return NULL;
    }
    Reader reader = {pool, .file = file};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, fail, ignore_warning);
    png_infop info = png_create_info_struct(png);
    bool ok = info ? try_to_read(png, info, &reader)
                   : pt_fail(pool, "out of memory while reading %s", file->path);
    png_destroy_read_struct(&png, &info, NULL);
    if (!ok) {
        pt_free(reader.pixels);
    }
    return ok ? reader.pixels : NULL;
}
