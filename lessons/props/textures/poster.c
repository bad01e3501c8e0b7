// It is painted from back to front in flat inks, like a screen print. Lengths are in pixels.
#include "lessons/props/textures/poster.h"

#include "common/maths/glsl.h"
#include "common/maths/random.h"

enum { WIDTH = 640, HEIGHT = 480, SHORE = 150, MARGIN = 11 };

static const vec3 WHITE = {1, 1, 1}, NAVY = {0.09f, 0.13f, 0.42f}, RED = {0.96f, 0.17f, 0.15f};
static const vec3 YELLOW = {1, 0.88f, 0.25f}, PINE = {0.02f, 0.42f, 0.30f};

static uint8_t *pixel_at(PtBitmap *poster, int x, int y) {
    return poster->rgba + ((size_t)y * WIDTH + x) * 4;
}

// `cover` may be any number: it is how far inside a shape the pixel's far side lies.
PT_INLINE void dab(PtBitmap *poster, int x, int y, vec3 ink, float cover) {
    uint8_t *rgba = pixel_at(poster, x, y);
    vec3 color = mix(scale(vec3(rgba[0], rgba[1], rgba[2]), 1.0f / 255), ink, clamp(cover, 0, 1));
    rgba[0] = (uint8_t)pt_to_level(color.x);
    rgba[1] = (uint8_t)pt_to_level(color.y);
    rgba[2] = (uint8_t)pt_to_level(color.z);
    rgba[3] = 255;
}

// A line with round ends.
static void stroke(PtBitmap *poster, vec2 from, vec2 to, float radius, vec3 ink) {
    vec2 low = max(sub(min(from, to), vec2(radius + 1)), vec2(0));
    vec2 high = min(add(max(from, to), vec2(radius + 2)), vec2(WIDTH, HEIGHT));
    vec2 way = sub(to, from);
    for (int y = (int)low.y; y < (int)high.y; y++) {
        for (int x = (int)low.x; x < (int)high.x; x++) {
            vec2 point = sub(vec2(x, y), from);
            float along = clamp(dot(point, way) / max(dot(way, way), 1e-6f), 0, 1);
            dab(poster, x, y, ink, radius + 0.5f - distance(point, scale(way, along)));
        }
    }
}

// A triangle on a level base, from `left` to `right`. Its sides swell by `belly`, as a sail's do.
static void wedge(PtBitmap *poster, vec2 left, float right, vec2 tip, float belly, vec3 ink) {
    for (int y = (int)left.y; y < (int)tip.y; y++) {
        float rise = max(((float)y - left.y) / (tip.y - left.y), 0);
        float swell = 4 * rise * (1 - rise) * belly;
        float from = mix(left.x, tip.x, rise) + min(swell, 0);
        float to = mix(right, tip.x, rise) + max(swell, 0);
        for (int x = max((int)from, 0); x < min((int)to + 2, (int)WIDTH); x++) {
            dab(poster, x, y, ink, min((float)x - from, to - (float)x) + 0.5f);
        }
    }
}

static void paint_sky(PtBitmap *poster, vec2 sun) {
    for (int y = SHORE; y < HEIGHT; y++) {
        vec3 ink = mix(YELLOW, vec3(1, 0.52f, 0.20f), smoothstep(215, 300, (float)y));
        ink = mix(ink, vec3(0.98f, 0.30f, 0.45f), smoothstep(280, 365, (float)y));
        ink = mix(ink, vec3(0.16f, 0.42f, 0.95f), smoothstep(335, 465, (float)y));
        for (int x = 0; x < WIDTH; x++) {
            float away = distance(vec2(x, y), sun);
            float halo = 0.35f * clamp(68 - away, 0, 1) + 0.25f * clamp(92 - away, 0, 1);
            vec3 glowing = mix(ink, YELLOW, halo);
            dab(poster, x, y, mix(glowing, vec3(1, 1, 0.86f), clamp(47 - away, 0, 1)), 1);
        }
    }
}

