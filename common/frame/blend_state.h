// Blending, in OpenGL's terms (section 4.1.7): the source is the shader's colour, the destination
// is what the target holds, and each is multiplied by a factor before the two are combined.
#ifndef PT_FRAME_BLEND_STATE_H
#define PT_FRAME_BLEND_STATE_H

#include "common/base/compiler.h"

#include <pixeltwin/core/frame.h>

typedef enum PtBlendFactor {
    PT_FACTOR_ZERO,
    PT_FACTOR_ONE,
    PT_SOURCE_COLOR,
    PT_ONE_MINUS_SOURCE_COLOR,
    PT_SOURCE_ALPHA,
    PT_ONE_MINUS_SOURCE_ALPHA,
    PT_DESTINATION_COLOR,
    PT_ONE_MINUS_DESTINATION_COLOR,
    PT_DESTINATION_ALPHA,
    PT_ONE_MINUS_DESTINATION_ALPHA,
    PT_BLEND_FACTOR_COUNT,
} PtBlendFactor;

// The minimum and the maximum ignore the factors.
typedef enum PtBlendOp {
    PT_OP_ADD,
    PT_OP_SUBTRACT,
    PT_OP_REVERSE_SUBTRACT,
    PT_OP_MIN,
    PT_OP_MAX,
    PT_BLEND_OP_COUNT,
} PtBlendOp;

typedef struct PtBlendEquation {
    PtBlendOp op;
    PtBlendFactor source, destination;
} PtBlendEquation;

typedef struct PtBlendState {
    bool enabled;
    PtBlendEquation color, alpha;
} PtBlendState;

enum { PT_BLEND_PRESETS = PT_BLEND_MULTIPLY + 1 };

// What each of PtDraw's blends stands for. It is inline so that a constant one folds away.
PT_INLINE PtBlendState pt_blend_preset(PtBlend blend) {
    // clang-format off
    static const PtBlendState PRESETS[PT_BLEND_PRESETS] = {
        [PT_BLEND_ALPHA]    = {true, {PT_OP_ADD, PT_SOURCE_ALPHA, PT_ONE_MINUS_SOURCE_ALPHA},
                                     {PT_OP_ADD, PT_FACTOR_ONE, PT_ONE_MINUS_SOURCE_ALPHA}},
        [PT_BLEND_ADD]      = {true, {PT_OP_ADD, PT_FACTOR_ONE, PT_FACTOR_ONE},
                                     {PT_OP_ADD, PT_FACTOR_ONE, PT_FACTOR_ONE}},
        [PT_BLEND_MAX]      = {true, {PT_OP_MAX, PT_FACTOR_ONE, PT_FACTOR_ONE},
                                     {PT_OP_MAX, PT_FACTOR_ONE, PT_FACTOR_ONE}},
        [PT_BLEND_MULTIPLY] = {true, {PT_OP_ADD, PT_DESTINATION_COLOR, PT_FACTOR_ZERO},
                                     {PT_OP_ADD, PT_DESTINATION_COLOR, PT_FACTOR_ZERO}},
    };
    // clang-format on
    return PRESETS[blend];
}

// The PtBlend that gives this state, or PT_BLEND_PRESETS if none does.
int pt_find_blend_preset(const PtBlendState *state);

#endif
