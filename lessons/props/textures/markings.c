#include "lessons/props/textures/markings.h"

#include "common/image/font.h"
#include "common/maths/random.h"
#include "lessons/props/textures/mottle.h"
#include "lessons/props/textures/spray.h"

#include <string.h>

enum { SIDE = 256, ARMS = 15, DROPS = 36, CRACKS = 7 };

static vec2 from_middle(float angle, float reach) {
    return vec2(SIDE / 2.0f + reach * cosf(angle), SIDE / 2.0f + reach * sinf(angle));
}

// An arm narrows quickly as it leaves the blob, and ends in a bead.
static void splat_arm(PtBitmap *bitmap, float angle, float reach, float bead) {
    PtSprayEnd last = {from_middle(angle, 30), 22, vec3(1)};
    for (int i = 1; i <= 8; i++) {
        float left = 1 - (float)i / 8;
        float radius = bead * mix(0.35f, 1.0f, smoothstep(0.3f, 0, left)) + 19 * left * left * left;
        PtSprayEnd next = {from_middle(angle, mix(reach, 30.0f, left)), radius, vec3(1)};
        pt_spray(bitmap, last, next, 1.5f);
        last = next;
    }
}

PtBitmap *pt_splat(PtPool *pool, uint32_t seed) {
    PtBitmap *bitmap = pt_bitmap_create(pool, SIDE, SIDE);
    if (!bitmap) {
        return NULL;
    }
    PtRandom random = {.seed = seed};
    PtSprayEnd blob = {vec2(SIDE / 2.0f), 48, vec3(1)};
    pt_spray(bitmap, blob, blob, 1.5f);
    for (int i = 0; i < ARMS; i++) {
        float angle = 2 * PT_PI * ((float)i + pt_random(&random, -0.35f, 0.35f)) / ARMS;
        float reach = pt_random(&random, 58, 84) + (i % 2 ? 0 : 30);
        splat_arm(bitmap, angle, reach, pt_random(&random, 4, 10));
    }
    for (int i = 0; i < DROPS; i++) {
        float angle = pt_random(&random, 0, 2 * PT_PI);
        float reach = pt_random(&random, 72, 120);
        PtSprayEnd drop = {from_middle(angle, reach), pt_random(&random, 1, 4), vec3(1)};
        pt_spray(bitmap, drop, drop, 1.5f);
    }
    return bitmap;
}

// A crack wanders about its heading, and narrows to nothing. It returns where it was half way.
static PtSprayEnd crack(PtBitmap *bitmap, PtRandom *random, PtSprayEnd from, float heading,
                        int steps) {
    PtSprayEnd middle = from;
    for (int left = steps; left > 0; left--) {
        float angle = heading + pt_random(random, -0.8f, 0.8f);
        PtSprayEnd to = from;
        to.point = add(from.point, scale(vec2(cosf(angle), sinf(angle)), 9));
        to.radius = from.radius * (1 - 0.8f / (float)left);
        pt_spray(bitmap, from, to, 1.6f);
        middle = left > steps / 2 ? to : middle;
        from = to;
    }
    return middle;
}

PtBitmap *pt_cracks(PtPool *pool, uint32_t seed) {
    const vec3 plaster = {0.62f, 0.58f, 0.52f};
    const vec3 dark = {0.10f, 0.08f, 0.07f};
    PtBitmap *bitmap = pt_bitmap_create(pool, SIDE, SIDE);

    // The same cracks twice: the first are the pale lower lips of the second.
    for (int layer = 0; bitmap && layer < 2; layer++) {
        PtRandom random = {.seed = seed};
        vec2 shift = layer ? vec2(0) : vec2(0.8f, -1.8f);
        for (int i = 0; i < CRACKS; i++) {
            float heading = 2 * PT_PI * ((float)i + pt_random(&random, -0.3f, 0.3f)) / CRACKS;
            PtSprayEnd pit = {add(vec2(SIDE / 2.0f), shift), 11, layer ? dark : plaster};
            PtSprayEnd root = {add(from_middle(heading, 20), shift), 3.2f, pit.color};
            pt_spray(bitmap, pit, root, 1.6f);
            PtSprayEnd fork = crack(bitmap, &random, root, heading, 9 + i % 3);
            crack(bitmap, &random, fork, heading + (i % 2 ? 0.9f : -0.9f), 5);
            root.radius = 1.8f;
            crack(bitmap, &random, crack(bitmap, &random, root, heading + 0.7f, 6), heading + 2, 3);
        }
    }
    return bitmap;
}

