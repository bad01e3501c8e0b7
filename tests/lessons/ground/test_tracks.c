#include "lessons/effects/ground/tracks.h"
#include "tests/lessons/support/treading.h"
#include <pixeltwin/effects.h>

static const float DEPTH_M = 0.25f, TEXEL_M = 0.08f;
static const PtSnowDesc SMALL = {.tracks = {.size = 64, .width_m = 5.12}};

static float brightest(const PtImage *mask) {
    float most = 0;
    for (int i = 0; i < mask->width * mask->height; i++) {
        most = max(most, mask->pixels[i]);
    }
    return most;
}

// Every texel that is a texel inside the circle is marked, and none that is a texel outside it.
static void check_round_mark(const Treading *treading, vec2 centre, float radius_m) {
    const PtImage *mask = test_tracks(treading);
    int wrong = 0;
    for (int y = 0; y < mask->height; y++) {
        for (int x = 0; x < mask->width; x++) {
            float beyond_m = distance(test_texel_place(treading, x, y), centre) - radius_m;
            wrong += fabsf(beyond_m) >= TEXEL_M && (*pt_image_at(mask, x, y) > 0) != (beyond_m < 0);
        }
    }
    CHECK_THAT(wrong == 0, "%d texels are wrong for a radius of %g", wrong, radius_m);
}

TEST_ON_EACH_BACKEND(tracks, of_a_sunk_ball_are_as_wide_as_it_is_at_the_surface) {
    const vec2 balls[] = {{0.6f, 0.05f}, {0.6f, 0.25f}, {0.6f, 0.6f}, {1.5f, 0.1f}, {0.2f, 0.2f}};
    Treading treading = test_treading(pool, backend, (PtSnowDesc){0});
    CHECK(treading.snow->tracks->internal->size == 256 &&
          treading.snow->tracks->internal->texel_m == 0.08);
    treading.snow->tracks->forgets = true;
    for (int i = 0; i < PT_COUNT(balls); i++) {
        float r = balls[i].x;
        float d = balls[i].y;
        test_add_maker(&treading, treading.ball, vec3(3.3f, DEPTH_M - d + r, -1.7f), r);
        test_tread(&treading);
        check_round_mark(&treading, vec2(3.3f, -1.7f), sqrtf(2 * r * d - d * d));
        CHECK_NEAR(brightest(test_tracks(&treading)), min(d / DEPTH_M, 1), 0.03);
    }
}

TEST_ON_EACH_BACKEND(tracks, from_above_are_as_wide_as_the_whole_ball) {
    Treading treading = test_treading(pool, backend, SMALL);
    treading.snow->tracks->from_above = true;
    test_add_maker(&treading, treading.ball, vec3(0.5f, 0.8f, -1), 0.6f);
    test_tread(&treading);
    check_round_mark(&treading, vec2(0.5f, -1), 0.6f);
}

TEST_ON_EACH_BACKEND(tracks, go_by_the_gap_to_the_ground_on_hills_too) {
    Treading treading =
        test_treading(pool, backend, (PtSnowDesc){.seed = 3, .hill_height_m = 1.3f});
    const float gaps_m[] = {0.3f, 0.2f, 0.1f, -0.1f, -4};
    vec2 places[PT_COUNT(gaps_m)];
    test_tread(&treading);
    float spread_m = 0;
    for (int i = 0; i < PT_COUNT(gaps_m); i++) {
        places[i] = test_texel_place(&treading, 30 + 45 * i, 220 - 40 * i);
        vec3 ground = pt_hill_point(&treading.snow->hills, places[i]);
        float half_m = gaps_m[i] < -1 ? 2 : 0.1f; // the last reaches down past the camera
        test_add_maker(&treading, treading.box, add(ground, vec3(0, gaps_m[i] + half_m, 0)),
                       half_m);
        spread_m = max(spread_m, fabsf(ground.y));
    }
    test_tread(&treading);
    CHECK(spread_m > 2 * DEPTH_M);
    const PtImage *mask = test_tracks(&treading);
    for (int i = 0; i < PT_COUNT(gaps_m); i++) {
        CHECK_NEAR(test_tracks_at(&treading, mask, places[i]), clamp(1 - gaps_m[i] / DEPTH_M, 0, 1),
                   0.08);
    }
}

