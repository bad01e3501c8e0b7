#include "lessons/props/targets/barrel_label.h"

#include "common/image/font.h"
#include "common/maths/glsl.h"

#define DIAMOND_M 0.098f // from its middle to a corner
#define SOFT_M 0.0022f   // an edge fades over twice this, which is about two texels
#define LETTERING_TEXELS_PER_M 400.0f

enum { LETTERING_WIDTH = 256, LETTERING_HEIGHT = 40, FONT_HEIGHT = 26 };

static const vec3 INK = {0.17f, 0.16f, 0.16f};
static const vec3 YELLOW = {0.95f, 0.74f, 0.14f};

PtImage *pt_barrel_lettering(PtPool *pool) {
    PtFont *font = pt_font_create(pool, FONT_HEIGHT);
    PtImage *image = font ? pt_image_create(pool, LETTERING_WIDTH, LETTERING_HEIGHT, 3) : NULL;
    if (image) {
        int gap = (int)((DIAMOND_M + 0.022f) * LETTERING_TEXELS_PER_M);
        int left = LETTERING_WIDTH / 2 - gap - pt_font_width(font, "FUEL");
        int baseline = LETTERING_HEIGHT / 2 - FONT_HEIGHT / 3;
        // Written four times, a texel apart, the letters come out bold.
        for (int i = 0; i < 4; i++) {
            pt_font_write(font, image, left + i % 2, baseline + i / 2, "FUEL", vec3(1));
            pt_font_write(font, image, LETTERING_WIDTH / 2 + gap + i % 2, baseline + i / 2, "200 L",
                          vec3(1));
        }
    }
    pt_free(font);
    return image;
}

// The lettering is coarser than the barrel's picture, so filtering it softens its edges.
static float lettering_at(const PtImage *lettering, vec2 point_m) {
    vec2 point = add(scale(point_m, LETTERING_TEXELS_PER_M),
                     scale(vec2(LETTERING_WIDTH, LETTERING_HEIGHT), 0.5f));
    int x = (int)point.x;
    int y = (int)point.y;
    if (x < 1 || y < 1 || x + 1 >= LETTERING_WIDTH || y + 1 >= LETTERING_HEIGHT) {
        return 0;
    }
    float right = point.x - (float)x;
    float below = mix(*pt_image_at(lettering, x, y), *pt_image_at(lettering, x + 1, y), right);
    float above =
        mix(*pt_image_at(lettering, x, y + 1), *pt_image_at(lettering, x + 1, y + 1), right);
    return mix(below, above, point.y - (float)y);
}

// How much of a point a shape covers, from the point's distance outside the shape.
static float cover(float outside_m) {
    return smoothstep(SOFT_M, -SOFT_M, outside_m);
}

// The distance, roughly, to a tongue of flame: a circle that is drawn up into a leaning tip.
static float tongue(vec2 point, vec2 centre, float radius, vec2 tip) {
    float rise = clamp((point.y - centre.y) / (tip.y - centre.y), 0, 1);
    vec2 spine = vec2(mix(centre.x, tip.x, rise * rise), mix(centre.y, tip.y, rise));
    return distance(point, spine) - radius * (1 - smoothstep(0, 1.1f, rise));
}

static float flame(vec2 point) {
    float middle = tongue(point, vec2(0, -0.012f), 0.022f, vec2(0.005f, 0.052f));
    float left = tongue(point, vec2(-0.012f, -0.012f), 0.016f, vec2(-0.026f, 0.024f));
    float right = tongue(point, vec2(0.012f, -0.012f), 0.016f, vec2(0.027f, 0.019f));
    float core = tongue(point, vec2(0, -0.023f), 0.010f, vec2(-0.002f, 0.006f));
    return max(min(middle, min(left, right)), -core);
}

PtVec3 pt_barrel_label(const PtImage *lettering, PtVec2 point_m, PtVec3 color) {
    float outside_m = (fabsf(point_m.x) + fabsf(point_m.y) - DIAMOND_M) / sqrtf(2);
    if (outside_m > SOFT_M) {
        return mix(color, INK, 0.9f * lettering_at(lettering, point_m));
    }
    float border = fabsf(outside_m + 0.009f) - 0.0025f;
    vec3 sign = mix(YELLOW, INK, cover(min(border, flame(point_m))));
    return mix(color, sign, cover(outside_m));
}
