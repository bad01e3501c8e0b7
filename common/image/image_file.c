#include <pixeltwin/core/base.h>

#include "common/base/file.h"
#include "common/image/encode.h"
#include "common/image/stb.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static bool check_header(PtPool *pool, const void *bytes, size_t size, const char *name) {
    int width = 0;
    int height = 0;
    if (size == 0) {
        return pt_fail(pool, "%s is empty", name);
    }
    if (!pt_stb_size(bytes, size, &width, &height)) {
        return pt_fail(pool, "%s is not a PNG, JPEG, BMP, TGA, GIF or HDR picture", name);
    }
    if (width > PT_MAX_IMAGE_SIZE || height > PT_MAX_IMAGE_SIZE) {
        return pt_fail(pool, "%s is %dx%d, over the limit of %d pixels a side", name, width, height,
                       PT_MAX_IMAGE_SIZE);
    }
    return true;
}

PtBitmap *pt_bitmap_decode(PtPool *pool, const void *bytes, size_t size, const char *name) {
    PtStbPicture picture;
    if (!check_header(pool, bytes, size, name) ||
        !pt_stb_decode(pool, bytes, size, name, PT_STB_RGBA8, &picture)) {
        return NULL;
    }
    const uint8_t *top_down = picture.samples;
    PtBitmap *bitmap = pt_bitmap_create(pool, picture.width, picture.height);
    size_t row_size = (size_t)picture.width * 4;
    for (int y = 0; bitmap && y < picture.height; y++) {
        memcpy(bitmap->rgba + y * row_size, top_down + (picture.height - 1 - y) * row_size,
               row_size);
    }
    free(picture.samples);
    return bitmap;
}

PtBitmap *pt_bitmap_load(PtPool *pool, const char *path) {
    size_t size = 0;
    char *bytes = pt_file_read(pool, path, INT_MAX, &size);
    PtBitmap *bitmap = bytes ? pt_bitmap_decode(pool, bytes, size, path) : NULL;
    pt_free(bytes);
    return bitmap;
}

// The sign of the scale gives the byte order. PFM's rows run from the bottom up, like ours.
void pt_encode_pfm(const PtImage *image, FILE *stream) {
    fprintf(stream, "%s\n%d %d\n%s\n", image->channels == 1 ? "Pf" : "PF", image->width,
            image->height, __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? "-1.0" : "1.0");
    fwrite(image->pixels, sizeof(float) * (size_t)image->channels,
           (size_t)image->width * (size_t)image->height, stream);
}

bool pt_image_save_pfm(PtPool *pool, const PtImage *image, const char *path) {
    if (image->channels != 1 && image->channels != 3) {
        return pt_fail(pool, "cannot write %s: PFM holds 1 or 3 channels, not %d", path,
                       image->channels);
    }
    PtOutput *output = pt_output_open(pool, path);
    if (!output) {
        return false;
    }
    pt_encode_pfm(image, output->stream);
    return pt_output_commit(output);
}
