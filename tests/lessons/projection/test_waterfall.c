// The waterfall lesson, as its frames show it.
#include "tests/lessons/support/playing.h"

extern const PtLesson pt_waterfall_lesson;

static const PtDraw *water_of(PtRun *run) {
    const PtFrame *frame = pt_run_describe(run);
    const PtPass *pass = frame ? pt_frame_find_pass(frame, "water") : NULL;
    REQUIRE(pass && pass->draw_count == 1 && pass->draws->instances);
    return pass->draws;
}

static int drops_near(PtRun *run, vec3 point, float reach_m) {
    const PtDraw *water = water_of(run);
    const PtParticle *drops = pt_mesh_desc(water->instances)->vertices;
    int count = 0;
    for (int i = 0; i < water->instance_count; i++) {
        count += distance(drops[i].position, point) < reach_m;
    }
    return count;
}

TEST(waterfall, draws_twenty_thousand_drops_at_once) {
    PtRun *run = test_start(pool, &(Playing){.lesson = &pt_waterfall_lesson});
    test_skip_to_best(run, test_cpu(pool));
    CHECK(water_of(run)->instance_count >= 20000);
}

TEST(waterfall, parts_where_the_ball_is_dragged) {
    PtRun *run = test_start(pool, &(Playing){.lesson = &pt_waterfall_lesson});
    vec3 goal = vec3(-0.5f, 2, 0);
    vec3 below = vec3(-0.5f, 1.4f, 0);
    REQUIRE(pt_run_step(run));
    CHECK(drops_near(run, goal, 0.25f) > 200 && drops_near(run, below, 0.15f) > 50);

    PtCamera camera = pt_run_camera(run);
    vec4 clip = mul(camera.projection, mul(camera.view, vec4(goal, 1)));
    run->input = (PtInput){.pointer = scale(xy(clip), 1 / clip.w), .held = true};
    for (int i = 0; i < 30; i++) {
        REQUIRE(pt_run_step(run));
    }
    CHECK_EQUAL(drops_near(run, goal, 0.25f), 0);
    CHECK(drops_near(run, below, 0.15f) < 10);
}
