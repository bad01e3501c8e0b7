// TIFF, through libtiff. Plain grey and RGB are copied at their full depth. libtiff turns all other
// kinds, such as palettes, CMYK and YCbCr, into 8-bit RGBA.
#include "common/base/c_locale.h"
#include "common/image/decode.h"

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <tiffio.h>

// ---- A file in memory

typedef struct {
    const PtEncoded *file;
    toff_t offset;
} Stream;

static tmsize_t read_bytes(thandle_t handle, void *bytes, tmsize_t wanted) {
    Stream *stream = handle;
    toff_t left = stream->offset < stream->file->size ? stream->file->size - stream->offset : 0;
    size_t count = (toff_t)wanted < left ? (size_t)wanted : (size_t)left;
    memcpy(bytes, stream->file->bytes + (count ? stream->offset : 0), count);
    stream->offset += count;
    return (tmsize_t)count;
}

static toff_t seek(thandle_t handle, toff_t offset, int whence) {
    Stream *stream = handle;
    return stream->offset = offset + (whence == SEEK_CUR   ? stream->offset
                                      : whence == SEEK_END ? stream->file->size
                                                           : 0);
}

static toff_t size_of(thandle_t handle) {
    return ((Stream *)handle)->file->size;
}

static int close_nothing(thandle_t handle) {
    (void)handle;
    return 0;
}

// ---- Pixels

// libtiff has one error handler for the whole program, which is ours only while this is held.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static char first_error[200];

static void keep_error(const char *module, const char *format, va_list arguments) {
    (void)module;
    if (!first_error[0]) {
        pt_vsnprintf(first_error, sizeof first_error, format, arguments);
        first_error[strcspn(first_error, "\r\n")] = '\0';
    }
}

