#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include "lessons/props/textures/markings.h"
#include "lessons/props/textures/spray.h"

enum { WIDTH = 512, HEIGHT = 256, MOST_POINTS = 5, DRIPS = 9 };

// A letter is one line, which may go back over itself. Heights run from 0 to 1.
typedef struct {
    int count;
    vec2 points[MOST_POINTS];
} Letter;

static const Letter WORD[] = {
    {4, {{50, 0.92f}, {140, 1.05f}, {96, 0.98f}, {96, 0}}},
    {5, {{160, 0.72f}, {184, 0}, {220, 0.48f}, {252, 0.02f}, {280, 0.9f}}},
    {2, {{326, 0.02f}, {326, 0.6f}}},
    {1, {{326, 1.08f}}},
    {4, {{374, 0}, {374, 0.9f}, {440, 0.05f}, {442, 1.05f}}},
};

// One coat of paint along a letter's line.
typedef struct {
    vec2 shift;
    float radius, soft;
    vec3 foot, head;
} Coat;

static const vec3 INK = {0.09f, 0.06f, 0.16f};
static const vec3 CLOUD = {0.15f, 0.80f, 0.90f};

static PtSprayEnd end_of(const Coat *coat, vec2 point) {
    vec2 leaning = vec2(point.x + 14 * point.y, 86 + 108 * point.y);
    return (PtSprayEnd){add(leaning, coat->shift), coat->radius,
                        mix(coat->foot, coat->head, min(point.y, 1))};
}

static void paint(PtBitmap *bitmap, const Letter *letter, const Coat *coat) {
    for (int i = 0; i < max(letter->count - 1, 1); i++) {
        vec2 next = letter->points[min(i + 1, letter->count - 1)];
        pt_spray(bitmap, end_of(coat, letter->points[i]), end_of(coat, next), coat->soft);
    }
}

PtBitmap *pt_graffiti(PtPool *pool, uint32_t seed) {
    PtBitmap *bitmap = pt_bitmap_create(pool, WIDTH, HEIGHT);
    if (!bitmap) {
        return NULL;
    }
    PtRandom random = {.seed = seed};
    for (int i = 0; i < DRIPS; i++) {
        float x = 84 + 42 * ((float)i + pt_random(&random, 0, 0.7f));
        PtSprayEnd bead = {vec2(x, pt_random(&random, 8, 40)), 3.6f, CLOUD};
        pt_spray(bitmap, (PtSprayEnd){vec2(x, 140), 1.5f, CLOUD}, bead, 1.5f);
    }
    for (int i = 0; i < PT_COUNT(WORD); i++) {
        paint(bitmap, &WORD[i], &(Coat){vec2(3, -3), 41, 5, CLOUD, CLOUD});
    }
    // From the right, so that each letter laps over the next.
    const Coat coats[] = {{{6, -6}, 27, 1.5f, INK, INK},
                          {{0, 0}, 26, 1.5f, INK, INK},
                          {{0, 0}, 20, 1.5f, {0.98f, 0.16f, 0.52f}, {1, 0.88f, 0.16f}},
                          {{-9, 7}, 2.2f, 3, {1, 0.55f, 0.75f}, {1, 1, 0.92f}}};
    for (int i = PT_COUNT(WORD) - 1; i >= 0; i--) {
        for (int coat = 0; coat < PT_COUNT(coats); coat++) {
            paint(bitmap, &WORD[i], &coats[coat]);
        }
    }
    return bitmap;
}
