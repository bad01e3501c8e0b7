// The gait, over level and hilly ground, under a steering that starts, turns about and stops.
#include "common/maths/glsl.h"
#include "lessons/props/outdoor/person.h"
#include "tests/support/test.h"
#include <pixeltwin/effects.h>

enum { STEPS = 1500 };

static const float STEP_S = 1.0f / 60;

static float hills(const void *context, float x, float z) {
    return *(const float *)context * (sinf(0.8f * x) + cosf(0.6f * z));
}

static const float HILL_M = 0.5f;
static const PtGaitDesc GROUNDS[] = {{.heading_rad = 1},
                                     {.lift_m = 0.4f, .ground = hills, .context = &HILL_M}};

static vec3 steering(int step) {
    static const vec3 WISHES[] = {{0, 0, -1.2f}, {0, 0, 9}, {1, 0, 0},    {0, 0, 0}, {-9, 0, -9},
                                  {-9, 0, 9},    {0, 0, 0}, {0.1f, 0, 0}, {-1, 0, 0}};
    return WISHES[step / 77 % PT_COUNT(WISHES)];
}

static bool is_same(PtMat4 a, PtMat4 b) {
    return distance(a.x, b.x) + distance(a.y, b.y) + distance(a.z, b.z) + distance(a.w, b.w) == 0;
}

TEST(walker, always_has_a_foot_on_the_ground_that_does_not_slide) {
    for (int ground = 0; ground < PT_COUNT(GROUNDS); ground++) {
        PtGait gait = pt_gait_standing(&GROUNDS[ground]);
        int landings = 0;
        for (int step = 0; step < STEPS; step++) {
            PtGait before = gait;
            pt_gait_step(&gait, steering(step), STEP_S);
            REQUIRE(gait.feet[PT_LEFT].is_planted || gait.feet[PT_RIGHT].is_planted);
            for (int side = 0; side < 2; side++) {
                const PtFoot *foot = &gait.feet[side];
                vec4 sole = foot->pose.w;
                float above_m = sole.y - (ground ? hills(&HILL_M, sole.x, sole.z) : 0);
                REQUIRE(foot->is_planted ? fabsf(above_m) < 1e-6f : above_m > 0);
                REQUIRE(distance(sole, before.feet[side].pose.w) < 0.15f);
                if (foot->is_planted && before.feet[side].is_planted) {
                    REQUIRE(is_same(foot->pose, before.feet[side].pose));
                }
                landings += foot->is_planted && !before.feet[side].is_planted;
            }
        }
        CHECK(landings > 40);
    }
}

TEST(walker, keeps_the_length_of_its_bones_and_bends_its_knees_forwards) {
    for (int ground = 0; ground < PT_COUNT(GROUNDS); ground++) {
        PtGait gait = pt_gait_standing(&GROUNDS[ground]);
        for (int step = 0; step < STEPS; step++) {
            pt_gait_step(&gait, steering(step), STEP_S);
            for (int side = 0; side < 2; side++) {
                PtLeg leg = pt_gait_leg(&gait, side);
                REQUIRE(fabsf(distance(leg.hip, leg.knee) - PT_LEG_BONE_M) < 1e-4f);
                REQUIRE(fabsf(distance(leg.knee, leg.ankle) - PT_LEG_BONE_M) < 1e-4f);
                vec3 bend = sub(leg.knee, mix(leg.hip, leg.ankle, 0.5f));
                REQUIRE(dot(bend, xyz(pt_gait_pelvis(&gait).z)) < 0);
            }
        }
    }
}

// Someone who walks towards +x has their left hand towards -z.
TEST(walker, goes_where_it_is_sent_with_its_left_foot_on_the_left) {
    PtGait gait = pt_gait_standing(&(PtGaitDesc){.heading_rad = -PT_PI / 2});
    for (int step = 0; step < 600; step++) {
        pt_gait_step(&gait, vec3(1, 0, 0), STEP_S);
        REQUIRE(gait.feet[PT_LEFT].pose.w.z < -0.09f && gait.feet[PT_RIGHT].pose.w.z > 0.09f);
    }
    CHECK_NEAR(gait.position.x, 10 - 0.125, 0.02); // reaching 1 m/s at 4 m/s^2 loses 0.125 m
}

TEST(walker, comes_to_rest_to_the_bit) {
    PtWalker *walker = pt_walker_create(pool, &GROUNDS[1]);
    REQUIRE(walker);
    PtSet sets[2] = {{.pool = pool}, {.pool = pool}};
    for (int step = 0; step < 400; step++) {
        pt_gait_step(&walker->gait, step < 100 ? vec3(1, 0, 1) : vec3(0), STEP_S);
        if (step == 200 || step == 399) {
            pt_walker_add(walker, &sets[step / 399]);
        }
    }
    CHECK(walker->gait.feet[PT_LEFT].is_planted && walker->gait.feet[PT_RIGHT].is_planted);
    REQUIRE(sets[0].count == 9 && sets[1].count == 9);
    for (size_t i = 0; i < 9; i++) {
        CHECK(is_same(sets[0].items[i].transform, sets[1].items[i].transform));
    }
}

TEST(walker, strides_on_alike_when_its_origin_is_shifted) {
    PtGait gait = pt_gait_standing(&GROUNDS[0]);
    PtGait shifted = gait;
    vec3 offset = vec3(0);
    for (int step = 0; step < 150; step++) {
        if (step == 70) {
            offset = vec3(-16, 0, 8);
            pt_gait_shift(&shifted, offset);
        }
        pt_gait_step(&gait, vec3(1, 0, 0), STEP_S);
        pt_gait_step(&shifted, vec3(1, 0, 0), STEP_S);
        for (int side = 0; side < 2; side++) {
            vec3 expected = add(pt_gait_leg(&gait, side).knee, offset);
            REQUIRE(distance(pt_gait_leg(&shifted, side).knee, expected) < 2e-3f);
        }
    }
}

TEST(walker, circles_at_the_radius_asked) {
    PtWalker *walker = pt_walker_create(pool, &GROUNDS[0]);
    REQUIRE(walker);
    vec3 centre = vec3(3, 0, 1);
    for (int step = 0; step < 600; step++) {
        pt_gait_step(&walker->gait, pt_walker_circling(walker, centre, 2, 1), STEP_S);
    }
    CHECK_NEAR(distance(walker->gait.position, centre), 2, 0.05);
    CHECK_NEAR(walker->gait.speed_m_per_s, 1, 0.01);
}

// The heel and the sole touch the ground, with a gap between, and the toe is on the inner side.
TEST(walker, has_boots_whose_prints_differ) {
    for (int side = 0; side < 2; side++) {
        PtSurface *boot =
            pt_person_piece(pool, side ? PT_PERSON_RIGHT_BOOT : PT_PERSON_LEFT_BOOT, 0.4f);
        REQUIRE(boot);
        vec3 toe = vec3(0);
        float heel_z = 0;
        for (int i = 0; i < boot->vertex_count; i++) {
            vec3 point = boot->vertices[i].position;
            if (point.y < 0.01f) {
                CHECK(point.z > -0.005f || point.z < -0.035f);
                toe = point.z < toe.z ? point : toe;
                heel_z = max(heel_z, point.z);
            }
        }
        CHECK(heel_z > 0.05f && toe.z < -0.18f && (side ? -toe.x : toe.x) > 0.015f);
    }
}
