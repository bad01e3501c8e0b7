// OpenEXR, through ffmpeg, which has all of its ways to compress. The header is read here, to tell
// what to ask for.
#include "common/base/c_locale.h"
#include "common/base/child.h"
#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/image/decode.h"

#include <string.h>
#include <unistd.h>

enum { PATIENCE_S = 60 };
enum { TILED = 0x02, DEEP = 0x08, MULTI_PART = 0x10 }; // in the sixth byte

typedef struct {
    long long width, height;
    char channels[8]; // those of "ABGRY" that it has, in that order
    size_t size;
} Header;

static int32_t read_int(const uint8_t *bytes) {
    return (int32_t)(bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24);
}

// Each is a name, and 16 bytes that begin with its type, where 0 means whole numbers.
static void read_channels(const uint8_t *at, const uint8_t *end, Header *header, PtEncoded *file) {
    for (size_t count = 0; at < end && *at; at += 16) {
        const char *name = (const char *)at;
        at += strlen(name) + 1;
        if (!name[1] && strchr("ABGRY", *name) && count < 5 && end - at >= 16 && *at != 0) {
            header->channels[count++] = *name;
        } else {
            file->has_more_channels = true;
        }
        if (end - at < 16) {
            break;
        }
    }
}

// After 8 bytes come attributes, each a name, a type, a size and a value, and then a zero.
static bool read_header(PtEncoded *file, Header *header) {
    const uint8_t *end = file->bytes + file->size;
    const uint8_t *at = file->size > 8 ? file->bytes + 8 : end;
    while (at < end && *at) {
        const char *name = (const char *)at;
        for (int i = 0; i < 2 && at < end; i++) {
            at += strnlen((const char *)at, (size_t)(end - at) - 1) + 1;
        }
        int32_t size = end - at < 4 ? -1 : read_int(at);
        if (size < 0 || size >= end - at - 4) {
            return false;
        }
        at += 4;
        if (strcmp(name, "displayWindow") == 0 && size == 16) {
            header->width = 1LL + read_int(at + 8) - read_int(at);
            header->height = 1LL + read_int(at + 12) - read_int(at + 4);
        } else if (strcmp(name, "channels") == 0) {
            read_channels(at, at + size, header, file);
        }
        at += size;
    }
    header->size = (size_t)(at - file->bytes) + 1;
    return at < end;
}

// ffmpeg gives black for what is missing, and says nothing. Between the header and the first chunk
// is a table of where each starts, and a chunk begins with its place in the picture and its size.
static bool has_every_chunk(const PtEncoded *file, const Header *header) {
    size_t prefix = file->bytes[5] & TILED ? 20 : 8;
    size_t first = file->size;
    for (size_t at = header->size; at < first; at += 8) {
        if (file->size - at < 8 || read_int(file->bytes + at + 4) != 0) {
            return false;
        }
        size_t start = (uint32_t)read_int(file->bytes + at);
        if (start < at + 8 || start + prefix > file->size ||
            (uint32_t)read_int(file->bytes + start + prefix - 4) > file->size - start - prefix) {
            return false;
        }
        first = start < first ? start : first;
    }
    return first < file->size;
}

static PtChild *start_ffmpeg(PtPool *pool, const PtEncoded *file, const char *pixel_format) {
    int copy = pt_temporary_file(pool);
    char path[32];
    pt_snprintf(path, sizeof path, "/dev/fd/%d", copy);
    const char *const arguments[] = {
        "ffmpeg",     "-loglevel", "error",    "-xerror",     "-f",
        "image2pipe", "-c:v",      "exr",      "-frame_size", pt_format(pool, "%zu", file->size),
        "-i",         "pipe:0",    "-pix_fmt", pixel_format,  "-f",
        "rawvideo",   "pipe:1",    NULL};
    bool is_copied = copy >= 0 && pwrite(copy, file->bytes, file->size, 0) == (ssize_t)file->size;
    PtChild *child = is_copied && !pt_error(pool) ? pt_child_start(pool, arguments, path) : NULL;
    if (!is_copied) {
        pt_fail(pool, "there is no room for a temporary copy of %s", file->path);
    } else if (!child) {
        pt_fail_within(pool, "%s is OpenEXR, which needs ffmpeg (on Debian, apt install ffmpeg)",
                       file->path);
    }
    if (copy >= 0) {
        close(copy);
    }
    return child;
}

// They come a plane at a time: green, blue, red, and then any alpha.
static bool read_planes(PtPool *pool, const PtEncoded *file, PtPixels *pixels) {
    const char *format = pixels->channels == 1   ? "grayf32"
                         : pixels->channels == 3 ? "gbrpf32"
                                                 : "gbrapf32";
    PtChild *child = start_ffmpeg(pool, file, format);
    size_t row_size = (size_t)pixels->width * sizeof(float);
    float *row = child ? pt_alloc(pool, row_size, 1) : NULL;
    bool ok = row != NULL;
    for (int i = 0; ok && i < pixels->channels * pixels->height; i++) {
        int plane = i / pixels->height;
        int channel = pixels->channels == 1 || plane == 3 ? plane : (plane + 1) % 3;
        ok = pt_child_read(child, row, row_size, PATIENCE_S) == row_size;
        for (int x = 0; ok && x < pixels->width; x++) {
            ((float *)pt_pixels_at(pixels, x, i % pixels->height))[channel] = row[x];
        }
    }
    return row &&
           ((pt_child_finish(child, PATIENCE_S) && ok && !*pt_child_complaints(child)) ||
            pt_fail(pool, "%s is broken or cut short, or of a kind that ffmpeg cannot read (%s)",
                    file->path, pt_child_last_words(pool, child)));
}

PtPixels *pt_decode_exr(PtPool *pool, PtEncoded *file) {
    Header header = {0};
    if (!read_header(file, &header)) {
        pt_fail(pool, "%s is broken or cut short: its header has no end", file->path);
        return NULL;
    }
    if (file->bytes[5] & (DEEP | MULTI_PART)) {
        pt_fail(pool, "%s is deep, or has several parts: save one flat layer of it", file->path);
        return NULL;
    }
    if (!has_every_chunk(file, &header)) {
        pt_fail(pool, "%s is broken or cut short: some of its pixels are missing", file->path);
        return NULL;
    }
    bool has_alpha = header.channels[0] == 'A';
    bool is_grey = strcmp(header.channels + has_alpha, "Y") == 0 && !file->has_more_channels;
    if (!is_grey && strcmp(header.channels + has_alpha, "BGR") != 0) {
        pt_fail(pool, "%s has no float channels named R, G and B, or Y alone: save one layer of it",
                file->path);
        return NULL;
    }
    PtPool *scratch =
        pt_check_image_size(pool, file, header.width, header.height) ? pt_pool_create(pool) : NULL;
    PtPixels *pixels = scratch ? pt_pixels_create(pool, (int)header.width, (int)header.height,
                                                  has_alpha ? 4
                                                  : is_grey ? 1
                                                            : 3,
                                                  PT_FLOATS)
                               : NULL;
    if (pixels && read_planes(scratch, file, pixels)) {
        pixels->is_linear = pixels->is_premultiplied = true;
    } else {
        pt_free(pixels);
        pixels = NULL;
    }
    pt_pool_destroy(scratch);
    return pixels;
}
