// Blending (OpenGL 3.3, section 4.1.7). Both traversals use this.
#ifndef PT_PIPELINE_BLEND_H
#define PT_PIPELINE_BLEND_H

#include "common/frame/blend_state.h"
#include "common/maths/glsl.h"

// `value`, which is the source or the destination, times its factor.
PT_INLINE vec4 pt_weigh(vec4 value, PtBlendFactor factor, vec4 source, vec4 destination) {
    switch (factor) {
    case PT_FACTOR_ONE:
        return value;
    case PT_SOURCE_COLOR:
        return mul(value, source);
    case PT_ONE_MINUS_SOURCE_COLOR:
        return mul(value, sub(vec4(1), source));
    case PT_SOURCE_ALPHA:
        return scale(value, source.w);
    case PT_ONE_MINUS_SOURCE_ALPHA:
        return scale(value, 1 - source.w);
    case PT_DESTINATION_COLOR:
        return mul(value, destination);
    case PT_ONE_MINUS_DESTINATION_COLOR:
        return mul(value, sub(vec4(1), destination));
    case PT_DESTINATION_ALPHA:
        return scale(value, destination.w);
    case PT_ONE_MINUS_DESTINATION_ALPHA:
        return scale(value, 1 - destination.w);
    default:
        return vec4(0);
    }
}

PT_INLINE vec4 pt_blend_by(PtBlendEquation equation, vec4 source, vec4 destination) {
    vec4 weighed_source = pt_weigh(source, equation.source, source, destination);
    vec4 weighed_destination = pt_weigh(destination, equation.destination, source, destination);
    switch (equation.op) {
    case PT_OP_SUBTRACT:
        return sub(weighed_source, weighed_destination);
    case PT_OP_REVERSE_SUBTRACT:
        return sub(weighed_destination, weighed_source);
    case PT_OP_MIN:
        return min(source, destination);
    case PT_OP_MAX:
        return max(source, destination);
    default:
        return add(weighed_source, weighed_destination);
    }
}

PT_INLINE vec4 pt_blend(PtBlendState state, vec4 source, vec4 destination) {
    if (!state.enabled) {
        return source;
    }
    return vec4(xyz(pt_blend_by(state.color, source, destination)),
                pt_blend_by(state.alpha, source, destination).w);
}

// The write mask: a channel that is not in it keeps its stored value.
PT_INLINE vec4 pt_mask_channels(unsigned mask, vec4 color, vec4 stored) {
    return vec4(mask & PT_RED ? color.x : stored.x, mask & PT_GREEN ? color.y : stored.y,
                mask & PT_BLUE ? color.z : stored.z, mask & PT_ALPHA ? color.w : stored.w);
}

#endif
