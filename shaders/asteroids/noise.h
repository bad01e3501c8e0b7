// Smooth noise in three dimensions. Each function gives a value in w, and its gradient in xyz.
#ifndef PT_SHADERS_ASTEROIDS_NOISE_H
#define PT_SHADERS_ASTEROIDS_NOISE_H

#include "common/maths/random.h"
#include <pixeltwin/twin.h>

// A number from -1 to 1 for a corner of the unit grid, which lies within 1024 of zero.
PT_INLINE float lattice(vec3 corner, uint32_t key) {
    vec3 lifted = add(corner, vec3(1024));
    uint32_t index =
        (uint32_t)pt_truncate(lifted.x) +
        2048u * ((uint32_t)pt_truncate(lifted.y) + 2048u * (uint32_t)pt_truncate(lifted.z));
    return pt_unit_float(pt_hash(index + key)) * 2 - 1;
}

// Eases from a to b along `axis`, on the curve 3t^2 - 2t^3.
PT_INLINE vec4 ease(vec4 a, vec4 b, float t, vec3 axis) {
    return add(mix(a, b, t * t * (3 - 2 * t)), vec4(scale(axis, (b.w - a.w) * 6 * t * (1 - t)), 0));
}

PT_INLINE vec4 edge_noise(vec3 corner, float t, uint32_t key) {
    vec3 x = vec3(1, 0, 0);
    return ease(vec4(vec3(0), lattice(corner, key)), vec4(vec3(0), lattice(add(corner, x), key)), t,
                x);
}

PT_INLINE vec4 face_noise(vec3 corner, vec3 t, uint32_t key) {
    vec3 y = vec3(0, 1, 0);
    return ease(edge_noise(corner, t.x, key), edge_noise(add(corner, y), t.x, key), t.y, y);
}

PT_INLINE vec4 solid_noise(vec3 point, uint32_t key) {
    vec3 z = vec3(0, 0, 1);
    vec3 corner = floor(point);
    vec3 t = fract(point);
    return ease(face_noise(corner, t, key), face_noise(add(corner, z), t, key), t.z, z);
}

#endif
