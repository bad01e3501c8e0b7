// sRGB's transfer function, between stored levels and linear light.
#ifndef PT_IMAGE_SRGB_H
#define PT_IMAGE_SRGB_H

#include <math.h>

// In doubles, so that the last bits of the C library's pow() do not show.
static inline float pt_srgb_to_linear(float level) {
    return (float)(level <= 0.04045f ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
}

static inline float pt_linear_to_srgb(float light) {
    return (float)(light <= 0.0031308f ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055);
}

#endif
