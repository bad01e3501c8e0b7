#include "lessons/props/modelling/grid.h"
#include "lessons/scenes/workshop.h"
#include "tests/lessons/support/bending.h"

// The unit square in 601 vertices a row, so that they need several rows of texels. Target n moves
// every vertex by (n + 1) x, along z.
static PtMorph *create_morph(PtPool *pool, int targets) {
    PtPuppet *puppet = PT_NEW(pool, PtPuppet, 1);
    PtSurface *sheet = pt_grid(pool, 600, 1);
    REQUIRE(puppet && sheet);
    *puppet =
        (PtPuppet){sheet, targets,
                   .offsets = PT_NEW(pool, PtMorphOffset, (size_t)(targets * sheet->vertex_count))};
    for (int i = 0; i < targets * sheet->vertex_count; i++) {
        int target = i / sheet->vertex_count;
        puppet->offsets[i].position.z =
            (float)(target + 1) * sheet->vertices[i % sheet->vertex_count].position.x;
    }
    for (int i = 0; i < targets; i++) {
        REQUIRE(pt_morph_find_normals(pool, sheet, puppet->offsets + i * sheet->vertex_count));
    }
    PtMorph *morph = pt_morph_create(pool, puppet, 0);
    REQUIRE(morph);
    return morph;
}

static PtCapture *capture(Bench *bench, const PtMorph *morph) {
    test_begin_bench_scene(bench, 4);
    pt_morph_draw(morph, bench->frame, bench->stage, false);
    return test_capture_bench(bench);
}

TEST_ON_EACH_BACKEND(morph, blends_targets_as_worked_out_by_hand) {
    Bench bench = test_bench(pool, backend);
    PtMorph *morph = create_morph(pool, 2);
    morph->weights[0] = 1;
    CHECK_AT(test_world_normal(capture(&bench, morph), 300), vec3(-0.707107f, 0, 0.707107f), 1e-4);

    // At x = 0.5 that is 0.5 x 0.5 - 0.75 x 1.
    morph->weights[0] = 0.5f;
    morph->weights[1] = -0.75f;
    morph->transform = pt_translation(vec3(0, 0.25f, 0));
    const PtCapture *moved = capture(&bench, morph);
    CHECK_AT(test_world_position(moved, 300), vec3(0.5f, 0.25f, -0.5f), 1e-6);
    CHECK_AT(test_world_position(moved, 1201), vec3(1, 1.25f, -1), 1e-6);

    morph->weights[1] = -7;
    CHECK_AT(test_world_position(capture(&bench, morph), 600), vec3(1, 0.25f, -1.5f), 1e-6);
}

TEST_ON_EACH_BACKEND(morph, shows_the_eight_strongest_targets) {
    Bench bench = test_bench(pool, backend);
    PtMorph *morph = create_morph(pool, 10);
    for (int i = 0; i < 10; i++) {
        morph->weights[i] = i == 2 || i == 5 ? 0.001f : -0.01f;
    }
    CHECK_NEAR(test_world_position(capture(&bench, morph), 600).z, -0.01 * (55 - 3 - 6), 1e-6);
}

TEST(morph, turns_speed_into_weights_through_its_boxes) {
    PtMorph *morph = create_morph(pool, 3);
    PtHitBox boxes[] = {{{vec3(0), vec3(1)}, {{0, 1}, {2, -0.5f}}},
                        {{vec3(0.5f), vec3(2)}, {{1, 0.25f}}}};
    morph->boxes = boxes;
    morph->box_count = 2;
    morph->transform = pt_translation(vec3(10, 0, 0));
    CHECK(!pt_morph_hit(morph, vec3(0.2f), 6) && !pt_morph_hit(morph, vec3(10.2f, 0.2f, 0.2f), 2));
    CHECK(pt_morph_hit(morph, vec3(10.2f, 0.2f, 0.2f), 6));
    CHECK_AT(vec3(morph->weights[0], morph->weights[1], morph->weights[2]), vec3(0.5f, 0, -0.25f),
             1e-6);
    CHECK(pt_morph_hit(morph, vec3(10.7f, 0.7f, 0.7f), 18));
    CHECK_AT(vec3(morph->weights[0], morph->weights[1], morph->weights[2]), vec3(1, 0.5f, -1),
             1e-6);
}

static float collider_height(const PtRun *run) {
    PtImpact found;
    REQUIRE(pt_physics_trace(((PtWorkshop *)run->state)->physics,
                             (PtRay){{-0.38f, 2, 0.2f}, {0, -1, 0}}, 3, PT_PANEL_LAYER, &found));
    return found.position.y;
}

TEST(morph, swaps_its_collider_past_the_threshold) {
    float whole = collider_height(test_play(pool, "morph-targets", "hits=0", 20));
    CHECK_EQUAL(collider_height(test_play(pool, "morph-targets", "hits=1 swap=0.9", 20)), whole);
    CHECK(collider_height(test_play(pool, "morph-targets", "hits=1 swap=0.7", 20)) < whole - 0.04f);
}
