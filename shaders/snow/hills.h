// Hills without end: a sum of waves. The game asks this twin where the ground is, too.
#ifndef PT_SHADERS_SNOW_HILLS_H
#define PT_SHADERS_SNOW_HILLS_H

#include "common/maths/glsl.h"
#include "shaders/snow/land.h"

// The height at a place, and its slopes along x and z. Each wave is a polynomial that looks like a
// cosine, since drivers agree on polynomials.
PT_INLINE vec3 hill_at(const PtHills *hills, vec2 place) {
    vec3 sum = vec3(0);
    PT_UNROLL
    for (int i = 0; i < PT_WAVES; i++) {
        vec4 wave = hills->waves[i];
        float s = fract(dot(place, xy(wave)) + wave.z) * 2 - 1;
        float arch = 1 - s * s;
        vec2 slope = scale(xy(wave), -16 * s * arch);
        sum = add(sum, scale(vec3(2 * arch * arch - 1, slope.x, slope.y), wave.w));
    }
    return sum;
}

#endif
