#include "lessons/props/textures/wear.h"

#include "common/maths/glsl.h"
#include "common/maths/noise.h"
#include "common/maths/random.h"
#include <pixeltwin/core/base.h>

enum { SIZE = 192, SCRATCHES = 150 };

static void add_scratch(PtImage *image, PtRandom *random) {
    vec2 start = vec2(pt_random(random, SIZE, 2 * SIZE), 0);
    start.y = pt_random(random, SIZE, 2 * SIZE);
    float angle = pt_random(random, -0.2f, 0.9f);
    vec2 along = vec2(cosf(angle), sinf(angle));
    float reach = pt_random(random, 5, 18);
    for (int y = (int)(start.y - reach); y <= (int)(start.y + reach); y++) {
        for (int x = (int)(start.x - reach); x <= (int)(start.x + reach); x++) {
            vec2 offset = sub(vec2(x, y), start);
            float across = fabsf(offset.x * along.y - offset.y * along.x);
            float depth =
                max(1 - across / 1.2f, 0) * max(1 - dot(offset, offset) / reach / reach, 0);
            *pt_image_at(image, x % SIZE, y % SIZE) *= 1 - 0.95f * depth;
        }
    }
}

PtTexture *pt_wear_pattern(PtPool *pool) {
    PtImage *image = pt_image_create(pool, SIZE, SIZE, 1);
    if (!image) {
        return NULL;
    }
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            float blotches = pt_fractal_noise(scale(vec2(x, y), 16.0f / SIZE), 16, 3, 5);
            *pt_image_at(image, x, y) = clamp(0.1f + 1.2f * blotches, 0, 1);
        }
    }
    PtRandom random = {.seed = 5};
    for (int i = 0; i < SCRATCHES; i++) {
        add_scratch(image, &random);
    }
    PtTexture *pattern = pt_texture_create(pool, &(PtTextureDesc){.name = "wear",
                                                                  .width = SIZE,
                                                                  .height = SIZE,
                                                                  .format = PT_R32F,
                                                                  .wrap = PT_REPEAT,
                                                                  .pixels = image->pixels});
    pt_free(image);
    return pattern;
}
