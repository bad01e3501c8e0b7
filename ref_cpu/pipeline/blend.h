// Blending (OpenGL 3.3, section 4.1.7). Both traversals use this.
#ifndef PT_PIPELINE_BLEND_H
#define PT_PIPELINE_BLEND_H

#include "common/frame/blend_state.h"
#include "common/maths/glsl.h"

// What the factors are made of. `second` is the shader's other colour.
typedef struct PtBlendInputs {
    vec4 source, second, destination, constant;
} PtBlendInputs;

// `value`, which is the source or the destination, times its factor.
PT_INLINE vec4 pt_weigh(vec4 value, PtBlendFactor factor, PtBlendInputs in) {
    // clang-format off
    switch (factor) {
    case PT_FACTOR_ONE:                  return value;
    case PT_SOURCE_COLOR:                return mul(value, in.source);
    case PT_ONE_MINUS_SOURCE_COLOR:      return mul(value, sub(vec4(1), in.source));
    case PT_SOURCE_ALPHA:                return scale(value, in.source.w);
    case PT_ONE_MINUS_SOURCE_ALPHA:      return scale(value, 1 - in.source.w);
    case PT_DESTINATION_COLOR:           return mul(value, in.destination);
    case PT_ONE_MINUS_DESTINATION_COLOR: return mul(value, sub(vec4(1), in.destination));
    case PT_DESTINATION_ALPHA:           return scale(value, in.destination.w);
    case PT_ONE_MINUS_DESTINATION_ALPHA: return scale(value, 1 - in.destination.w);
    case PT_CONSTANT_COLOR:              return mul(value, in.constant);
    case PT_ONE_MINUS_CONSTANT_COLOR:    return mul(value, sub(vec4(1), in.constant));
    case PT_CONSTANT_ALPHA:              return scale(value, in.constant.w);
    case PT_ONE_MINUS_CONSTANT_ALPHA:    return scale(value, 1 - in.constant.w);
    case PT_SOURCE1_COLOR:               return mul(value, in.second);
    case PT_ONE_MINUS_SOURCE1_COLOR:     return mul(value, sub(vec4(1), in.second));
    case PT_SOURCE1_ALPHA:               return scale(value, in.second.w);
    case PT_ONE_MINUS_SOURCE1_ALPHA:     return scale(value, 1 - in.second.w);
    case PT_SOURCE_ALPHA_SATURATE:
        return vec4(scale(xyz(value), min(in.source.w, 1 - in.destination.w)), value.w);
    default:                             return vec4(0);
    }
    // clang-format on
}

PT_INLINE vec4 pt_blend_by(PtBlendEquation equation, PtBlendInputs in) {
    vec4 weighed_source = pt_weigh(in.source, equation.source, in);
    vec4 weighed_destination = pt_weigh(in.destination, equation.destination, in);
    switch (equation.op) {
    case PT_OP_SUBTRACT:
        return sub(weighed_source, weighed_destination);
    case PT_OP_REVERSE_SUBTRACT:
        return sub(weighed_destination, weighed_source);
    case PT_OP_MIN:
        return min(in.source, in.destination);
    case PT_OP_MAX:
        return max(in.source, in.destination);
    default:
        return add(weighed_source, weighed_destination);
    }
}

PT_INLINE vec4 pt_blend_two(PtBlendState state, vec4 source, vec4 second, vec4 destination) {
    if (!state.enabled) {
        return source;
    }
    PtBlendInputs in = {source, second, destination, state.constant};
    return vec4(xyz(pt_blend_by(state.color, in)), pt_blend_by(state.alpha, in).w);
}

PT_INLINE vec4 pt_blend(PtBlendState state, vec4 source, vec4 destination) {
    return pt_blend_two(state, source, vec4(0), destination);
}

// The write mask: a channel that is not in it keeps its stored value.
PT_INLINE vec4 pt_mask_channels(unsigned mask, vec4 color, vec4 stored) {
    return vec4(mask & PT_RED ? color.x : stored.x, mask & PT_GREEN ? color.y : stored.y,
                mask & PT_BLUE ? color.z : stored.z, mask & PT_ALPHA ? color.w : stored.w);
}

#endif
