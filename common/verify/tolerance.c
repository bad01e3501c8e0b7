// One tolerance for each kind of target, and the same for every frame.
#include "common/maths/glsl.h"
#include "common/verify/classify.h"

#include <string.h>

// The step between two values that a channel can hold: a fixed one, or a share of a float's size.
static PtTolerance step_of(const PtFormatInfo *format, int channel) {
    int bits = format->bits[channel] ? format->bits[channel] : 32;
    if (format->encoding == PT_FLOAT) {
        return (PtTolerance){.relative =
                                 bits == 32 ? 0 : ldexpf(1.01f, bits == 16 ? -10 : 5 - bits)};
    }
    return (PtTolerance){.absolute =
                             1.01f / (ldexpf(1, bits - (format->encoding == PT_SNORM)) - 1)};
}

// A driver may store either of the two nearest values, and a blend rounds once more.
PtTolerance pt_target_tolerance(PtFormat format, int channel) {
    const PtFormatInfo *info = pt_format_info(format);
    if (info->has_depth || info->is_integer) {
        return (PtTolerance){.absolute = channel == 0 && info->has_depth ? 5e-5f : 0,
                             .is_integer = info->is_integer};
    }
    // The hundredth is for the rounding of n / 255.
    PtTolerance step = step_of(info, channel);
    float steps = info->bits[channel] < 8 ? 1 : 2;
    return info->is_8_bit ? (PtTolerance){.absolute = 2.01f / 255}
                          : (PtTolerance){max(5e-4f, steps * step.absolute),
                                          .relative = max(5e-4f, 2 * step.relative)};
}

// Section 2.1.1 asks for floating-point results that are good to about one part in 10^5. How a
// driver rounds to 8 bits is measured, and for other formats a step is allowed.
PtTolerance pt_arithmetic_tolerance(PtFormat format, int channel) {
    const PtFormatInfo *info = pt_format_info(format);
    PtTolerance step = pt_is_fast_format(format) ? (PtTolerance){0} : step_of(info, channel);
    bool is_exact = info->is_integer || (info->has_stencil && channel == 1);
    return is_exact
               ? pt_target_tolerance(format, channel)
               : (PtTolerance){max(1e-5f, step.absolute), .relative = max(1e-5f, step.relative)};
}

PtTolerance pt_vertex_tolerance(float largest) {
    return (PtTolerance){.absolute = 1e-5f * max(largest, 1)};
}

float pt_excess(PtTolerance tolerance, float ours, float theirs) {
    if (tolerance.is_integer) {
        uint32_t bits[2];
        memcpy(bits, (const float[]){ours, theirs}, sizeof bits);
        return bits[0] == bits[1] ? 0 : 2;
    }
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
