// A window that moves, and the store behind it.
#include "tests/lessons/support/treading.h"

static const double TEXEL_M = 0.08;

static Treading with_a_print(PtPool *pool, PtBackend *backend, PtTracksDesc desc, PtPlace origin) {
    Treading treading = test_treading(pool, backend, (PtSnowDesc){desc, .hill_height_m = 0.7f});
    pt_snow_set_origin(treading.snow, origin);
    treading.centre = origin;
    vec3 ground = pt_hill_point(&treading.snow->hills, vec2(0.0f));
    test_add_maker(&treading, treading.ball, add(ground, vec3(0, 0.42f, 0)), 0.4f);
    test_tread(&treading);
    CHECK(test_tracks_at(&treading, test_tracks(&treading), vec2(0.0f)) > 0.8f);
    return treading;
}

// Goes out in `steps` steps of `texels` along x and `-texels` along z, and comes back the same way.
static void go_and_return(Treading *treading, int steps, double texels) {
    PtPlace home = treading->centre;
    for (int i = 1; i <= 2 * steps; i++) {
        double away_m = min(i, 2 * steps - i) * texels * TEXEL_M;
        treading->centre = (PtPlace){home.x + away_m, home.z - away_m};
        test_tread(treading);
    }
}

TEST_ON_EACH_BACKEND(follow, keeps_a_print_to_the_last_bit_wherever_it_is) {
    const PtPlace origins[] = {{0, 0}, {-1.21, 1.13}, {-5000.03, -37.5}, {5000.01, 5000.05}};
    for (int i = 0; i < PT_COUNT(origins); i++) {
        Treading treading = with_a_print(pool, backend, (PtTracksDesc){80, 6.4, 0}, origins[i]);
        const PtImage *before = test_tracks(&treading);
        go_and_return(&treading, 100, 0.3);
        CHECK_EQUAL(test_count_differences(before, test_tracks(&treading)), 0);
    }
}

TEST_ON_EACH_BACKEND(follow, leaves_a_print_where_it_is_in_the_world) {
    Treading treading =
        with_a_print(pool, backend, (PtTracksDesc){64, 5.12, 0}, (PtPlace){-5000, 0});
    vec2 place = test_texel_place(&treading, 34, 31);
    float before = test_tracks_at(&treading, test_tracks(&treading), place);
    treading.centre = (PtPlace){-5001.01, -0.01};
    test_tread(&treading);
    CHECK(before > 0 && test_tracks_at(&treading, test_tracks(&treading), place) == before);

    // -12.6 texels round down to -13, and -0.125 to -1.
    PtWindow window = pt_tracks_window(treading.snow->tracks);
    CHECK_NEAR(window.corner.x + 2.56, -12.5 * TEXEL_M, 1e-6);
    CHECK_NEAR(window.corner.y + 2.56, -0.5 * TEXEL_M, 1e-6);
}

TEST_ON_EACH_BACKEND(follow, blurs_a_print_without_snapping) {
    Treading treading = with_a_print(pool, backend, (PtTracksDesc){80, 6.4, 0}, (PtPlace){0});
    treading.snow->tracks->unsnapped = true;
    go_and_return(&treading, 100, 0.3);
    float left = test_tracks_at(&treading, test_tracks(&treading), vec2(0.0f));
    CHECK(left > 0.02f && left < 0.3f);
}

TEST_ON_EACH_BACKEND(follow, finds_a_print_again_only_with_a_store) {
    const int sizes[] = {64, 43};
    for (int i = 0; i < PT_COUNT(sizes); i++) {
        for (int tiles = 0; tiles <= 25; tiles += 25) {
            PtTracksDesc desc = {sizes[i], sizes[i] * TEXEL_M, tiles};
            Treading treading = with_a_print(pool, backend, desc, (PtPlace){-5000.03, 0.2});
            const PtImage *expected =
                tiles ? test_tracks(&treading) : pt_image_create(pool, sizes[i], sizes[i], 1);
            go_and_return(&treading, 20, 3.3);
            CHECK_EQUAL(test_count_differences(expected, test_tracks(&treading)), 0);
            go_and_return(&treading, 1, 1e6);
            CHECK_EQUAL(test_count_differences(expected, test_tracks(&treading)), 0);
        }
    }
}

TEST_ON_EACH_BACKEND(follow, lets_snow_fall_on_stored_prints_too) {
    Treading treading = with_a_print(pool, backend, (PtTracksDesc){64, 5.12, 25}, (PtPlace){0});
    float before = test_tracks_at(&treading, test_tracks(&treading), vec2(0.0f));
    treading.snow->tracks->refill_per_s = 0.01f;
    go_and_return(&treading, 20, 5);
    CHECK_NEAR(test_tracks_at(&treading, test_tracks(&treading), vec2(0.0f)), before - 0.4, 1e-5);
}

// Each print lies in the middle of a tile of its own, and has its own depth.
TEST_ON_EACH_BACKEND(follow, drops_the_oldest_tile_from_a_full_store) {
    Treading treading = test_treading(pool, backend, (PtSnowDesc){.tracks = {64, 5.12, 3}});
    const int order[] = {0, 1, 2, 0, 3, 4};
    for (int i = 0; i < PT_COUNT(order); i++) {
        float x = 6.4f * (float)order[i] + 0.36f;
        treading.centre = (PtPlace){x, 0};
        test_add_maker(&treading, treading.box, vec3(x, 0.125f + 0.025f * (float)order[i], 0.36f),
                       0.1f);
        test_tread(&treading);
    }
    const float expected[] = {0.9f, 0, 0, 0.6f, 0.5f};
    for (int i = 0; i < PT_COUNT(expected); i++) {
        treading.centre = (PtPlace){6.4 * i, 0};
        test_tread(&treading);
        CHECK_NEAR(
            test_tracks_at(&treading, test_tracks(&treading), vec2(6.4f * (float)i + 0.36f, 0.36f)),
            expected[i], 1e-4);
    }
}
