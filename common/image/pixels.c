#include "common/image/pixels.h"

#include "common/image/srgb.h"

#include <string.h>

PtPixels *pt_pixels_create(PtPool *pool, int width, int height, int channels, PtSampleType type) {
    size_t row_size = (size_t)width * (size_t)channels * type;
    PtPixels *pixels = pt_alloc(pool, 1, sizeof *pixels + row_size * (size_t)height);
    if (pixels) {
        *pixels = (PtPixels){width,
                             height,
                             channels,
                             type,
                             (uint8_t *)(pixels + 1),
                             .row_step = (ptrdiff_t)row_size};
    }
    return pixels;
}

PtPixels pt_pixels_of_image(const PtImage *image) {
    return (PtPixels){image->width,
                      image->height,
                      image->channels,
                      PT_FLOATS,
                      (uint8_t *)pt_image_at(image, 0, image->height - 1),
                      .row_step = -(ptrdiff_t)image->width * image->channels * PT_FLOATS};
}

static float sample_at(const uint8_t *samples, PtSampleType type, size_t index) {
    return type == PT_8_BITS    ? pt_from_level(samples[index])
           : type == PT_16_BITS ? (float)((const uint16_t *)samples)[index] / UINT16_MAX
                                : ((const float *)samples)[index];
}

void pt_pixels_rgba(const PtPixels *pixels, int x, int y, float rgba[4]) {
    const uint8_t *pixel = pt_pixels_at(pixels, x, y);
    for (size_t k = 0; k < 3; k++) {
        rgba[k] = sample_at(pixel, pixels->type, pixels->channels >= 3 ? k : 0);
    }
    rgba[3] = pixels->channels % 2 == 0
                  ? sample_at(pixel, pixels->type, (size_t)pixels->channels - 1)
                  : 1;
}

void pt_pixels_show_row(const PtPixels *pixels, int y, uint8_t *rgba) {
    int channels = pixels->channels;
    if (pixels->type == PT_8_BITS && !pixels->is_premultiplied) {
        const uint8_t *own = pt_pixels_at(pixels, 0, y);
        int step = channels >= 3;
        for (int x = 0; x < pixels->width; x++, own += channels, rgba += 4) {
            memcpy(rgba,
                   (uint8_t[]){own[0], own[step], own[2 * step],
                               channels % 2 ? 255 : own[channels - 1]},
                   4);
        }
        return;
    }
    for (int x = 0; x < pixels->width; x++) {
        float values[4];
        pt_pixels_rgba(pixels, x, y, values);
        for (int k = 0; k < 3; k++) {
            float value =
                pixels->is_premultiplied && values[3] > 0 ? values[k] / values[3] : values[k];
            *rgba++ = (uint8_t)pt_to_level(pixels->is_linear ? pt_linear_to_srgb(value) : value);
        }
        *rgba++ = (uint8_t)pt_to_level(values[3]);
    }
}

PtImage *pt_pixels_to_image(PtPool *pool, const PtPixels *pixels) {
    PtImage *image = pt_image_create(pool, pixels->width, pixels->height, pixels->channels);
    for (int y = 0; image && y < pixels->height; y++) {
        float *row = pt_image_at(image, 0, pixels->height - 1 - y);
        const uint8_t *samples = pt_pixels_at(pixels, 0, y);
        for (size_t i = 0; i < (size_t)pixels->width * (size_t)pixels->channels; i++) {
            row[i] = sample_at(samples, pixels->type, i);
        }
    }
    return image;
}
