// Distances along Bézier curves whose lengths are known in closed form.
#include "tests/support/test.h"

#include <pixeltwin/effects.h>

#include <math.h>

static const PtBezier *measured(PtPool *pool, PtBezier curve) {
    pt_bezier_measure(&curve);
    const PtBezier *copy = pt_copy(pool, &curve, sizeof curve);
    REQUIRE(copy);
    return copy;
}

// x = 8t³, and then 3 m upwards at a steady speed.
static const PtBezier *elbow(PtPool *pool) {
    return measured(pool, (PtBezier){.segment_count = 2,
                                     .points = {[3] = {8, 0, 0}, {8, 1, 0}, {8, 2, 0}, {8, 3, 0}}});
}

// x = 3t², y = 3t - t³. Its speed is 3 + 3t², so it has come 3t + t³.
static const PtBezier *bow(PtPool *pool) {
    return measured(pool, (PtBezier){.segment_count = 1,
                                     .points = {{0, 0, 0}, {0, 1, 0}, {1, 2, 0}, {3, 2, 0}}});
}

TEST(exercise_arcs, length_of_straight_and_bent_curves) {
    CHECK_NEAR(pt_bezier_length(elbow(pool)), 11, 1e-4);
    CHECK_NEAR(pt_bezier_length(bow(pool)), 4, 1e-4);
}

TEST(exercise_arcs, step_that_holds_a_distance) {
    CHECK_NEAR(pt_bezier_t_at(elbow(pool), 1), 0.5, 1.0 / PT_BEZIER_STEPS);
    CHECK_NEAR(pt_bezier_t_at(elbow(pool), 10), 5.0 / 3, 1.0 / PT_BEZIER_STEPS);
}

TEST(exercise_arcs, place_within_a_step) {
    const PtBezier *curve = bow(pool);
    for (int i = 1; i < 10; i++) {
        float t = (float)i / 10;
        CHECK_NEAR(pt_bezier_t_at(curve, 3 * t + t * t * t), t, 2e-5);
    }
}

TEST(exercise_arcs, place_beyond_the_ends_and_on_no_length) {
    CHECK_EQUAL(pt_bezier_t_at(bow(pool), -1), 0);
    CHECK_EQUAL(pt_bezier_t_at(bow(pool), 5), 1);
    CHECK(isfinite(pt_bezier_t_at(measured(pool, (PtBezier){.segment_count = 1}), 0)));
}
