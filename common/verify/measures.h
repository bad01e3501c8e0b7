// What a few small draws measure of a driver. The specification allows far more than any one driver
// does, so these narrow what the verifier tries, and keep it sharp.
#ifndef PT_VERIFY_MEASURES_H
#define PT_VERIFY_MEASURES_H

#include "common/frame/perturbation.h"

typedef struct PtDriver {
    int subpixel_bits; // of the grid that it does snap to, whatever it says; 8 for that or finer
    int stated_bits;   // what it says. The place that it interpolates from may be that coarse
    int weight_bits;   // of a filter's weights, for a float texture; 16 for that or finer
    PtDerivatives derivatives;
    float lod_low,
        lod_high;         // the least and the most that its implicit level of detail is above ours
    float store_rounding; // how far past half a level it may be out when it stores 8 bits
    bool is_measured;
    bool blends_comparisons; // a shadow sampler compares four texels, and filters the answers
} PtDriver;

// A driver keeps a mip level in fixed point. Vulkan's mipmapPrecisionBits is 4 at the least.
#define PT_LOD_STEP (1.0f / 16)

// All that the specification allows, for a driver that cannot be measured.
PtDriver pt_unmeasured_driver(int subpixel_bits);

// The shader's `job.x`. The first is drawn PT_MEASURE_STEPS times, as instances.
enum {
    PT_MEASURE_SUBPIXELS,
    PT_MEASURE_WEIGHTS,
    PT_MEASURE_DERIVATIVES,
    PT_MEASURE_LOD,
    PT_MEASURE_ROUNDING
};
enum { PT_MEASURE_STEPS = 256, PT_MEASURE_SIZE = 64, PT_MEASURE_LEVELS = 7 };

// It draws a square, and samples two R32F textures. `ramp` is 0 and 1, bilinear and clamped.
// `levels` is trilinear and repeats. `depths` is the ramp as depth, for a shadow sampler.
extern const PtGlslFile pt_measuring_glsl[];
void pt_fill_measuring_levels(float *texels);

typedef struct PtMeasuring {
    // Draws one job into a cleared target. The image need last only until the next. NULL on
    // failure.
    const PtImage *(*draw)(void *context, int job, int width, int height, PtFormat format);
    void *context;
} PtMeasuring;

// Narrows an unmeasured driver.
bool pt_take_measures(const PtMeasuring *bench, PtDriver *driver);

#endif
