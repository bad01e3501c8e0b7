#define _DARWIN_C_SOURCE // NOLINT(bugprone-reserved-identifier): for flock() on macOS
#include "common/base/deflate.h"
#include "common/base/file.h"
#include "common/base/inputs.h"
#include "common/image/convert.h"
#include "common/verify/report/parts.h"
#include <pixeltwin/core/base.h>

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { HASH_DIGITS = 16 };

// Eight bytes at a time, as there are many. The product carries each bit up, and the shift down.
static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, size - at < sizeof word ? size - at : sizeof word);
        hash = (hash + word + 1) * 0x9E3779B97F4A7C15u;
        hash ^= hash >> 29;
    }
    return hash;
}

static bool is_asset_name(const char *name) {
    return strspn(name, "0123456789abcdef") == HASH_DIGITS &&
           (!strcmp(name + HASH_DIGITS, ".png") || !strcmp(name + HASH_DIGITS, ".js"));
}

static bool clear(PtPool *pool, const PtAssets *assets) {
    bool ok = true;
    for (const struct dirent *entry; ok && (entry = readdir(assets->listing));) {
        char *path = pt_format(pool, "%s/%s", assets->folder, entry->d_name);
        ok = path && (!is_asset_name(entry->d_name) || pt_is_input(path) || unlink(path) == 0 ||
                      pt_fail(pool, "cannot remove %s: %s", path, strerror(errno)));
        pt_free(path);
    }
    return ok;
}

// Every run shares a lock on the folder, and only one that can have it alone clears it. On a file
// system without locks, nothing is cleared.
bool pt_assets_open(PtPool *pool, PtAssets *assets, bool clears) {
    if (!pt_folder_create(pool, assets->folder)) {
        return false;
    }
    assets->listing = opendir(assets->folder);
    if (!assets->listing) {
        return pt_fail(pool, "cannot read %s: %s", assets->folder, strerror(errno));
    }
    int descriptor = dirfd(assets->listing);
    bool ok = !clears || flock(descriptor, LOCK_EX | LOCK_NB) != 0 || clear(pool, assets);
    flock(descriptor, LOCK_SH);
    return ok;
}

void pt_assets_close(PtAssets *assets) {
    if (assets->listing) {
        closedir(assets->listing);
        assets->listing = NULL;
    }
}

static char *path_for(PtPool *pool, const PtAssets *assets, uint64_t hash, const char *extension) {
    return pt_format(pool, "%s/%0*" PRIx64 "%s", assets->folder, HASH_DIGITS, hash, extension);
}

static const char *name_in(const char *path) {
    return strrchr(path, '/') + 1;
}

static bool is_grey(const PtImage *rgb) {
    const float *end = rgb->pixels + (size_t)rgb->width * (size_t)rgb->height * 3;
    for (const float *pixel = rgb->pixels; pixel < end; pixel += 3) {
        if (pixel[0] != pixel[1] || pixel[0] != pixel[2]) {
            return false;
        }
    }
    return true;
}

const char *pt_assets_add_picture(PtPool *pool, const PtAssets *assets, const PtImage *rgb) {
    if (!rgb) {
        return NULL;
    }
    size_t size = (size_t)rgb->width * (size_t)rgb->height * 3 * sizeof(float);
    uint64_t seed = hash_bytes(size, &rgb->width, sizeof rgb->width);
    const char *path = path_for(pool, assets, hash_bytes(seed, rgb->pixels, size), ".png");
    if (path && access(path, F_OK) != 0) {
        const PtImage *image = is_grey(rgb) ? pt_image_channels(pool, rgb, 0, 1) : rgb;
        path = image && pt_image_save_png(pool, image, path) ? path : NULL;
    }
    return path ? name_in(path) : NULL;
}

const char *pt_assets_add_rows(PtPool *pool, const PtAssets *assets, const PtPngRows *rows) {
    size_t size = (size_t)rows->width * (size_t)rows->channels;
    uint8_t *row = pt_alloc(pool, size, 1);
    uint64_t hash = hash_bytes(size, &rows->width, sizeof rows->width);
    for (int y = 0; row && y < rows->height; y++) {
        rows->fill(rows->context, y, row);
        hash = hash_bytes(hash, row, size);
    }
    const char *path = row ? path_for(pool, assets, hash, ".png") : NULL;
    pt_free(row);
    return path && (access(path, F_OK) == 0 || pt_save_png_rows(pool, rows, path)) ? name_in(path)
                                                                                   : NULL;
}

static void write_base64(FILE *stream, const uint8_t *bytes, size_t size) {
    const char *digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        size_t count = size - at < 3 ? size - at : 3;
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++) {
            bits |= (uint32_t)bytes[at + i] << (16 - 8 * i);
        }
        for (size_t i = 0; i < 4; i++) {
            putc_unlocked(i <= count ? digits[bits >> (18 - 6 * i) & 63] : '=', stream);
        }
    }
}

// A page on disk may not read other files, not even its own pictures' pixels. It may run scripts.
const char *pt_assets_add_values(PtPool *pool, PtAssets *assets, const uint8_t *bytes,
                                 size_t size) {
    const char *path = path_for(pool, assets, hash_bytes(size, bytes, size), ".js");
    if (!path || access(path, F_OK) == 0) {
        return path ? name_in(path) : NULL;
    }
    size_t packed_size = 0;
    const uint8_t *packed = pt_deflate(pool, bytes, size, &packed_size);
    PtOutput *output = packed ? pt_output_open(pool, path) : NULL;
    if (!output) {
        return NULL;
    }
    fputs("document.currentScript.packedValues = \"", output->stream);
    write_base64(output->stream, packed, packed_size);
    fputs("\";\n", output->stream);
    assets->value_bytes += packed_size / 3 * 4;
    return pt_output_commit(output) ? name_in(path) : NULL;
}
