// Reading the mask of tracks.
#ifndef PT_SHADERS_SNOW_TRODDEN_H
#define PT_SHADERS_SNOW_TRODDEN_H

#include "shaders/shared/spline.h"
#include "shaders/snow/land.h"

// 1 inside the mask, falling to 0 over its last two texels.
PT_INLINE float inside_window(const PtWindow *window, vec2 uv, vec2 size) {
    vec2 to_edge = mul(min(uv, sub(vec2(1.0f), uv)), size);
    return max(smoothstep(0, 2, min(to_edge.x, to_edge.y)), window->smear);
}

// How far a place is trodden down, from 0 to 1, and how fast that grows along x and z.
PT_INLINE vec3 trodden_at(const PtWindow *window, sampler2D mask, vec2 place) {
    vec2 uv = scale(sub(place, window->corner), window->uv_per_m);
    vec3 per_m = vec3(1, window->uv_per_m, window->uv_per_m);
    return scale(mul(read_mask(mask, uv), per_m), inside_window(window, uv, textureSize(mask, 0)));
}

#endif
