#include "common/image/decode.h"

#include "common/base/file.h"
#include <pixeltwin/core/base.h>

#include <limits.h>
#include <string.h>

bool pt_check_image_size(PtPool *pool, const PtEncoded *file, long long width, long long height) {
    if (width < 1 || height < 1) {
        return pt_fail(pool, "%s is broken: its header says %lldx%lld", file->path, width, height);
    }
    if (width > PT_MAX_IMAGE_SIZE || height > PT_MAX_IMAGE_SIZE) {
        return pt_fail(pool, "%s is %lldx%lld, over the limit of %d pixels a side", file->path,
                       width, height, PT_MAX_IMAGE_SIZE);
    }
    return true;
}

bool pt_encoded_read(PtPool *pool, const char *path, PtEncoded *file) {
    *file = (PtEncoded){.path = path, .frame_count = 1};
    const char *bytes = pt_file_read(pool, path, INT_MAX, &file->size);
    file->bytes = (const uint8_t *)bytes;
    file->format = bytes && file->size > 0 ? pt_image_format(path, bytes, file->size) : NULL;
    return bytes != NULL;
}

PtPixels *pt_decode_first_frame(PtPool *pool, PtEncoded *file) {
    if (file->format && file->format->decode) {
        PtPixels *stored = file->format->decode(pool, file);
        return pt_pixels_upright(pool, stored, file->orientation);
    }
    if (file->format) {
        pt_fail(pool, "%s is a %s file, and not " PT_DECODED_FORMATS ": convert it to PNG",
                file->path, file->format->name);
    } else {
        pt_fail(pool, "%s is %s", file->path,
                file->size == 0 ? "empty" : "not a " PT_DECODED_FORMATS " picture");
    }
    return NULL;
}

bool pt_check_is_still(PtPool *pool, const PtEncoded *file) {
    if (file->has_more_channels) {
        return pt_fail(
            pool,
            "%s has more layers or channels than red, green, blue and alpha: save one of them",
            file->path);
    }
    return file->frame_count <= 1 || pt_fail(pool,
                                             "%s is an animation or a document of %d frames, and "
                                             "not one picture: split it into files, "
                                             "as with `ffmpeg -i FILE frame-%%03d.png`",
                                             file->path, file->frame_count);
}

PtImage *pt_image_load(PtPool *pool, const char *path) {
    PtEncoded file;
    PtPixels *pixels =
        pt_encoded_read(pool, path, &file) ? pt_decode_first_frame(pool, &file) : NULL;
    pt_free((void *)file.bytes);
    PtImage *image =
        pixels && pt_check_is_still(pool, &file) ? pt_pixels_to_image(pool, pixels) : NULL;
    pt_free(pixels);
    return image;
}

static PtBitmap *decode_bitmap(PtPool *pool, PtEncoded *file) {
    PtPixels *pixels = pt_decode_first_frame(pool, file);
    PtBitmap *bitmap = pixels ? pt_bitmap_create(pool, pixels->width, pixels->height) : NULL;
    for (int y = 0; bitmap && y < bitmap->height; y++) {
        pt_pixels_show_row(pixels, bitmap->height - 1 - y,
                           bitmap->rgba + (size_t)y * (size_t)bitmap->width * 4);
    }
    pt_free(pixels);
    pt_free((void *)file->bytes);
    return bitmap;
}

PtBitmap *pt_bitmap_load(PtPool *pool, const char *path) {
    PtEncoded file;
    return pt_encoded_read(pool, path, &file) ? decode_bitmap(pool, &file) : NULL;
}

// With no name to go by, what has no signature can only be a TGA.
PtBitmap *pt_bitmap_decode(PtPool *pool, const void *bytes, size_t size, const char *name) {
    char *copy = pt_alloc(pool, size + 1, 1);
    if (!copy) {
        return NULL;
    }
    PtEncoded file = {name, (const uint8_t *)copy, size, .frame_count = 1};
    if (size > 0) {
        file.format = pt_image_format(".tga", memcpy(copy, bytes, size), size);
    }
    return decode_bitmap(pool, &file);
}
