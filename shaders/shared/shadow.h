// Percentage-closer filtering (PCF) of a shadow map, for the sun and for spot lights.
#ifndef PT_SHADERS_SHARED_SHADOW_H
#define PT_SHADERS_SHARED_SHADOW_H

#include "shaders/shared/spline.h"

// The shadow comparison, for three texels. A margin is how far the surface that a texel stores lies
// behind the point, so it is negative in shadow. The short ramp stands in for a hard test, whose
// answer would flip on the last bit.
PT_INLINE vec3 shadow_compare(vec3 margins) {
    return clamp(add(scale(margins, 200), vec3(1)), 0, 1);
}

// The share of the light that reaches a point, from the margins of the 3x3 texels around it.
// `offset` is the point's, from the centre of the middle one.
PT_INLINE float percentage_closer(vec3 below, vec3 level, vec3 above, vec2 offset) {
    vec3 across = spline_weights(offset.x);
    vec3 rows = vec3(dot(across, shadow_compare(below)), dot(across, shadow_compare(level)),
                     dot(across, shadow_compare(above)));
    return dot(rows, spline_weights(offset.y));
}

#endif
