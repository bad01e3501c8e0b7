// A billboard that is stretched along a particle's velocity. Lengths are in pixels.
#ifndef PT_SHADERS_PARTICLES_STREAK_H
#define PT_SHADERS_PARTICLES_STREAK_H

#include "shaders/particles/particle_shaders.h"
#include <pixeltwin/twin.h>

typedef struct {
    vec2 corner;
    vec3 position;
    vec3 velocity;
    vec3 color;
    float size_m;
    float life_s;
} StreakAttributes;

typedef struct {
    vec4 clip;
    vec3 shape; // in widths: from the middle along it and across it, and half its length
    float strength;
} Streak;

// How far a point moves over the picture in `stretch_s`: the derivative of xy / w.
PT_INLINE vec2 screen_travel(const PtStreakView *view, vec4 clip, vec3 velocity) {
    vec4 change = mul(view->to_clip, vec4(scale(velocity, view->stretch_s), 0));
    float w = max(clip.w, 0.01f);
    return scale(mul(sub(xy(change), scale(xy(clip), change.w / w)), view->half_screen), 1 / w);
}

// The light of a whole streak whose middle has 1. Its two round ends add 0.3 pi widths squared.
PT_INLINE float streak_area(float span, float width) {
    return width * (span + 0.9425f * width);
}

// One corner of the billboard. A particle that stands still, or comes straight at the eye, is a
// round dot, for which any direction will do.
PT_INLINE Streak streak_corner(const PtStreakView *view, vec2 corner, vec3 position, vec3 velocity,
                               float size_m) {
    vec4 clip = mul(view->to_clip, vec4(position, 1));
    vec2 travel = screen_travel(view, clip, velocity);
    float span = length(travel);
    vec2 along = span > 0.001f ? scale(travel, 1 / span) : vec2(1, 0);
    vec2 across = vec2(-along.y, along.x);

    // Anything thinner than a pixel would slip between their centres. Widen it, and dim it.
    float size = size_m * view->pixels_per_m / max(clip.w, 0.01f);
    float width = max(size, 1);
    vec2 offset = mul(corner, vec2(0.5f * span + width, width));
    vec2 shift = divide(add(scale(along, offset.x), scale(across, offset.y)), view->half_screen);
    return (Streak){add(clip, vec4(scale(shift, clip.w), 0, 0)),
                    scale(vec3(offset, 0.5f * span), 1 / width),
                    streak_area(span, size) / streak_area(span, width)};
}

// 1 on the particle's way, falling smoothly to 0 at one width from it.
PT_INLINE float streak_cover(vec3 shape) {
    float away = length(vec2(max(abs(shape.x) - shape.z, 0), shape.y));
    return 1 - smoothstep(0, 1, away);
}

#endif