// From -1 to 1, in straight pieces that are one unit long.
static float zigzag(float at, uint32_t seed) {
    uint32_t piece = (uint32_t)(at + 1000) + pt_hash(seed);
    float from = pt_unit_float(pt_hash(piece));
    return 2 * mix(from, pt_unit_float(pt_hash(piece + 1)), fract(at + 1000)) - 1;
}

typedef struct {
    vec2 peak;
    float slope, snow_line;
    vec3 lit, shaded;
} Mountain;

// Its right side faces the sun.
static void paint_mountain(PtBitmap *poster, const Mountain *mountain, uint32_t seed) {
    float spine[HEIGHT];
    for (int y = SHORE; y < HEIGHT; y++) {
        float below = mountain->peak.y - (float)y;
        spine[y] = mountain->peak.x + 0.25f * below + min(below, 14) * zigzag(below / 17, seed);
    }
    for (int x = 0; x < WIDTH; x++) {
        float aside = (float)x - mountain->peak.x;
        float top = mountain->peak.y - mountain->slope * fabsf(aside) +
                    min(0.3f * fabsf(aside), 8) * zigzag(aside / 21, seed + 1);
        float snow_line = mountain->snow_line + 15 * zigzag(aside / 9, seed + 2);
        for (int y = SHORE; y < (int)top + 2; y++) {
            float sunny = clamp((float)x - spine[y], 0, 1);
            float haze = 0.3f * smoothstep(SHORE + 70, SHORE, (float)y);
            vec3 rock = mix(mix(mountain->shaded, mountain->lit, sunny), WHITE, haze);
            vec3 snow = mix(vec3(0.72f, 0.80f, 1), WHITE, sunny);
            vec3 ink = mix(rock, snow, clamp(0.6f * ((float)y - snow_line), 0, 1));
            dab(poster, x, y, ink, top - (float)y + 0.5f);
        }
    }
}

static void paint_mountains(PtBitmap *poster, PtRandom *random) {
    const vec3 rose = {0.90f, 0.40f, 0.68f}, plum = {0.62f, 0.28f, 0.72f};
    const vec3 violet = {0.50f, 0.36f, 0.88f}, indigo = {0.22f, 0.20f, 0.66f};
    const vec3 lime = {0.42f, 0.80f, 0.22f}, green = {0.08f, 0.58f, 0.34f};
    Mountain mountains[] = {
        {{345, 275}, 0.85f, 245, rose, plum},    {{610, 280}, 0.8f, 250, rose, plum},
        {{60, 300}, 0.9f, 262, violet, indigo},  {{205, 335}, 1.0f, 275, violet, indigo},
        {{590, 205}, 0.3f, HEIGHT, lime, green}, {{90, 205}, 0.25f, HEIGHT, lime, green},
    };
    for (int i = 0; i < PT_COUNT(mountains); i++) {
        mountains[i].peak.x += pt_random(random, -25, 25);
        mountains[i].peak.y += pt_random(random, -8, 8);
        paint_mountain(poster, &mountains[i], pt_hash(random->seed) + 3 * (uint32_t)i);
    }
}

static void paint_lake(PtBitmap *poster, float sun_x, PtRandom *random) {
    for (int y = 0; y < SHORE; y++) {
        vec3 ink = mix(vec3(0.02f, 0.38f, 0.88f), vec3(0.15f, 0.88f, 0.90f), (float)y / SHORE);
        for (int x = 0; x < WIDTH; x++) {
            dab(poster, x, y, ink, 1);
        }
    }
    for (int i = 0; i < 11; i++) {
        float y = SHORE - 5 - (float)i * (7 + 0.5f * (float)i);
        float x = sun_x + pt_random(random, -14, 14);
        float reach = pt_random(random, 18, 50);
        stroke(poster, vec2(x - reach, y), vec2(x + reach, y), 1.4f + 0.15f * (float)i, YELLOW);
        x = pt_random(random, 130, 400);
        stroke(poster, vec2(x, y), vec2(x + reach, y), 1.1f, vec3(0.65f, 0.95f, 1));
    }
}

