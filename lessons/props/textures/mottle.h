// A repeating tile of fractal noise. Looking it up is many times quicker than working noise out for
// each texel, and at different scales the one tile serves for stains, chips and streaks.
#ifndef PT_TEXTURES_MOTTLE_H
#define PT_TEXTURES_MOTTLE_H

#include "common/maths/glsl.h"
#include <pixeltwin/core/base.h>

#include <stdint.h>

enum { PT_MOTTLE_SIZE = 128 };

typedef struct PtMottle {
    float cells_per_m;
    float cells[PT_MOTTLE_SIZE + 1][PT_MOTTLE_SIZE + 1]; // the last row and column repeat the first
} PtMottle;

// A tile `width_m` across, whose largest blotches are an eighth of that.
PtMottle *pt_mottle_create(PtPool *pool, float width_m, uint32_t seed);

// Mostly within 0.25 of zero. The tile is squeezed to repeat `across` and `up` times in its width:
// if that width is a prop's girth, a whole number across leaves no seam.
PT_INLINE float pt_mottle(const PtMottle *mottle, vec2 point_m, int across, float up) {
    // Whole tiles are added because a cast rounds down only what is positive.
    vec2 point = mul(point_m, scale(vec2((float)across, up), mottle->cells_per_m));
    point = add(point, vec2(64.0f * PT_MOTTLE_SIZE));
    int x = (int)point.x;
    int y = (int)point.y;
    const float *below = &mottle->cells[y & (PT_MOTTLE_SIZE - 1)][x & (PT_MOTTLE_SIZE - 1)];
    const float *above = &mottle->cells[(y & (PT_MOTTLE_SIZE - 1)) + 1][x & (PT_MOTTLE_SIZE - 1)];
    float right = point.x - (float)x;
    return mix(mix(below[0], below[1], right), mix(above[0], above[1], right), point.y - (float)y);
}

// 1 at `middle`, easing to 0 at `reach` to either side of it.
PT_INLINE float pt_near(float value, float middle, float reach) {
    return smoothstep(reach, 0, fabsf(value - middle));
}

#endif
