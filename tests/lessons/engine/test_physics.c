// ODE ends the program when it is unhappy, so for most of these, reaching the end is half the test.
#include "lessons/props/modelling/grid.h"
#include "lessons/scenes/workshop.h"
#include "tests/lessons/support/bending.h"
#include <pixeltwin/pixeltwin.h>

static const PtShapeDesc LOOSE = {NULL, PT_LAYER_LOOSE, PT_ALL_LAYERS, .friction = 0.5f};

static PtBody *add_ball(PtPhysics *physics, vec3 place, float mass_kg, PtShapeDesc shape) {
    shape.body = pt_body_create(
        physics, &(PtBodyDesc){pt_translation(place), mass_kg, .size_m = vec3(0.2f)});
    REQUIRE(shape.body && pt_shape_ball(physics, &shape, vec3(0), 0.1f));
    return shape.body;
}

TEST(physics, reports_an_impact_with_its_speed_and_impulse) {
    PtPhysics *physics = pt_physics_create(pool, PT_STEP_S, 1);
    REQUIRE(physics);
    PtShapeDesc listening = LOOSE;
    listening.owner = pool;
    add_ball(physics, vec3(3, 1.1f, 0), 2, listening);
    int count = 0;
    const PtImpact *impacts = NULL;
    for (int step = 0; step < 40 && count == 0; step++) {
        pt_physics_step(physics);
        impacts = pt_physics_impacts(physics, &count);
    }
    REQUIRE(count == 1);
    CHECK_NEAR(impacts->speed, sqrt(2 * 9.81), 0.05);
    CHECK_NEAR(impacts->impulse, 2 * impacts->speed, 1e-5);
    CHECK_AT(impacts->normal, vec3(0, 1, 0), 1e-6);
    CHECK_AT(impacts->position, vec3(3, 0, 0), 0.02);
}

TEST(physics, collides_only_what_meets_both_ways) {
    PtPhysics *physics = pt_physics_create(pool, PT_STEP_S, 1);
    REQUIRE(physics && pt_shape_box(physics, &(PtShapeDesc){.layer = 8, .meets = 16 | 64},
                                    pt_identity(), vec3(9, 2, 9)));
    const uint32_t layers[][2] = {{16, 1 | 8}, {32, 1 | 8}, {64, 1}};
    PtBody *balls[3];
    for (int i = 0; i < 3; i++) {
        balls[i] = add_ball(physics, vec3((float)i, 1.2f, 0), 1,
                            (PtShapeDesc){.layer = layers[i][0], .meets = layers[i][1]});
    }
    for (int step = 0; step < 60; step++) {
        pt_physics_step(physics);
    }
    for (int i = 0; i < 3; i++) {
        CHECK_NEAR(pt_body_pose(balls[i]).w.y, i == 0 ? 1.1 : 0.1, 0.005);
    }
}

static float wild_number(PtRandom *random) {
    static const float NUMBERS[] = {0, 0, 1, -1, 0.3f, 1e-30f, 1e30f, -1e30f, 5000, NAN, INFINITY};
    return NUMBERS[(int)pt_random(random, 0, PT_COUNT(NUMBERS))];
}

static vec3 wild_vector(PtRandom *random) {
    vec3 v = {wild_number(random), 0, 0};
    v.y = wild_number(random);
    v.z = wild_number(random);
    return v;
}

static PtBody *add_wild_body(PtPool *pool, PtPhysics *physics, PtRandom *random) {
    PtBodyDesc desc = {pt_translation(wild_vector(random)), .mass_kg = 1};
    desc.pose.x = vec4(wild_vector(random), 0);
    desc.size_m = wild_vector(random);
    desc.mass_kg = wild_number(random);
    PtShapeDesc shape = LOOSE;
    shape.body = pt_body_create(physics, &desc);
    shape.friction = wild_number(random);
    shape.damper = wild_number(random);
    shape.spring = wild_number(random);
    PtSurface *sheet = pt_grid(pool, 2, 2);
    REQUIRE(shape.body && sheet);
    for (int i = 0; i < sheet->vertex_count; i++) {
        sheet->vertices[i].position = wild_vector(random);
    }
    vec3 vectors[5];
    for (int i = 0; i < PT_COUNT(vectors); i++) {
        vectors[i] = wild_vector(random);
    }
    pt_shape_ball(physics, &shape, vectors[0], vectors[1].x);
    pt_shape_box(physics, &shape, desc.pose, vectors[1]);
    pt_shape_mesh(physics, &shape, sheet);
    pt_body_set_velocity(shape.body, vectors[2], vectors[3]);
    pt_body_push(shape.body, vectors[4]);
    return shape.body;
}

