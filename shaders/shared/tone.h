// Between light, and the levels of a picture.
#ifndef PT_SHADERS_SHARED_TONE_H
#define PT_SHADERS_SHARED_TONE_H

#include <pixeltwin/twin.h>

// Pictures store the square root of light, which gives dark tones more of the 256 levels.
PT_INLINE vec3 to_linear(vec3 encoded) {
    return mul(encoded, encoded);
}

// Bends light of any strength towards 1, so that highlights keep their shape, and encodes it.
PT_INLINE vec4 to_screen(vec3 light) {
    return vec4(sqrt(divide(light, sqrt(add(vec3(1), mul(light, light))))), 1);
}

#endif
