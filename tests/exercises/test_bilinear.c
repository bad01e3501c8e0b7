// Bilinear filtering, worked out by hand.
#include "tests/support/test.h"

#include "ref_cpu/pipeline/sample.h"

#include <string.h>

// Two layers of a 4 x 2 texture of floats. Its levels start at rows 0, 3 and 5.
static const float TEXELS[2][6][4] = {
    {{0, 16, 48, 8}, {32, 112, 0, 64}, [3] = {10, 50}, [5] = {7}},
    {{1, 2, 3, 4}, {5, 6, 7, 8}, [3] = {100, 200}, [5] = {9}},
};

static float filtered(PtTextureUnit unit, float u, float v, int layer, int level) {
    uint32_t words[sizeof TEXELS / sizeof(float)];
    memcpy(words, TEXELS, sizeof words);
    unit.words = words;
    return pt_filter_level(&unit, vec2(u, v), layer, level).x;
}

static const PtTextureUnit CLAMPED = {
    .width = 4, .height = 2, .last_layer = 1, .last_level = 2, .row_pitch = 4, .layer_pitch = 24};

TEST(exercise_bilinear, blends_four_texels) {
    CHECK_NEAR(filtered(CLAMPED, 0.625f, 0.25f, 0, 0), 48, 1e-4);
    CHECK_NEAR(filtered(CLAMPED, 0.1875f, 0.25f, 0, 0), 4, 1e-4);
    CHECK_NEAR(filtered(CLAMPED, 0.375f, 0.375f, 0, 0), 40, 1e-4);
    CHECK_NEAR(filtered(CLAMPED, 0.5625f, 0.375f, 0, 0), 37, 1e-4);
}

TEST(exercise_bilinear, blends_each_channel) {
    const uint32_t words[] = {0x0A141E28, 0x32507896};
    PtTextureUnit bytes = {.words = words, .width = 2, .height = 1, .row_pitch = 2, .is_rgba8 = 1};
    CHECK_NEAR(distance(pt_filter_level(&bytes, vec2(0.5f), 0, 0), vec4(95, 75, 50, 30)), 0, 1e-4);
}

TEST(exercise_bilinear, obeys_the_wrap_and_the_filter) {
    PtTextureUnit repeating = CLAMPED;
    repeating.repeats = 1;
    PtTextureUnit nearest = CLAMPED;
    nearest.is_nearest = 1;
    CHECK_NEAR(filtered(CLAMPED, 1.5f, 2, 0, 0), 64, 1e-4);
    CHECK_NEAR(filtered(repeating, -1, 2, 0, 0), 26, 1e-4);
    CHECK_NEAR(filtered(nearest, 0.45f, 0.55f, 0, 0), 112, 1e-4);
}

TEST(exercise_bilinear, reads_every_level_and_layer) {
    CHECK_NEAR(filtered(CLAMPED, 0.375f, 0.9f, 0, 1), 20, 1e-4);
    CHECK_NEAR(filtered(CLAMPED, 0.3f, 0.8f, 0, 2), 7, 1e-4);
    CHECK_NEAR(filtered(CLAMPED, 0.5f, 0.5f, 1, 0), 4.5, 1e-4);
    CHECK_NEAR(filtered(CLAMPED, 0.625f, 0.1f, 1, 1), 175, 1e-4);
}
