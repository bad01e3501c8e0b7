#include <pixeltwin/core/base.h>

PtImage *pt_image_create(PtPool *pool, int width, int height, int channels) {
    size_t count = (size_t)width * (size_t)height * (size_t)channels;
    PtImage *image = pt_alloc(pool, 1, sizeof *image + count * sizeof(float));
    if (image) {
        *image = (PtImage){width, height, channels, (float *)(image + 1)};
    }
    return image;
}

PtBitmap *pt_bitmap_create(PtPool *pool, int width, int height) {
    PtBitmap *bitmap = pt_alloc(pool, 1, sizeof *bitmap + (size_t)width * (size_t)height * 4);
    if (bitmap) {
        *bitmap = (PtBitmap){width, height, (uint8_t *)(bitmap + 1)};
    }
    return bitmap;
}

PtImage *pt_image_of_bytes(PtPool *pool, const uint8_t *bytes, int width, int height, int channels,
                           size_t row_size, PtRowOrder order) {
    if (!bytes || width < 1 || height < 1 || channels < 1 || channels > 4) {
        pt_fail(pool, "cannot make a %dx%d image of %d channels%s", width, height, channels,
                bytes ? "" : " from NULL");
        return NULL;
    }
    size_t used_size = (size_t)width * (size_t)channels;
    row_size = row_size ? row_size : used_size;
    if (row_size < used_size) {
        pt_fail(pool, "a row of %d pixels takes at least %zu bytes, not %zu", width, used_size,
                row_size);
        return NULL;
    }
    PtImage *image = pt_image_create(pool, width, height, channels);
    for (int y = 0; image && y < height; y++) {
        float *row = pt_image_at(image, 0, order == PT_TOP_DOWN ? height - 1 - y : y);
        for (size_t i = 0; i < used_size; i++) {
            row[i] = pt_from_level(bytes[(size_t)y * row_size + i]);
        }
    }
    return image;
}
