// The spline, and what is laid along it, against sums in double precision that use no table.
#include "lessons/engine/animation/spacing.h"
#include "lessons/engine/overlay/handles.h"
#include "tests/common/mesh/sample_surfaces.h"

enum { MOST = 400 };

static const float LENGTHS_M[] = {0.21f, 0.34f, 0.12f};
static const float OFFSET_M = 0.05f;

static const PtBezier HAIRPIN = {
    .segment_count = 2,
    .points = {
        {0, 0, 0}, {9, 0, 0}, {9, 1, 0.2f}, {0, 1, 0.4f}, {-0.1f, 1, 0.4f}, {0, 0, 3}, {4, 0, 3}}};

// It stops dead at t = 1/2, at (2, 0, 3), and goes back the way that it came.
static const PtBezier CUSP = {.segment_count = 1,
                              .points = {{0, 0, 0}, {4, 0, 4}, {0, 0, 4}, {4, 0, 0}}};

// No arm has any length, and nor has the middle segment. It goes 3 m along z, and then 2 m back.
static const PtBezier DOUBLED = {.segment_count = 3,
                                 .points = {{0, 0, 0},
                                            {0, 0, 0},
                                            {0, 0, 3},
                                            {0, 0, 3},
                                            {0, 0, 3},
                                            {0, 0, 3},
                                            {0, 0, 3},
                                            {0, 0, 3},
                                            {0, 0, 1},
                                            {0, 0, 1}}};

// From the derivatives of the Bernstein polynomials.
static double speed_at(const PtBezier *curve, double t) {
    const vec3 *p = &curve->points[3 * (size_t)t];
    t -= floor(t);
    const double weights[] = {-3 * (1 - t) * (1 - t), 3 * (1 - t) * (1 - 3 * t),
                              3 * t * (2 - 3 * t), 3 * t * t};
    double x = 0;
    double y = 0;
    double z = 0;
    for (int i = 0; i < 4; i++) {
        x += weights[i] * p[i].x;
        y += weights[i] * p[i].y;
        z += weights[i] * p[i].z;
    }
    return sqrt(x * x + y * y + z * z);
}

static double arc_between(const PtBezier *curve, double from, double to) {
    enum { SLICES = 4000 };
    double slice = (to - from) / SLICES;
    double sum = 0;
    for (int i = 0; i < SLICES; i++) {
        sum += speed_at(curve, from + (i + 0.5) * slice) * slice;
    }
    return sum;
}

// The largest share by which a gap misses its fixture's length plus the offset.
static double worst_gap(PtBezier curve, bool by_t) {
    PtSpacing spacing = {
        .lengths_m = LENGTHS_M, .kind_count = 3, .offset_m = OFFSET_M, .by_t = by_t};
    PtSpacedThing places[MOST];
    pt_bezier_measure(&curve);
    int count = pt_space_along(&curve, &spacing, places, MOST);
    REQUIRE(count > 15);
    double worst = 0;
    for (int i = 0; i + 1 < count; i++) {
        CHECK_EQUAL(places[i].kind, i % 3);
        double gap_m = arc_between(&curve, places[i].start_t, places[i + 1].start_t);
        worst = fmax(worst, fabs(gap_m / (LENGTHS_M[i % 3] + OFFSET_M) - 1));
    }
    double left_m = arc_between(&curve, places[count - 1].start_t, curve.segment_count) -
                    LENGTHS_M[(count - 1) % 3];
    CHECK_THAT(by_t || (left_m >= 0 && left_m < OFFSET_M + LENGTHS_M[count % 3]),
               "%g m are left over", left_m);
    return worst;
}

TEST(rig_spacing, keeps_each_gap_on_sharp_curves) {
    CHECK_NEAR(worst_gap(HAIRPIN, false), 0, 0.002);
    CHECK_NEAR(worst_gap(CUSP, false), 0, 0.002);
    CHECK_NEAR(worst_gap(DOUBLED, false), 0, 0.002);
}

TEST(rig_spacing, by_t_does_not) {
    CHECK(worst_gap(HAIRPIN, true) > 1);
}

TEST(rig_spacing, centres_and_turns_each_fixture_and_stops_at_the_most) {
    PtBezier slope = {.segment_count = 1, .points = {[3] = {4, 3, 0}}};
    PtSpacing spacing = {.lengths_m = (const float[]){1, 0.5f}, .kind_count = 2, .offset_m = 0.25f};
    PtSpacedThing places[3];
    pt_bezier_measure(&slope);
    CHECK_EQUAL(pt_space_along(&slope, &spacing, places, 3), 3);
    CHECK_NEAR(distance(xyz(places[1].pose.w), vec3(1.2f, 0.9f, 0)), 0, 1e-3);
    CHECK_VEC3(xyz(places[1].pose.z), 0, 0, 1);
    spacing.faces_along = true;
    pt_space_along(&slope, &spacing, places, 3);
    CHECK_VEC3(xyz(places[1].pose.z), -1, 0, 0);
    CHECK_VEC3(xyz(places[1].pose.y), 0, 1, 0);
}

TEST(rig_spacing, has_a_direction_where_the_curve_stands_still) {
    CHECK_VEC3(pt_bezier_point(&CUSP, 0.5f), 2, 0, 3);
    CHECK_VEC3(pt_bezier_direction(&CUSP, 0.5f), 0, 0, -1);
    CHECK_VEC3(pt_bezier_direction(&DOUBLED, 0), 0, 0, 1);
    CHECK_VEC3(pt_bezier_direction(&DOUBLED, 1.5f), 1, 0, 0);
    CHECK_VEC3(pt_bezier_direction(&DOUBLED, 3), 0, 0, -1);
    const PtBezier late = {.segment_count = 1, .points = {[3] = {0, 2, 0}}};
    CHECK_VEC3(pt_bezier_direction(&late, 0), 0, 1, 0);
}

// The camera is 10 m up the z axis, and sees 10 tan 15° = 2.679 m to each side of the origin.
TEST(rig_spacing, handles_follow_the_pointer_and_keep_the_curve_smooth) {
    PtCamera camera = pt_orbit_camera((PtOrbit){.distance_m = 10}, 200, 100);
    PtBounds limits = {{-9, -9, -9}, {9, 2, 9}};
    PtBezier curve = {.segment_count = 2};
    for (int i = 0; i < 7; i++) {
        curve.points[i] = vec3((float)i - 3, 0, 0);
    }
    CHECK_EQUAL(pt_handle_under(&curve, &camera, vec2(0.19f, 0.02f)), 4);
    CHECK_EQUAL(pt_handle_under(&curve, &camera, vec2(0, 0.5f)), -1);
    pt_handle_drag(&curve, 3, &camera, vec2(0, 0.5f), limits);
    CHECK_NEAR(distance(curve.points[3], vec3(0, 1.3397f, 0)), 0, 1e-3);
    CHECK_NEAR(distance(curve.points[2], vec3(-1, 1.3397f, 0)), 0, 1e-3);
    pt_handle_move(&curve, 4, vec3(2, 5, 1), limits);
    CHECK_VEC3(curve.points[4], 2, 2, 1);
    CHECK_NEAR(distance(curve.points[2], vec3(-2, 0.6795f, -1)), 0, 1e-3);
    CHECK_NEAR(pt_bezier_length(&curve), arc_between(&curve, 0, 2), 1e-3);
}
