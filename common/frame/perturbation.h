// Reruns. OpenGL leaves a driver some freedom, so two right pictures may differ. To learn whether a
// difference is of that kind, the verifier has the CPU draw the pass again, slightly perturbed.
#ifndef PT_FRAME_PERTURBATION_H
#define PT_FRAME_PERTURBATION_H

#include "common/frame/render_pass.h"

// One way to use that freedom. All zeros is the reference's own way.
typedef struct PtPerturbation {
    // Rasterization.
    PtVec2 shift;        // of every vertex in the window, in pixels
    int subpixel_bits;   // of the grid that vertices snap to
    bool snapped_values; // varyings and depth follow the snapped vertices, as coverage does
    int fill_rule;       // 0 to 7: ours, mirrored in x (1), mirrored in y (2), transposed (4)

    // If not 0, it seeds a random shift of each corner of a clipped triangle. The shift applies to
    // interpolation, and not to coverage.
    uint32_t clip_jitter;

    // Sampling.
    PtVec2 texel_shift; // of every filtered sample
    float levels;       // added to what is filtered from an 8-bit texture
    uint32_t sign_seed; // if not 0, `levels` gets a random sign in each sample and channel
    float explicit_lod; // added to a mip level that the shader gives,
    float implicit_lod; // and to one that comes from derivatives

    // Merging.
    float blend_rounding; // in levels: added where a blend mixes two colours in an 8-bit target
    float store_rounding; // in levels: added to every other colour that goes into one
    float depth;          // added to a fragment's depth for the test alone
} PtPerturbation;

// A run of a pass that leaves the back end's textures as they were.
typedef struct PtRerun {
    const int *pixels; // y * width + x of each pixel that is wanted; NULL for all
    int pixel_count;
    PtPerturbation perturbation;          // only with a list of pixels
    PtImage *results[PT_MAX_ATTACHMENTS]; // for the first few targets: whole, or pixel_count x 1
} PtRerun;

#endif
