// From a map to the cube, and from the cube to the sphere.
#ifndef PT_SHADERS_ASTEROIDS_CUBE_H
#define PT_SHADERS_ASTEROIDS_CUBE_H

#include "shaders/asteroids/asteroid_shaders.h"
#include <pixeltwin/twin.h>

// The column and the row of a texel's face.
PT_INLINE vec2 face_of(vec2 texel) {
    return floor(scale(add(texel, vec2(0.5f)), 1.0f / PT_FACE_TEXELS));
}

// Faces 0, 1 and 2 look along x, y and z, and the row above them looks the other way. The numbers
// here are all multiples of 1/32, so two faces that share a point agree on it to the last bit.
PT_INLINE vec3 cube_point(vec2 texel) {
    vec2 face = face_of(texel);
    vec2 across =
        sub(scale(sub(texel, scale(face, PT_FACE_TEXELS)), 2.0f / PT_FACE_CELLS), vec2(1));
    float side = 1 - 2 * face.y;
    vec3 p = vec3(side, across.x * side, across.y);
    return face.x < 0.5f ? p : face.x < 1.5f ? vec3(p.z, p.x, p.y) : vec3(p.y, p.z, p.x);
}

// Unlike normalize(), this leaves the cells near the corners almost as large as the rest.
PT_INLINE vec3 onto_sphere(vec3 cube) {
    vec3 square = mul(cube, cube);
    vec3 next = vec3(square.y, square.z, square.x);
    vec3 last = vec3(square.z, square.x, square.y);
    return mul(cube, sqrt(add(sub(vec3(1), scale(add(next, last), 0.5f)),
                              scale(mul(next, last), 1.0f / 3))));
}

#endif
