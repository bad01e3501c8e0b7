// Joins the fog's small targets to the view's large ones.
#ifndef PT_SHADERS_FOG_HAZE_H
#define PT_SHADERS_FOG_HAZE_H

#include "shaders/fog/fog.h"
#include <pixeltwin/twin.h>

// Each texel of fog belongs to one pixel of the view, and follows that pixel's ray.
PT_INLINE vec2 pixel_of(PtHaze haze, vec2 texel) {
    return scale(texel, haze.shrink);
}

// 1 / the depth in metres of what a pixel shows.
PT_INLINE float nearness_at(PtHaze haze, sampler2D depths, vec2 pixel) {
    float stored = texelFetch(depths, ivec2(pixel), 0).x;
    return stored * haze.depth_to_nearness.x + haze.depth_to_nearness.y;
}

// A texel's fog times its weight, and the weight. That is 1 if its ray went as far as ours, and a
// half if the two differ by a twentieth.
PT_INLINE vec4 weighed_fog(PtHaze haze, sampler2D fog, sampler2D depths, vec2 texel,
                           float own_nearness) {
    vec2 inside = min(max(texel, vec2(0.0f)), sub(textureSize(fog, 0), vec2(1.0f)));
    float gap = (nearness_at(haze, depths, pixel_of(haze, inside)) / own_nearness - 1) * 20;
    return scale(vec4(xyz(texelFetch(fog, ivec2(inside), 0)), 1), 1 / (1 + gap * gap));
}

#endif
