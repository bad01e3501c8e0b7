#include "common/mesh/bvh.h"
#include "common/mesh/triangle.h"
#include "lessons/effects/crash/glass.h"
#include "lessons/props/modelling/grid.h"
#include "tests/lessons/support/bending.h"

static const vec3 BLOW = {0.3f, -0.1f, 0};
static const PtDent BEND = {{-0.2f, 0.1f, 0}, {0, 0, -1}, 0.15f, 0.6f, 2};

// 3 m by 1.6 m, around the origin.
static PtGlass *create_glass(PtPool *pool, PtCracks *cracks, uint32_t seed) {
    PtSurface *pane = pt_grid(pool, 12, 8);
    REQUIRE(pane);
    pt_surface_transform(
        pane, pt_compose(pt_scaling(vec3(3, 1.6f, 1)), pt_translation(vec3(-0.5f, -0.5f, 0))));
    PtGlass *glass = pt_glass_create(
        pool,
        &(PtGlassDesc){"pane", pane, cracks ? cracks : pt_cracks_create(pool, 8, 1), 50, seed});
    REQUIRE(glass);
    return glass;
}

static double shard_area(const PtSurface *cut, const PtShard *shard) {
    double area = 0;
    for (int i = shard->first_triangle; i < shard->first_triangle + shard->triangle_count; i++) {
        area += pt_face(cut, i).area;
    }
    return area;
}

TEST(glass, shards_add_up_to_the_pane_flat_or_bent) {
    const int counts[] = {1, 2, 200, 200, 1000};
    for (int i = 0; i < PT_COUNT(counts); i++) {
        PtGlass *glass = create_glass(pool, NULL, (uint32_t)i);
        if (i >= 3) {
            CHECK_NEAR(pt_glass_bend(glass, &BEND), 0.14, 0.01);
        }
        const PtSurface *whole = pt_glass_surface(pool, glass);
        CHECK(i >= 3 ? pt_total_area(whole) > 4.83 : fabs(pt_total_area(whole) - 4.8) < 1e-5);
        REQUIRE(pt_glass_shatter(glass, i == 4 ? vec3(-9, 9, 0) : BLOW, counts[i]));
        const PtSurface *cut = pt_glass_surface(pool, glass);
        double sum = 0;
        for (int k = 0; k < glass->shard_count; k++) {
            CHECK(shard_area(cut, &glass->shards[k]) > 0);
            sum += shard_area(cut, &glass->shards[k]);
        }
        CHECK_NEAR(sum, pt_total_area(whole), 1e-5);
        CHECK_NEAR(pt_surface_bounds(cut).low.z, pt_surface_bounds(whole).low.z, 1e-6);
        CHECK_FAILS(pt_glass_shatter(glass, BLOW, 5), "shatters once");
    }
}

TEST(glass, shards_are_smaller_near_the_blow) {
    PtGlass *glass = create_glass(pool, NULL, 1);
    REQUIRE(pt_glass_shatter(glass, BLOW, 200));
    const PtSurface *cut = pt_glass_surface(pool, glass);
    double areas[2] = {0};
    int counts[2] = {0};
    for (const PtShard *shard = glass->shards; shard < glass->shards + 200; shard++) {
        bool is_far =
            distance(glass->internal->vertices[3 * shard->first_triangle].position, BLOW) > 0.3f;
        areas[is_far] += shard_area(cut, shard);
        counts[is_far]++;
    }
    CHECK(counts[0] > 50 && counts[1] > 50 && areas[0] / counts[0] < 0.15 * areas[1] / counts[1]);
}

static PtImage *picture_of(Bench *bench, PtCracks *cracks, PtGlass *glass) {
    pt_frame_reset(bench->frame);
    pt_cracks_bake(cracks, bench->frame);
    pt_glass_describe_stamps(glass, bench->frame);
    test_begin_bench_scene(bench, 180);
    pt_glass_draw(glass, bench->frame, bench->stage);
    return test_render(bench->pool, bench->backend, bench->frame,
                       pt_frame_picture(bench->frame) ? pt_frame_picture(bench->frame)->texture
                                                      : NULL);
}

static int count_changed(const PtImage *a, const PtImage *b) {
    int count = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        bool has_changed = false;
        for (int k = 4 * i; k < 4 * i + 3; k++) {
            has_changed |= fabsf(a->pixels[k] - b->pixels[k]) > 2.01f / 255;
        }
        count += has_changed;
    }
    return count;
}

