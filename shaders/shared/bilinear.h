#ifndef PT_SHADERS_SHARED_BILINEAR_H
#define PT_SHADERS_SHARED_BILINEAR_H

#include <pixeltwin/twin.h>

// Bilinear filtering by hand. Drivers filter bytes in fixed point, to within a level or two. That
// is too coarse for a shader that goes on to magnify the result, or to store it as a float.
PT_INLINE vec4 texel_blend(sampler2D_rgba8 image, vec2 uv) {
    vec2 size = textureSize(image, 0);
    vec2 position = min(max(sub(mul(uv, size), vec2(0.5f)), vec2(0.0f)), sub(size, vec2(1.0f)));
    ivec2 low = ivec2(position);
    ivec2 high = ivec2(min(add(floor(position), vec2(1.0f)), sub(size, vec2(1.0f))));
    vec2 share = fract(position);
    vec4 lower =
        mix(texelFetch(image, low, 0), texelFetch(image, ivec2(high.x, low.y), 0), share.x);
    vec4 upper =
        mix(texelFetch(image, ivec2(low.x, high.y), 0), texelFetch(image, high, 0), share.x);
    return mix(lower, upper, share.y);
}

#endif
