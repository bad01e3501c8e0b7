#include "lessons/props/modelling/grid.h"
#include "tests/lessons/support/bending.h"

enum { CELLS = 100, MIDDLE = 50 * (CELLS + 1) + 50 };

static PtImpacts *create_impacts(PtPool *pool, int width, int height) {
    PtImpacts *impacts = pt_impacts_create(
        pool, "sheet", pt_model_create(pool, "sheet", pt_grid(pool, CELLS, CELLS), 0), width,
        height);
    REQUIRE(impacts);
    impacts->radius_m = 0.2f;
    return impacts;
}

static PtCapture *capture(Bench *bench, PtImpacts *impacts) {
    pt_impacts_record(impacts, bench->frame);
    test_begin_bench_scene(bench, 4);
    pt_impacts_draw(impacts, bench->frame, bench->stage, false);
    return test_capture_bench(bench);
}

// A push of 0.09 against a limit of 0.12 keeps 4/5 of itself.
TEST_ON_EACH_BACKEND(impacts, dent_as_worked_out_by_hand_and_move_with_the_model) {
    Bench bench = test_bench(pool, backend);
    PtImpacts *impacts = create_impacts(pool, 3, 3);
    impacts->transform = pt_rotation(vec3(0, 1, 0), PT_PI / 2);
    pt_impacts_add(impacts, vec3(0, 0.5f, -0.5f), vec3(-0.09f, 0, 0));
    impacts->transform = pt_identity();
    const PtCapture *dented = capture(&bench, impacts);
    CHECK_AT(test_world_position(dented, MIDDLE), vec3(0.5f, 0.5f, -0.072f), 1e-6);
    CHECK_AT(test_world_position(dented, MIDDLE + 21), vec3(0.71f, 0.5f, 0), 1e-6);

    pt_impacts_add(impacts, vec3(0.6f, 0.55f, 0), vec3(0.03f, 0.02f, -0.06f));
    dented = capture(&bench, impacts);
    for (int i = MIDDLE - 15; i < MIDDLE + 15; i++) {
        vec3 along = sub(test_world_position(dented, i + 1), test_world_position(dented, i - 1));
        vec3 across = sub(test_world_position(dented, i + CELLS + 1),
                          test_world_position(dented, i - CELLS - 1));
        CHECK_AT(test_world_normal(dented, i), normalize(cross(along, across)), 0.025);
    }
    pt_impacts_add(impacts, vec3(0.5f, 0.5f, 0), vec3(0, 0, -100));
    CHECK_NEAR(test_world_position(capture(&bench, impacts), MIDDLE).z, -0.12, 1e-5);
}

TEST_ON_EACH_BACKEND(impacts, lose_the_oldest_when_full_at_any_size) {
    const int sizes[][3] = {{2, 1, 1}, {1, 5, 2}, {3, 3, 4}, {7, 2, 7}};
    for (int i = 0; i < PT_COUNT(sizes); i++) {
        Bench bench = test_bench(pool, backend);
        PtImpacts *impacts = create_impacts(pool, sizes[i][0], sizes[i][1]);
        impacts->radius_m = 0.05f;
        const PtCapture *dented = NULL;
        for (int hit = 0; hit < 9; hit++) {
            pt_impacts_add(impacts, vec3(0.1f * (float)(hit + 1), 0.5f, 0), vec3(0, 0, -0.09f));
            dented = hit % 4 == 0 ? capture(&bench, impacts) : dented;
        }
        for (int hit = 0; hit < 9; hit++) {
            CHECK_NEAR(test_world_position(dented, MIDDLE + 10 * hit - 40).z,
                       hit < 9 - sizes[i][2] ? 0 : -0.072, 1e-5);
        }
    }
    CHECK_FAILS(pt_impacts_create(pool, "one", create_impacts(pool, 2, 1)->model, 1, 1),
                "two texels");
}

// The sheet is well above the view, until a dent pulls its edge down into it.
TEST(impacts, are_not_culled_while_only_a_dent_is_in_view) {
    Bench bench = test_bench(pool, test_cpu(pool));
    PtImpacts *impacts = create_impacts(pool, 2, 1);
    impacts->transform = pt_translation(vec3(0, 1.8f, 0));
    impacts->limit_m = 2;
    for (int hits = 0; hits < 2; hits++) {
        test_begin_bench_scene(&bench, 4);
        pt_impacts_draw(impacts, bench.frame, bench.stage, false);
        CHECK_EQUAL(pt_frame_find_pass(bench.frame, "scene")->draw_count, hits);
        pt_frame_reset(bench.frame);
        pt_impacts_add(impacts, vec3(0.5f, 1.8f, 0), vec3(0, -1, 0));
    }
    const PtCapture *vertices = capture(&bench, impacts);
    const float *clip = vertices->values + 50 * vertices->stride;
    CHECK(clip[1] < clip[3]);
}