TEST_ON_EACH_BACKEND(glass, looks_the_same_before_and_after_the_swap) {
    Bench bench = test_bench(pool, backend);
    bench.stage->scene.horizon_color = vec3(0.1f);
    PtCracks *cracks = pt_cracks_create(pool, 64, 1);
    PtGlass *glass = create_glass(pool, cracks, 1);
    PtPhysics *physics = pt_physics_create(pool, PT_STEP_S, 1);
    const PtImage *clear = picture_of(&bench, cracks, glass);
    pt_glass_crack(glass, BLOW, 0.8f);
    pt_glass_bend(glass, &BEND);
    const PtImage *before = picture_of(&bench, cracks, glass);
    CHECK(count_changed(clear, before) > 1000);

    REQUIRE(physics && pt_glass_shatter(glass, BLOW, 200));
    CHECK(pt_glass_knock(
              glass, &(PtKnock){BLOW, {0, 0, -9}, .reach_m = 0.8f, .hold = 3, .physics = physics}) >
          50);

    // A pixel whose centre is on a cut may go to neither shard, or to both.
    CHECK_NEAR(count_changed(before, picture_of(&bench, cracks, glass)), 0, 3);
    pt_physics_step(physics);
    CHECK(count_changed(before, picture_of(&bench, cracks, glass)) > 300);
}

TEST_ON_EACH_BACKEND(glass, is_stamped_at_the_hit_and_turned_at_random) {
    Bench bench = test_bench(pool, backend);
    PtCracks *cracks = pt_cracks_create(pool, 8, 1);
    const PtImage *stars[2];
    for (uint32_t seed = 0; seed < 2; seed++) {
        PtGlass *glass = create_glass(pool, cracks, seed);
        glass->pose = pt_translation(vec3(0, 0, 1));
        CHECK_AT(pt_glass_locate(glass, vec3(0.61f, -0.39f, 1), NULL), vec2(0.703333f, 0.25625f),
                 1e-5);
        pt_glass_crack(glass, vec3(0.61f, -0.39f, 1), 0.4f);
        picture_of(&bench, cracks, glass);
        const PtImage *reveal = test_read(pool, backend, glass->reveal_target, 0);
        stars[seed] = test_read(pool, backend, glass->crack_target, 0);
        CHECK_NEAR(*pt_image_at(reveal, 105, 20), 1, 0.01);
        CHECK_NEAR(*pt_image_at(reveal, 111, 20), 0.5, 0.1);
        CHECK_EQUAL(*pt_image_at(reveal, 105, 33), 0);
        CHECK(pt_image_at(stars[seed], 105, 20)[2] > 0.8f &&
              pt_image_at(stars[seed], 80, 20)[2] == 0);
    }
    CHECK(test_count_differences(stars[0], stars[1]) > 500);
}

static bool has_glass_at(PtPool *pool, const PtGlass *glass, vec2 place) {
    PtRayHit hit;
    PtBvh *bvh = pt_bvh_create(pool, pt_glass_surface(pool, glass));
    return bvh && pt_bvh_trace(bvh, (PtRay){vec3(place, 1), {0, 0, -1}}, 2, &hit);
}

TEST(glass, holds_until_it_is_struck_hard_enough_and_always_in_the_corners) {
    PtGlass *glass = create_glass(pool, NULL, 1);
    PtKnock knock = {BLOW,
                     {0, 0, -2.9f},
                     .reach_m = 0.6f,
                     .hold = 3,
                     .physics = pt_physics_create(pool, PT_STEP_S, 1),
                     .splinters = pt_glass_splinters(pool, PT_STEP_S, 1)};
    REQUIRE(knock.physics && knock.splinters && pt_glass_shatter(glass, BLOW, 200));
    CHECK(pt_glass_knock(glass, &knock) == 0 && has_glass_at(pool, glass, xy(BLOW)));
    knock.velocity.z = -6;
    CHECK(pt_glass_knock(glass, &knock) > 20 && knock.splinters->count > 40);
    CHECK(!has_glass_at(pool, glass, xy(BLOW)) && has_glass_at(pool, glass, vec2(-0.6f, 0.3f)));

    knock.reach_m = 100;
    pt_glass_knock(glass, &knock);
    CHECK(!has_glass_at(pool, glass, vec2(-0.6f, 0.3f)));
    for (int corner = 0; corner < 4; corner++) {
        CHECK(has_glass_at(pool, glass,
                           vec2(corner & 1 ? 1.49f : -1.49f, corner & 2 ? 0.79f : -0.79f)));
    }
}
