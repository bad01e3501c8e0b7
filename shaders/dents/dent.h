// From a dent mask to a moved surface. A mask value of 1 asks for the full depth.
#ifndef PT_SHADERS_DENTS_DENT_H
#define PT_SHADERS_DENTS_DENT_H

#include "shaders/shared/spline.h"

// Stamps add up without end, but a material gives only so much. This follows the mask up to 0.5,
// and then levels off at 1. A plain clamp would leave a crease around the bottom.
PT_INLINE float soft_clamp(float amount) {
    float limited = clamp(amount, -1.5f, 1.5f);
    float beyond = limited - clamp(limited, -0.5f, 0.5f);
    return limited - 0.5f * beyond * abs(beyond);
}

PT_INLINE float soft_clamp_slope(float amount) {
    return clamp(1.5f - abs(amount), 0, 1);
}

PT_INLINE vec3 dented_position(vec3 position, vec3 push, float amount, float depth) {
    return sub(position, scale(push, depth * soft_clamp(amount)));
}

// Moving a surface by s along `push` turns its normal n into n (1 + push . g) - g (n . push), where
// g is the gradient of s. This is the part of that which grows with g.
PT_INLINE vec3 normal_tilt(vec3 normal, vec3 push, vec3 gradient) {
    return sub(scale(normal, dot(push, gradient)), scale(gradient, dot(normal, push)));
}

// `tilt_u` and `tilt_v` are normal_tilt() of the gradients of u and v.
PT_INLINE vec3 dented_normal(vec3 normal, vec3 tilt_u, vec3 tilt_v, vec3 mask, float depth) {
    float rate = -depth * soft_clamp_slope(mask.x);
    return normalize(add(add(normal, scale(tilt_u, rate * mask.y)), scale(tilt_v, rate * mask.z)));
}

#endif
