#ifndef PT_SHADERS_SNOW_FENCED_H
#define PT_SHADERS_SNOW_FENCED_H

#include <pixeltwin/twin.h>

// One texel, or 0 beyond the edge, where OpenGL leaves a fetch undefined.
PT_INLINE float texel_or_zero(sampler2D image, vec2 texel) {
    vec2 nearest = min(max(texel, vec2(0.0f)), sub(textureSize(image, 0), vec2(1.0f)));
    float value = texelFetch(image, ivec2(nearest), 0).x;
    return distance(nearest, texel) < 0.5f ? value : 0;
}

#endif