static void paint_boat(PtBitmap *poster, float x) {
    stroke(poster, vec2(x - 95, 47), vec2(x + 55, 47), 2, WHITE);
    for (int i = 0; i < 8; i++) {
        float y = 51 + 2 * (float)i;
        stroke(poster, vec2(x - 52 - (float)i, y), vec2(x + 42 + 3 * (float)i, y), 2,
               i == 6 ? WHITE : NAVY);
    }
    wedge(poster, vec2(x - 64, 76), x - 2, vec2(x - 2, 218), -14, WHITE);
    wedge(poster, vec2(x + 4, 73), x + 62, vec2(x + 3, 200), 14, RED);
    stroke(poster, vec2(x, 66), vec2(x, 224), 1.6f, NAVY);
}

static void paint_bank(PtBitmap *poster, PtRandom *random) {
    stroke(poster, vec2(-20, -60), vec2(60, -95), 140, vec3(0.30f, 0.74f, 0.20f));
    for (int i = 0; i < 3; i++) {
        vec2 foot = vec2(42 + 44 * (float)i, 52 - 10 * (float)i);
        float tier = pt_random(random, 26, 32) - 6 * (float)i;
        stroke(poster, vec2(foot.x, foot.y - 14), foot, 3, NAVY);
        for (int k = 0; k < 4; k++) {
            float y = foot.y + tier * (float)k;
            float reach = tier * (1.1f - 0.17f * (float)k);
            vec2 tip = vec2(foot.x, y + 2 * tier);
            wedge(poster, vec2(foot.x - reach, y), foot.x + reach, tip, 0, scale(PINE, 0.7f));
            wedge(poster, vec2(foot.x, y), foot.x + reach, tip, 0, PINE);
        }
    }
}

// A letter is a run of points, each two digits: across and up. A space lifts the pen.
static void paint_title(PtBitmap *poster, vec2 pen, vec3 ink) {
    static const char *const LETTERS[] = {
        "080050", "003860 1252", "0800 580360", "58080050 0444",
        "080050", "003860 1252", "00086068",    "000838576563513000",
    };
    const vec2 unit = {8, 8.5f};
    for (int i = 0; i < PT_COUNT(LETTERS); i++) {
        float width = 0;
        for (const char *at = LETTERS[i]; at[2]; at += at[2] == ' ' ? 3 : 2) {
            if (at[2] != ' ') {
                vec2 from = mul(vec2(at[0] - '0', at[1] - '0'), unit);
                vec2 to = mul(vec2(at[2] - '0', at[3] - '0'), unit);
                stroke(poster, add(pen, from), add(pen, to), 7.5f, ink);
                width = max(width, max(from.x, to.x));
            }
        }
        pen.x += width + 25;
    }
}

static void paint_margin(PtBitmap *poster) {
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            if (min(min(x, WIDTH - 1 - x), min(y, HEIGHT - 1 - y)) < MARGIN) {
                dab(poster, x, y, WHITE, 1);
            }
        }
    }
}

PtBitmap *pt_poster(PtPool *pool, uint32_t seed) {
    PtBitmap *poster = pt_bitmap_create(pool, WIDTH, HEIGHT);
    if (!poster) {
        return NULL;
    }
    PtRandom random = {.seed = seed};
    vec2 sun = vec2(pt_random(&random, 455, 505), 262);
    paint_sky(poster, sun);
    paint_mountains(poster, &random);
    paint_lake(poster, sun.x, &random);
    paint_bank(poster, &random);
    paint_boat(poster, pt_random(&random, 275, 345));
    paint_title(poster, vec2(56, 367), NAVY);
    paint_title(poster, vec2(52, 372), WHITE);
    paint_margin(poster);
    return poster;
}
