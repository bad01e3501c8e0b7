#include "tests/support/test.h"
#include <pixeltwin/pixeltwin.h>

#include <math.h>

#define IMAGE(width, height, channels, ...)                                                        \
    (&(PtImage){width, height, channels, (float[]){__VA_ARGS__}})
#define GREY(value) IMAGE(1, 1, 1, value)

static PtComparison compare(PtPool *pool, const PtImage *a, const PtImage *b, double tolerance) {
    const PtComparison *result = pt_compare(pool, a, b, tolerance);
    REQUIRE(result);
    return *result;
}

TEST(compare, finds_the_count_the_worst_pixel_and_the_psnr) {
    const uint8_t a[] = {10, 20, 30, 40, 50, 60};
    const uint8_t b[] = {10, 20, 34, 43, 50, 60};
    PtComparison result = compare(pool, pt_image_of_bytes(pool, a, 3, 2, 1, 0, PT_TOP_DOWN),
                                  pt_image_of_bytes(pool, b, 3, 2, 1, 0, PT_TOP_DOWN), 0);
    CHECK(!result.ok && result.different == 2 && result.pixels == 6);
    CHECK_EQUAL(result.max_error, 4);
    CHECK(result.worst_x == 2 && result.worst_y == 0);
    CHECK_NEAR(result.psnr, 41.9329, 1e-4); // 10 log10(255 * 255 / ((16 + 9) / 6))
    CHECK_CONTAINS(pt_comparison_text(pool, &result), "A  30, 30, 30, 255\n  B  34, 34, 34, 255");
}

TEST(compare, sees_through_encodings_but_not_through_alpha) {
    PtComparison same = compare(pool, GREY(0.5f), IMAGE(1, 1, 4, 0.5f, 0.5f, 0.5f, 1), 0);
    CHECK(same.ok && same.max_error == 0 && same.psnr == INFINITY);
    CHECK(compare(pool, IMAGE(1, 1, 2, 1, 0.5f), IMAGE(1, 1, 4, 1, 1, 1, 0.5f), 0).ok);
    CHECK(!compare(pool, GREY(1), IMAGE(1, 1, 3, 1, 1, 0), 0).ok);
    PtComparison clear = compare(pool, GREY(1), IMAGE(1, 1, 2, 1, 0), 0);
    CHECK_EQUAL(clear.max_error, 255);
    CHECK_NEAR(clear.psnr, 6.0206, 1e-4); // one channel in four is as wrong as can be
    CHECK_NEAR(compare(pool, GREY(0), IMAGE(1, 1, 4, 1, 0, 0, 1), 0).psnr, 4.7712, 1e-4);
}

TEST(compare, lets_exactly_the_tolerance_pass_at_every_level) {
    for (int low = 0; low < 255; low++) {
        for (int high = low + 1; high <= 255; high++) {
            const PtImage *a = GREY(pt_from_level(low));
            const PtImage *b = GREY(pt_from_level(high));
            CHECK(compare(pool, a, b, high - low).ok);
            CHECK(!compare(pool, a, b, nextafter(high - low, 0)).ok);
        }
    }
    for (int low = 0; low + 257 <= 65535; low++) {
        CHECK_EQUAL(compare(pool, GREY(low / 65535.0f), GREY((low + 257) / 65535.0f), 0).max_error,
                    1);
    }
}

TEST(compare, measures_floats_in_fractions_of_a_level) {
    CHECK_EQUAL(compare(pool, GREY(0.5f), GREY(0.25f), 0).max_error, 63.75);
    CHECK(compare(pool, GREY(100), GREY(100.5f), 127.5).ok);
    float level = pt_from_level(77);
    CHECK(!compare(pool, GREY(level), GREY(nextafterf(level, 1)), 0).ok);
    CHECK(!compare(pool, GREY(0), GREY(1e-30f), 0).ok);
    CHECK(compare(pool, GREY(0), GREY(-0.0f), 0).ok);
}

TEST(compare, never_passes_nan_but_passes_equal_infinities) {
    PtComparison result = compare(pool, GREY(NAN), GREY(NAN), 1e300);
    CHECK(!result.ok && result.max_error == INFINITY);
    CHECK_CONTAINS(pt_comparison_text(pool, &result), "not finite");
    CHECK(compare(pool, GREY(INFINITY), GREY(INFINITY), 0).ok);
    CHECK(!compare(pool, GREY(INFINITY), GREY(-INFINITY), 1e300).ok);
    CHECK(!compare(pool, GREY(1), GREY(INFINITY), 1e300).ok);
}

TEST(compare, names_both_sizes) {
    const PtImage *wide = IMAGE(2, 1, 1, 0, 0);
    const PtImage *tall = IMAGE(1, 2, 1, 0, 0);
    PtComparison result = compare(pool, wide, tall, 255);
    CHECK(!result.ok && !result.same_size && result.different == 2);
    CHECK_CONTAINS(pt_comparison_text(pool, &result), "A is 2x1 and B is 1x2");
    CHECK_FAILS(pt_difference_picture(pool, wide, tall, 0), "2x1 and 1x2");
}

TEST(compare, refuses_what_it_cannot_check) {
    CHECK_FAILS(pt_compare(pool, GREY(0), GREY(0), -1), "tolerance");
    CHECK_FAILS(pt_compare(pool, GREY(0), GREY(0), NAN), "tolerance");
    CHECK_FAILS(pt_compare(pool, GREY(0), GREY(0), INFINITY), "tolerance");
    CHECK(!pt_compare(pool, GREY(0), NULL, 0));
    CHECK_CONTAINS(pt_comparison_text(pool, NULL), "picture B");
    pt_clear_error(pool);
}

TEST(compare, draws_a_glow_around_one_pixel) {
    PtImage *a = pt_image_create(pool, 400, 100, 1);
    PtImage *b = pt_image_create(pool, 400, 100, 1);
    REQUIRE(a && b);
    *pt_image_at(a, 0, 0) = *pt_image_at(b, 0, 0) = 1;
    *pt_image_at(b, 50, 30) = pt_from_level(2);
    *pt_image_at(b, 300, 30) = pt_from_level(1);
    PtImage *picture = pt_difference_picture(pool, a, b, 1);
    REQUIRE(picture);
    const float *different = pt_image_at(picture, 50, 30);
    CHECK(different[0] == 1 && different[1] == 1 && different[2] == 0);
    // The glow's radius is 10, so 5 pixels away it has 3/4 of its 0.9.
    CHECK_NEAR(pt_image_at(picture, 45, 30)[0], 0.675, 1e-6);
    CHECK_NEAR(pt_image_at(picture, 50, 35)[0], 0.675, 1e-6);
    CHECK_EQUAL(pt_image_at(picture, 60, 30)[0], 0);
    CHECK_NEAR(pt_image_at(picture, 300, 30)[2], 0.8, 1e-6);
    CHECK_NEAR(pt_image_at(picture, 0, 0)[1], 0.3, 1e-6);
}
