// How far apart two pixels are, whatever encodings they came from.
#ifndef PT_VERIFY_PIXEL_ERROR_H
#define PT_VERIFY_PIXEL_ERROR_H

#include <pixeltwin/core/base.h>

typedef struct PtPixelError {
    float a[4], b[4];  // red, green, blue and alpha
    double largest;    // of the four channels' errors, in levels; never NaN
    double square_sum; // of the same
} PtPixelError;

PtPixelError pt_pixel_error(const PtImage *a, const PtImage *b, int x, int y);

// Refuses a missing or malformed picture, and a tolerance that is negative or not finite.
bool pt_check_comparable(PtPool *pool, const PtImage *a, const PtImage *b, double tolerance);

#endif