TEST_ON_EACH_BACKEND(tracks, are_not_left_from_above_the_capture_height) {
    Treading treading = test_treading(pool, backend, SMALL);
    const float heights_m[] = {DEPTH_M + 0.001f, 2, 2.9f, 50};
    for (int i = 0; i < PT_COUNT(heights_m); i++) {
        test_add_maker(&treading, treading.box, vec3(0, heights_m[i] + 0.5f, 0), 0.5f);
        test_tread(&treading);
    }
    CHECK_EQUAL(brightest(test_tracks(&treading)), 0);

    // The snow is no deeper for this.
    treading.snow->tracks->capture_m = 1;
    test_add_maker(&treading, treading.box, vec3(0, 1.25f, 0), 0.5f);
    test_tread(&treading);
    CHECK_NEAR(brightest(test_tracks(&treading)), 0.25, 1e-4);
}

TEST_ON_EACH_BACKEND(tracks, stay_but_grow_no_deeper_under_a_box_that_stands_still) {
    Treading treading = test_treading(pool, backend, SMALL);
    const PtImage *first = NULL;
    for (int i = 0; i < 30; i++) {
        if (i < 20) {
            test_add_maker(&treading, treading.box, vec3(0, 0.65f, 0), 0.5f);
        }
        test_tread(&treading);
        first = first ? first : test_tracks(&treading);
        CHECK_EQUAL(test_count_differences(first, test_tracks(&treading)), 0);
    }
    CHECK_NEAR(brightest(test_tracks(&treading)), 0.4, 1e-4);
    treading.snow->tracks->refill_per_s = 0.1f;
    test_tread(&treading);
    CHECK_NEAR(brightest(test_tracks(&treading)), 0.3, 1e-4);
    treading.snow->tracks->forgets = true;
    test_tread(&treading);
    CHECK_EQUAL(brightest(test_tracks(&treading)), 0);
}

// The snow itself is asked where it is low, so a mirror in the capture or in the reading would
// show.
TEST_ON_EACH_BACKEND(tracks, of_a_left_foot_lie_on_the_left) {
    Treading treading = test_treading(pool, backend, (PtSnowDesc){{128, 5.12, 0}, .cell_m = 0.06f});
    treading.snow->tracks->forgets = true;
    PtWalker *walker = pt_walker_create(pool, &(PtGaitDesc){0});
    REQUIRE(walker);
    for (int quarter = 0; quarter < 2; quarter++) {
        walker->gait = pt_gait_standing(&(PtGaitDesc){.heading_rad = (float)quarter * PT_PI / 2});
        pt_walker_add_boots(walker, &treading.makers);
        treading.makers.count = 1;
        test_tread(&treading);
        const PtCapture *snow = test_capture_snow(&treading, 0);
        vec2 left = quarter ? vec2(0, 1) : vec2(-1, 0);
        int low_ones = 0;
        for (int i = 0; i < snow->vertex_count; i++) {
            vec3 point = test_snow_point(snow, i);
            low_ones += point.y < DEPTH_M / 2;
            CHECK(point.y >= DEPTH_M / 2 || dot(xz(point), left) > 0.02f);
        }
        CHECK(low_ones >= 3);
    }
}

TEST(tracks, refuse_what_cannot_be_made) {
    CHECK_FAILS(pt_tracks_create(pool, &(PtTracksDesc){.size = 7}), "at least 8");
    CHECK_FAILS(pt_tracks_create(pool, &(PtTracksDesc){.width_m = NAN}), "width above 0");
    CHECK_FAILS(pt_tracks_create(pool, &(PtTracksDesc){.stored_tiles = -1}), "1 to 4096 tiles");
    CHECK_FAILS(pt_snow_create(pool, &(PtSnowDesc){.cell_m = 0.001f}), "32 to 512");
}