static int short_field(TIFF *tiff, uint32_t tag) {
    uint16_t value = 0;
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

static uint32_t long_field(TIFF *tiff, uint32_t tag) {
    uint32_t value = 0;
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

static float from_half(const uint8_t *bytes) {
    uint16_t bits;
    memcpy(&bits, bytes, sizeof bits);
    int exponent = bits >> 10 & 31;
    float fraction = (float)(bits & 1023);
    float size = exponent == 31 ? (fraction > 0 ? NAN : INFINITY)
                 : exponent     ? ldexpf(1024 + fraction, exponent - 25)
                                : ldexpf(fraction, -24);
    return bits >> 15 ? -size : size;
}

// A tile or a strip, with all of the channels or with one.
typedef struct {
    uint8_t *samples;
    int x, y, width, height, first_channel, channel_count, sample_size;
} Block;

static void copy_block(PtPixels *pixels, const Block *block) {
    for (int y = 0; y < block->height && block->y + y < pixels->height; y++) {
        const uint8_t *from =
            block->samples + (size_t)y * block->width * block->channel_count * block->sample_size;
        for (int x = 0; x < block->width && block->x + x < pixels->width; x++) {
            uint8_t *to = pt_pixels_at(pixels, block->x + x, block->y + y) +
                          block->first_channel * pixels->type;
            for (int k = 0; k < block->channel_count;
                 k++, from += block->sample_size, to += pixels->type) {
                bool is_half = block->sample_size < (int)pixels->type;
                memcpy(to, is_half ? (const void *)&(float){from_half(from)} : from, pixels->type);
            }
        }
    }
}

static bool read_blocks(PtPool *pool, TIFF *tiff, PtPixels *pixels) {
    bool is_tiled = TIFFIsTiled(tiff);
    uint32_t width = is_tiled ? long_field(tiff, TIFFTAG_TILEWIDTH) : (uint32_t)pixels->width;
    uint32_t height = long_field(tiff, is_tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP);
    height = !is_tiled && height > (uint32_t)pixels->height ? (uint32_t)pixels->height : height;
    if (width - 1 >= PT_MAX_IMAGE_SIZE || height - 1 >= PT_MAX_IMAGE_SIZE) {
        return false;
    }
    Block block = {.width = (int)width,
                   .height = (int)height,
                   .channel_count = short_field(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE
                                        ? 1
                                        : pixels->channels,
                   .sample_size = short_field(tiff, TIFFTAG_BITSPERSAMPLE) / 8};
    tmsize_t size = (tmsize_t)width * height * block.channel_count * block.sample_size;
    bool ok = (block.samples = pt_alloc(pool, (size_t)size, 1)) != NULL;
    for (uint32_t number = 0; block.first_channel < pixels->channels;
         block.first_channel += block.channel_count) {
        for (block.y = 0; block.y < pixels->height; block.y += block.height) {
            for (block.x = 0; ok && block.x < pixels->width; block.x += block.width) {
                ok = (is_tiled ? TIFFReadEncodedTile
                               : TIFFReadEncodedStrip)(tiff, number++, block.samples, size) > 0;
                copy_block(pixels, &block);
            }
        }
    }
    pt_free(block.samples);
    return ok;
}

// Asked for the file's own orientation, it leaves the rows as they are stored. Red is a word's
// lowest byte.
static bool read_as_rgba(TIFF *tiff, PtPixels *pixels, int orientation) {
    uint32_t *words = (uint32_t *)pixels->top_row;
    bool ok = TIFFReadRGBAImageOriented(tiff, (uint32_t)pixels->width, (uint32_t)pixels->height,
                                        words, orientation, 1);
    for (size_t i = 0; ok && i < (size_t)pixels->width * (size_t)pixels->height; i++) {
        uint32_t word = words[i];
        memcpy(&words[i],
               (uint8_t[]){TIFFGetR(word), TIFFGetG(word), TIFFGetB(word), TIFFGetA(word)}, 4);
    }
    pixels->is_premultiplied = true;
    return ok;
}

static PtPixels *read_page(PtPool *pool, PtEncoded *file, TIFF *tiff) {
    uint32_t width = long_field(tiff, TIFFTAG_IMAGEWIDTH);
    uint32_t height = long_field(tiff, TIFFTAG_IMAGELENGTH);
    int channels = short_field(tiff, TIFFTAG_SAMPLESPERPIXEL);
    int bits = short_field(tiff, TIFFTAG_BITSPERSAMPLE);
    int kind = short_field(tiff, TIFFTAG_PHOTOMETRIC);
    int format = short_field(tiff, TIFFTAG_SAMPLEFORMAT);
    int color_count = kind == PHOTOMETRIC_RGB ? 3 : kind == PHOTOMETRIC_MINISBLACK ? 1 : 0;
    bool is_float = format == SAMPLEFORMAT_IEEEFP;
    bool is_plain = color_count > 0 && channels >= color_count && channels <= color_count + 1 &&
                    (bits == 16 || bits == (is_float ? 32 : 8));
    if (long_field(tiff, TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE) {
        pt_fail(pool, "%s begins with a thumbnail, as a camera's raw file does: convert it to PNG",
                file->path);
        return NULL;
    }
    if (format == SAMPLEFORMAT_INT ||
        (!is_plain && (bits > 8 || channels > (color_count ? color_count + 1 : 4)))) {
        pt_fail(pool,
                "%s is a kind of TIFF that is not read (%d channels of %d bits): convert it to PNG",
                file->path, channels, bits);
        return NULL;
    }
    PtPixels *pixels =
        pt_check_image_size(pool, file, width, height)
            ? pt_pixels_create(pool, (int)width, (int)height, is_plain ? channels : 4,
                               is_float                 ? PT_FLOATS
                               : is_plain && bits == 16 ? PT_16_BITS
                                                        : PT_8_BITS)
            : NULL;
    if (!pixels) {
        return NULL;
    }
    uint16_t extra_count = 0;
    const uint16_t *extras = NULL;
    TIFFGetFieldDefaulted(tiff, TIFFTAG_EXTRASAMPLES, &extra_count, &extras);
    pixels->is_premultiplied = extra_count > 0 && extras[0] == EXTRASAMPLE_ASSOCALPHA;
    pixels->is_linear = is_float;
    file->orientation = short_field(tiff, TIFFTAG_ORIENTATION);
    if (!(is_plain ? read_blocks(pool, tiff, pixels)
                   : read_as_rgba(tiff, pixels, file->orientation))) {
        pt_free(pixels);
        return NULL;
    }
    while (TIFFReadDirectory(tiff)) {
        file->frame_count += !(long_field(tiff, TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE);
    }
    return pixels;
}

PtPixels *pt_decode_tiff(PtPool *pool, PtEncoded *file) {
    pthread_mutex_lock(&lock);
    first_error[0] = '\0';
    TIFFErrorHandler on_error = TIFFSetErrorHandler(keep_error);
    TIFFErrorHandler on_warning = TIFFSetWarningHandler(NULL);
    Stream stream = {.file = file};
    TIFF *tiff = TIFFClientOpen("it", "rm", &stream, read_bytes, read_bytes, seek, close_nothing,
                                size_of, NULL, NULL);
    PtPixels *pixels = tiff ? read_page(pool, file, tiff) : NULL;
    if (tiff) {
        TIFFClose(tiff);
    }
    if (!pixels) {
        pt_fail(pool, "%s is broken or cut short (%s)", file->path,
                first_error[0] ? first_error : "bad data");
    }
    TIFFSetWarningHandler(on_warning);
    TIFFSetErrorHandler(on_error);
    pthread_mutex_unlock(&lock);
    return pixels;
}
