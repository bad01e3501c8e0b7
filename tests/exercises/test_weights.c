// Perspective-correct weights, worked out by hand.
#include "tests/support/test.h"

#include "ref_cpu/pipeline/pipeline.h"

// Its corners are at the centres of pixels (0, 0), (8, 0) and (0, 8), and have these values of w.
static PtPlanes triangle_with(float first_w, float second_w, float third_w) {
    float first = 1 / first_w;
    float second = 1 / second_w;
    float third = 1 / third_w;
    return (PtPlanes){.origin = {0.5f, 0.5f},
                      .inverse_w = {first, (second - first) / 8, (third - first) / 8},
                      .weights_over_w = {{.per_x = second / 8}, {.per_y = third / 8}}};
}

#define CHECK_WEIGHTS(planes, column, row, second, third)                                          \
    (CHECK_NEAR(pt_perspective_weights(&planes, vec2(column, row)).x, second, 1e-6),               \
     CHECK_NEAR(pt_perspective_weights(&planes, vec2(column, row)).y, third, 1e-6))

TEST(exercise_weights, facing_the_eye_they_are_those_on_the_screen) {
    PtPlanes near = triangle_with(1, 1, 1);
    PtPlanes far = triangle_with(5, 5, 5);
    CHECK_WEIGHTS(near, 2, 4, 0.25, 0.5);
    CHECK_WEIGHTS(far, 2, 4, 0.25, 0.5);
    CHECK_WEIGHTS(far, 8, 0, 1, 0);
}

TEST(exercise_weights, slanted_they_favour_the_nearer_corner) {
    PtPlanes slanted = triangle_with(1, 3, 4);
    CHECK_WEIGHTS(slanted, 4, 0, 0.25, 0);
    CHECK_WEIGHTS(slanted, 0, 4, 0, 0.2);
    CHECK_WEIGHTS(slanted, 4, 4, 4.0 / 7, 3.0 / 7);
    CHECK_WEIGHTS(slanted, 3, 4, 1.0 / 3, 1.0 / 3);
}
