// The part of blow_stamp.c that the game needs too, for rays to meet the dents.
#ifndef PT_SHADERS_DENTS_BLOW_MOVE_H
#define PT_SHADERS_DENTS_BLOW_MOVE_H

#include "shaders/dents/blow_stamp.h"
#include <pixeltwin/twin.h>

// How far a point moves, given the brush's `print` there. Nothing here asks which way the surface
// faces, so two points that are close in space move alike.
PT_INLINE float blow_move(const PtBlowStampUniforms *u, vec3 offset, float print) {
    float left = max(1 - dot(xy(offset), xy(offset)) / (u->bend_radius * u->bend_radius), 0);
    float curve = 0.5f * left * left; // a bend is broader than a dent, and half as deep
    return mix(print, curve, u->bend) * (1 - smoothstep(u->fade.x, u->fade.y, abs(offset.z)));
}

#endif
