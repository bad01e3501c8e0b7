#include "lessons/app/cli/dump_files.h"

#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/frame/storage.h"
#include "common/image/convert.h"
#include "common/image/decode.h"
#include "common/image/encode.h"

#include <limits.h>
#include <sys/stat.h>

// PFM holds one channel or three, so alpha and stencil get files of their own. Each PNG comes
// straight after the PFM that it shows.
enum { PFM, PNG, STENCIL_PFM, STENCIL_PNG, ALPHA_PFM, FILE_KINDS };

static bool name_files(PtPool *pool, const char *base, PtFormat format,
                       const char *paths[FILE_KINDS]) {
    const PtFormatInfo *info = pt_format_info(format);
    paths[PFM] = pt_format(pool, "%s.pfm", base);
    paths[PNG] = pt_format(pool, "%s.png", base);
    paths[STENCIL_PFM] = info->has_stencil ? pt_format(pool, "%s.stencil.pfm", base) : NULL;
    paths[STENCIL_PNG] = info->has_stencil ? pt_format(pool, "%s.stencil.png", base) : NULL;
    paths[ALPHA_PFM] = info->channels == 4 ? pt_format(pool, "%s.alpha.pfm", base) : NULL;
    return !pt_error(pool);
}

// ---- A dump leaves no list of its files. They are known by a PNG that shows just what its PFM
// holds.

// NULL, with no error, if it is no picture.
static const PtImage *look_at(PtPool *pool, const char *path) {
    PtEncoded file = {.path = path};
    const char *bytes = pt_file_peek(pool, path, INT_MAX, &file.size);
    file.bytes = (const uint8_t *)bytes;
    file.format = bytes ? pt_image_format(path, bytes, file.size) : NULL;
    PtPixels *pixels = bytes ? pt_decode_first_frame(pool, &file) : NULL;
    const PtImage *image = pixels ? pt_pixels_to_image(pool, pixels) : NULL;
    pt_free(pixels);
    if (!pt_is_out_of_memory(pool)) {
        pt_clear_error(pool);
    }
    return image;
}

static bool has_levels_of(const PtImage *picture, const PtImage *values) {
    bool is_same = values && picture->width == values->width && picture->height == values->height &&
                   picture->channels >= values->channels;
    for (size_t i = 0; is_same && i < (size_t)values->width * (size_t)values->height; i++) {
        for (int k = 0; k < values->channels; k++) {
            is_same &= pt_to_level(picture->pixels[i * picture->channels + k]) ==
                       pt_to_level(values->pixels[i * values->channels + k]);
        }
    }
    return is_same;
}

static bool is_dumped_pair(PtPool *pool, const char *pfm_path, const char *png_path) {
    const PtImage *values = look_at(pool, pfm_path);
    const PtImage *picture = values ? look_at(pool, png_path) : NULL;
    return picture && (has_levels_of(picture, values) ||
                       has_levels_of(picture, pt_image_preview(pool, values, NULL)));
}

bool dump_files_check(PtPool *pool, const char *base, PtFormat format) {
    const char *paths[FILE_KINDS];
    bool ok = name_files(pool, base, format, paths);
    bool is_dumped[2] = {false, false}; // the colour or depth, and the stencil
    for (int kind = 0; ok && kind < FILE_KINDS; kind++) {
        struct stat status;
        if (!paths[kind] || lstat(paths[kind], &status) != 0) {
            continue;
        }
        if (kind == PFM || kind == STENCIL_PFM) {
            is_dumped[kind == STENCIL_PFM] = is_dumped_pair(pool, paths[kind], paths[kind + 1]);
        }
        ok = pt_file_check_writable(pool, paths[kind]) &&
             (is_dumped[kind == STENCIL_PFM || kind == STENCIL_PNG] ||
              pt_fail(pool,
                      "cannot dump over %s: it is not part of a PNG and PFM pair as an earlier "
                      "dump left it. Move it, or choose another folder",
                      paths[kind]));
    }
    return ok;
}

// ---- Writing

static const PtImage *contents_of(PtPool *pool, int kind, PtFormat format, const PtImage *image) {
    if (kind == PNG) {
        return pt_format_info(format)->is_8_bit ? image : pt_image_preview(pool, image, NULL);
    }
    if (kind == PFM) {
        return pt_image_channels(pool, image, 0, image->channels == 4 ? 3 : 1);
    }
    const PtImage *last = pt_image_channels(pool, image, image->channels - 1, 1);
    return last && kind == STENCIL_PNG ? pt_image_preview(pool, last, NULL) : last;
}

bool dump_files_write(PtPool *pool, const char *base, PtFormat format, const PtImage *image) {
    const char *paths[FILE_KINDS];
    PtOutput *outputs[FILE_KINDS] = {NULL};
    bool ok = name_files(pool, base, format, paths);
    for (int kind = 0; ok && kind < FILE_KINDS; kind++) {
        if (!paths[kind]) {
            continue;
        }
        const PtImage *contents = contents_of(pool, kind, format, image);
        outputs[kind] = contents ? pt_output_open(pool, paths[kind]) : NULL;
        ok = outputs[kind] != NULL;
        if (ok && (kind == PNG || kind == STENCIL_PNG)) {
            PtPngRows rows = pt_png_rows_of_image(contents);
            ok = pt_encode_png_rows(pool, &rows, outputs[kind]->stream);
        } else if (ok) {
            pt_encode_pfm(contents, outputs[kind]->stream);
        }
        ok = ok && pt_output_flush(outputs[kind]);
    }
    for (int kind = 0; ok && kind < FILE_KINDS; kind++) {
        ok = !outputs[kind] || pt_output_commit(outputs[kind]);
    }
    return ok;
}
