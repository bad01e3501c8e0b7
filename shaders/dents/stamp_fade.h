#ifndef PT_SHADERS_DENTS_STAMP_FADE_H
#define PT_SHADERS_DENTS_STAMP_FADE_H

#include <pixeltwin/twin.h>

// Spares what lies far before or behind a brush. `z` is in radii from its plane.
PT_INLINE float depth_fade(float z) {
    return 1 - smoothstep(0.7f, 1, abs(z));
}

#endif
