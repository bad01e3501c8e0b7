#ifndef PT_SHADERS_SHARED_ALPHA_TEST_H
#define PT_SHADERS_SHARED_ALPHA_TEST_H

#include "shaders/shared/material.h"
#include <pixeltwin/twin.h>

// Whether a fragment is in one of its material's holes. Below 0, the cutoff gives way to a pattern
// of 16 thresholds that repeats every few pixels, so an alpha of a half keeps every second one.
PT_INLINE int fails_alpha_test(const PtMaterial *material, const PtFragment *gl, float alpha) {
    float dither = fract(dot(xy(gl->FragCoord), vec2(0.75f, 0.5625f)));
    float threshold = material->alpha_cutoff < 0 ? dither : material->alpha_cutoff;
    return alpha * (1 - material->transparency) < threshold;
}

#endif
