#include "lessons/props/textures/gobo.h"

#include "common/maths/glsl.h"
#include "common/maths/random.h"

#include <string.h>

// Turns and mirrors the point at this radius and angle into the first half of the first sector, so
// that one shape on the x axis stands for all its copies.
static vec2 folded(float radius, float angle, float copies) {
    float sector = 2 * PT_PI / copies;
    float within = fabsf(fract(angle / sector) - 0.5f) * sector;
    return scale(vec2(cosf(within), sinf(within)), radius);
}

// About how far inside the pattern a point is, or below zero how far outside.
static float depth_in(PtGobo gobo, vec2 point, float copies) {
    float radius = length(point);
    float angle = atan2f(point.y, point.x);
    switch (gobo) {
    case PT_GOBO_STAR:
        return dot(sub(vec2(0.98f, 0), folded(radius, angle, copies)), vec2(0.33f, 0.94f));
    case PT_GOBO_DOTS:
        return max(0.22f - distance(folded(radius, angle, copies + 1), vec2(0.66f, 0)),
                   0.24f - radius);
    case PT_GOBO_SWIRL:
        return 0.2f * radius - 0.02f - folded(radius, angle + 1.5f * radius, copies + 2).y;
    case PT_GOBO_FLOWER:
        return 0.2f -
               distance(mul(folded(radius, angle, copies + 1), vec2(0.52f, 1)), vec2(0.28f, 0));
    default:
        return max(0.09f - fabsf(radius - 0.32f),
                   min(0.14f - fabsf(radius - 0.74f), folded(radius, angle, copies).y - 0.1f));
    }
}

PtBitmap *pt_gobo(PtPool *pool, PtGobo gobo, int size, uint32_t seed) {
    PtBitmap *bitmap = pt_bitmap_create(pool, size, size);
    float copies = (float)(5 + pt_hash(pt_hash(seed) + gobo) % 2);
    float texel = 2 / (float)size;
    for (int i = 0; bitmap && i < size * size; i++) {
        int row = i / size;
        vec2 point = sub(scale(vec2((float)(i % size) + 0.5f, (float)row + 0.5f), texel), vec2(1));
        float open = smoothstep(-texel, texel, depth_in(gobo, point, copies));
        uint8_t *rgba = &bitmap->rgba[4 * (size_t)i];
        memset(rgba, (int)rintf(255 * open), 3);
        rgba[3] = 255;
    }
    return bitmap;
}
