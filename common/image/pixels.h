// A picture with its samples as its file has them, which for most is a quarter of a PtImage's size.
#ifndef PT_IMAGE_PIXELS_H
#define PT_IMAGE_PIXELS_H

#include <pixeltwin/core/base.h>

// Each has the value of its size in bytes.
typedef enum PtSampleType { PT_8_BITS = 1, PT_16_BITS = 2, PT_FLOATS = 4 } PtSampleType;

typedef struct PtPixels {
    int width, height, channels;
    PtSampleType type;
    uint8_t *top_row;
    ptrdiff_t row_step; // in bytes, to the row below

    // These matter only to whoever shows it.
    bool is_linear, is_premultiplied;
} PtPixels;

// One allocation: see pt_free().
PtPixels *pt_pixels_create(PtPool *pool, int width, int height, int channels, PtSampleType type);

// The image's own floats, not a copy.
PtPixels pt_pixels_of_image(const PtImage *image);

static inline size_t pt_pixel_size(const PtPixels *pixels) {
    return (size_t)pixels->channels * pixels->type;
}

// Rows count from the top.
static inline uint8_t *pt_pixels_at(const PtPixels *pixels, int x, int y) {
    return pixels->top_row + y * pixels->row_step + (size_t)x * pt_pixel_size(pixels);
}

// Grey stands for all three colours, and without alpha a pixel is opaque.
void pt_pixels_rgba(const PtPixels *pixels, int x, int y, float rgba[4]);

// A row as RGBA bytes for showing: gamma-encoded, and with straight alpha.
void pt_pixels_show_row(const PtPixels *pixels, int y, uint8_t *rgba);

PtImage *pt_pixels_to_image(PtPool *pool, const PtPixels *pixels);

#endif