// How much of the paint has not flaked off.
static float unworn(const PtMottle *mottle, int x, int y) {
    vec2 point = scale(vec2(x, y), 1.0f / SIDE);
    return smoothstep(-0.34f, -0.24f,
                      pt_mottle(mottle, point, 1, 1) + 0.5f * pt_mottle(mottle, point, 3, 3));
}

PtBitmap *pt_arrow(PtPool *pool, uint32_t seed) {
    PtMottle *mottle = pt_mottle_create(pool, 1, seed);
    PtBitmap *bitmap = mottle ? pt_bitmap_create(pool, SIDE, SIDE / 2) : NULL;
    for (int y = 0; bitmap && y < bitmap->height; y++) {
        for (int x = 0; x < bitmap->width; x++) {
            vec2 point = vec2((float)x, fabsf((float)y + 0.5f - SIDE / 4.0f));
            float shaft = min(min(22 - point.y, 170 - point.x), point.x + 0.8f * point.y - 26);
            float head = min(point.x - 158, 0.55f * (250 - point.x) - 0.84f * point.y);
            float cover = smoothstep(-0.8f, 0.8f, max(shaft, head));
            pt_spray_pixel(bitmap, x, y, vec4(vec3(1), cover * unworn(mottle, x, y)));
        }
    }
    pt_free(mottle);
    return bitmap;
}

// Each row of a glyph is smeared sideways and upwards to make it bold. The uncut bridge down each
// letter is what holds a real stencil together.
static void stencil_letter(PtBitmap *bitmap, const PtFont *font, const PtGlyph *glyph, int left,
                           int baseline) {
    enum { BOLD = 6, BRIDGE = 16 };
    for (int y = 0; y < glyph->height + BOLD; y++) {
        for (int x = 0; x < glyph->width + BOLD; x++) {
            float ink = 0;
            for (int i = 0; i < 4; i++) {
                int column = x - i % 2 * BOLD;
                int row = y - i / 2 * BOLD;
                if (column >= 0 && column < glyph->width && row >= 0 && row < glyph->height) {
                    ink += *pt_image_at(font->atlas, glyph->x + column, glyph->y + row);
                }
            }
            int bridge = glyph->left > 4 ? BRIDGE : glyph->width / 2 + 1;
            float cover = x >= bridge && x < bridge + 4 ? 0 : min(ink, 1);
            pt_spray_pixel(bitmap, left + glyph->left + x, baseline + glyph->bottom + y,
                           vec4(0.98f, 0.96f, 0.9f, cover));
        }
    }
}

static void stencil_line(PtBitmap *bitmap, const PtFont *font, const char *text, int baseline) {
    enum { SPACING = 10 };
    int left = (bitmap->width - pt_font_width(font, text) - SPACING * (int)strlen(text)) / 2;
    for (; *text; text++) {
        const PtGlyph *glyph = pt_font_glyph(font, *text);
        stencil_letter(bitmap, font, glyph, left, baseline);
        left += (int)glyph->advance + SPACING;
    }
}

PtBitmap *pt_stencil(PtPool *pool, uint32_t seed) {
    PtMottle *mottle = pt_mottle_create(pool, 1, seed);
    PtFont *font = pt_font_create(pool, 100);
    PtBitmap *bitmap = mottle && font ? pt_bitmap_create(pool, 384, SIDE) : NULL;
    for (int y = 0; bitmap && y < bitmap->height; y++) {
        for (int x = 0; x < bitmap->width; x++) {
            float from_edge = (float)min(y, SIDE - 1 - y);
            float stripe = smoothstep(0.23f, 0.27f, fabsf(fract((float)(x + y) / 48) - 0.5f));
            vec3 band = mix(vec3(1, 0.8f, 0.1f), vec3(0.12f), stripe);
            vec3 color = from_edge < 30 ? band : vec3(0.72f, 0.12f, 0.1f);
            pt_spray_pixel(bitmap, x, y, vec4(color, unworn(mottle, x, y)));
        }
    }
    if (bitmap) {
        stencil_line(bitmap, font, "KEEP", 136);
        stencil_line(bitmap, font, "CLEAR", 50);
    }
    pt_free(font);
    pt_free(mottle);
    return bitmap;
}