TEST(physics, survives_wild_numbers) {
    for (uint32_t seed = 0; seed < 400; seed++) {
        PtRandom random = {.seed = seed};
        PtPhysics *physics = pt_physics_create(pool, PT_STEP_S, seed);
        REQUIRE(physics);
        PtBody *tame = add_ball(physics, vec3(0, 0.1f, 0), 1, LOOSE);
        PtBody *wild = add_wild_body(pool, physics, &random);
        PtBody *parent = add_wild_body(pool, physics, &random);
        CHECK_FAILS(pt_joint_create(physics, PT_HINGE, tame, parent,
                                    vec3(0, seed % 2 ? NAN : 2e5f, 0), vec3(1)),
                    "within 100 m");
        pt_body_place(parent, pt_identity());
        PtJoint *joint = pt_joint_create(physics, (PtJointKind)(seed % 4), tame, parent, vec3(1),
                                         wild_vector(&random));
        REQUIRE(joint);
        vec3 a = wild_vector(&random);
        vec3 b = wild_vector(&random);
        joint->slide = joint->turn = (PtFreedom){a.x, a.y, a.z, b.x, b.y, b.z};
        for (int step = 0; step < 10; step++) {
            pt_physics_step(physics);
        }
        CHECK(pt_is_finite(xyz(pt_body_pose(wild).w)) && pt_is_finite(xyz(pt_body_pose(tame).w)));
        pt_free(physics);
    }
}

// Every parameter is at one end of its range or the other, and the player is busy.
TEST(physics, survives_the_corners_of_every_lessons_range) {
    const char *const names[] = {"morph-targets", "bones",         "mesh-dents", "impact-texture",
                                 "glass-cracks",  "glass-shatter", "car-crash"};
    for (int trial = 0; trial < 4 * PT_COUNT(names); trial++) {
        PtPool *scratch = pt_pool_create(pool);
        const PtLesson *lesson = pt_lesson_find(pool, names[trial / 4]);
        PtText settings = {.pool = scratch};
        for (int i = 0; i < lesson->param_count; i++) {
            bool is_high = (trial & 2 ? pt_hash((uint32_t)i) & 1 : 0) != (trial & 1);
            pt_text_add(&settings, "%s=%.9g ", lesson->params[i].name,
                        is_high ? lesson->params[i].max : lesson->params[i].min);
        }
        PtRun *run = test_play(scratch, lesson->name, settings.chars, 0);
        PtRandom random = {.seed = (uint32_t)trial};
        while (run->frame_number < 100) {
            vec3 way = pt_random_direction(&random);
            run->input = (PtInput){scale(xy(way), 0.4f), .pressed = true, .action = way.z > 0,
                                   .walk = {way.x, 1}};
            test_play_on(run, run->frame_number + 20);
        }
        CHECK(pt_run_describe(run));
        pt_pool_destroy(scratch);
    }
}

TEST(physics, survives_awkward_mesh_files) {
    const char *const files[] = {
        "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nf 1 2 3\nf 1 1 2\n",
        "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n",
        "v 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nv 1e-9 0 0\nf 1 2 3 4\nf 1 5 3\n",
        "v 1e7 0 0\nv 10000008 0 0\nv 1e7 8 0\nv 1e7 0 1e-6\nf 1 2 3\nf 1 3 4\nf 1 4 2\nf 2 4 3\n",
    };
    for (int i = 0; i < 2 * PT_COUNT(files); i++) {
        const char *settings =
            pt_format(pool, "mesh=%s collider=%d", test_write("odd.obj", files[i / 2]), i % 2);
        PtRun *run = test_play(pool, "mesh-dents", settings, 50);
        CHECK(pt_run_describe(run));
        CHECK(i > 1 || ((PtWorkshop *)run->state)->shots.thrown == 3);
    }
}
