// One tolerance for each kind of target, and the same for every frame.
#include "common/maths/glsl.h"
#include "common/verify/classify.h"

PtTolerance pt_target_tolerance(PtFormat format, int channel) {
    const PtFormatInfo *info = pt_format_info(format);
    if (info->has_depth) {
        return (PtTolerance){.absolute = channel == 0 ? 5e-5f : 0};
    }
    // The hundredth is for the rounding of n / 255.
    return info->is_8_bit ? (PtTolerance){.absolute = 2.01f / 255} : (PtTolerance){5e-4f, 5e-4f};
}

// Section 2.1.1 asks for floating-point results that are good to about one part in 10^5.
PtTolerance pt_arithmetic_tolerance(PtFormat format, int channel) {
    bool is_stencil = pt_format_info(format)->has_stencil && channel == 1;
    return is_stencil ? (PtTolerance){0} : (PtTolerance){1e-5f, 1e-5f};
}

PtTolerance pt_vertex_tolerance(float largest) {
    return (PtTolerance){.absolute = 1e-5f * max(largest, 1)};
}

float pt_excess(PtTolerance tolerance, float ours, float theirs) {
    if (ours == theirs) {
        return 0;
    }
    if (!isfinite(ours) || !isfinite(theirs)) {
        return INFINITY;
    }
    // Where nothing is allowed, as in the stencil, a difference of 1 counts as two tolerances.
    float allowed = max(tolerance.absolute, tolerance.relative * fabsf(ours));
    return fabsf(ours - theirs) / (allowed > 0 ? allowed : 0.5f);
}

PtBufferPair pt_pair_targets(PtFormat format, const PtImage *ours, const PtImage *theirs) {
    PtBufferPair pair = {
        .ours = ours->pixels, .theirs = theirs->pixels, .channels = ours->channels};
    for (int channel = 0; channel < pair.channels; channel++) {
        pair.tolerances[channel] = pt_target_tolerance(format, channel);
    }
    return pair;
}

float pt_share_beyond(const PtBufferPair *pair, int item_count) {
    int count = 0;
    for (size_t item = 0; item < (size_t)item_count; item++) {
        bool is_beyond = false;
        for (int channel = 0; channel < pair->channels; channel++) {
            size_t at = item * pair->channels + channel;
            is_beyond |= pair->ours[at] != pair->theirs[at] &&
                         pt_excess(pair->tolerances[channel], pair->ours[at], pair->theirs[at]) > 1;
        }
        count += is_beyond;
    }
    return (float)count / (float)item_count;
}
