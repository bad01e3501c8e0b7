// The rig's lights, and the lesson that shows them.
#include "common/frame/operations.h"
#include "lessons/effects/projection/light_rig.h"
#include "lessons/engine/animation/light_animation.h"
#include "lessons/props/modelling/mesh_builder.h"
#include "lessons/scenes/disco.h"
#include "tests/common/mesh/sample_surfaces.h"
#include "tests/lessons/support/playing.h"

// Sixteen fixtures 0.2 m long, with 0.8 m between, hang from 4 m up along the x axis.
enum { LIGHTS = 16, PIXELS_PER_M = 20 };

static const PtBezier STRAIGHT = {.segment_count = 1,
                                  .points = {{-7.6f, 4, 0}, {-7, 4, 0}, {-6, 4, 0}, {8, 4, 0}}};

static const PtDesk DOWNWARDS = {.fixture_scale = 1,
                                 .offset_m = 0.8f,
                                 .faces_along = true,
                                 .tilt_deg = 90,
                                 .hue_step_deg = 120,
                                 .saturation = 1,
                                 .brightness = 1,
                                 .cone_deg = 12};

static PtRig *straight_rig(PtPool *pool) {
    PtRigKind kind = {pt_model_create(pool, "box", pt_box(pool), 0),
                      {{-0.05f, -0.05f, 0}, {0.05f, 0.05f, 0.2f}}};
    PtRig *rig = pt_rig_create(
        pool, &(PtRigDesc){.curve = &STRAIGHT, .kinds = {kind}, .lens_radius_m = 0.05f});
    REQUIRE(rig);
    return rig;
}

static void add_box(PtSet *set, const PtRig *rig, vec3 centre, float half_m) {
    PtMat4 transform = pt_compose(pt_translation(centre), pt_scaling(vec3(half_m)));
    pt_set_add(set, &(PtPlaced){.model = rig->internal->kinds[0].model, .transform = transform});
}

// The floor's light, seen straight down from just above it: x from -8 to 8, and z from 1 to -1.
static PtImage *floor_light(PtPool *pool, PtBackend *backend, PtTheatre *theatre, const PtSet *set,
                            const PtGate *gate) {
    PtView *view = pt_view_create(pool, NULL,
                                  test_target(pool, 16 * PIXELS_PER_M, 2 * PIXELS_PER_M, PT_RGBA8));
    PtFrame *frame = pt_frame_create(pool);
    REQUIRE(view && frame);
    view->camera = (PtCamera){.view = pt_look_at(vec3(0, 1, 0), vec3(0), vec3(0, 0, -1)),
                              .projection = pt_orthographic(8, 1, 0.1f, 20),
                              .eye = vec3(0, 1, 0),
                              .pixel_rad = 0.01f};
    theatre->from_above = theatre->from_below = vec3(0);
    pt_gate_draw(gate, frame);
    pt_theatre_cast(theatre, frame, set);
    pt_theatre_draw_surfaces(theatre, frame, view, set);
    pt_theatre_draw_light(theatre, frame, view);
    return test_render(pool, backend, frame, view->light);
}

// Each apex is 3.86 m up, which leaves 1.25 / (0.25 + (3.86 / 3)²) = 0.656 of the brightness. A
// cube 2 m up hides a quarter of a metre to one side of each beam's middle, and the sides take
// turns.
TEST_ON_EACH_BACKEND(rig, gives_sixteen_fixtures_their_own_colours_and_shadows) {
    PtRig *rig = straight_rig(pool);
    PtTheatre *theatre = pt_theatre_create(pool, LIGHTS, 32);
    PtGate *gate = pt_gate_create(pool, "gate", 32);
    PtSet set = {.pool = pool};
    REQUIRE(theatre && gate);
    add_box(&set, rig, vec3(0, -9, 0), 9);
    for (int i = 0; i < LIGHTS; i++) {
        add_box(&set, rig, vec3((float)i - 7.5f, 2, i % 2 ? 0.13f : -0.13f), 0.07f);
    }
    PtDesk desk = DOWNWARDS;
    desk.gates = &gate;
    desk.gate_count = 1;
    pt_rig_arrange(rig, &desk, LIGHTS);
    pt_rig_light(rig, &desk, theatre);
    const PtImage *light = floor_light(pool, backend, theatre, &set, gate);
    for (int i = 0; i < LIGHTS; i++) {
        int x = i * PIXELS_PER_M + PIXELS_PER_M / 2;
        int aside = i % 2 ? 5 : -5;
        vec3 color = mix(vec3(1), vec3(i % 3 == 0, i % 3 == 1, i % 3 == 2), 0.97f);
        CHECK_PIXEL(light, x, PIXELS_PER_M + aside, vec4(scale(color, 0.656f), 1), 0.01f);
        CHECK_PIXEL(light, x, PIXELS_PER_M - aside, vec4(0, 0, 0, 1), 0.001f);
    }
}

static vec3 beam_of(const PtRigFixture *fixture) {
    return scale(xyz(fixture->pose.z), -1);
}

TEST(rig, turns_every_lens_to_the_target) {
    PtRig *rig = straight_rig(pool);
    PtDesk desk = DOWNWARDS;
    desk.following = 1;
    desk.target = vec3(1, 0.5f, -2);
    for (int facing = 0; facing < 2; facing++) {
        desk.faces_along = facing;
        pt_rig_arrange(rig, &desk, LIGHTS);
        CHECK_EQUAL(rig->count, LIGHTS);
        for (const PtRigFixture *each = rig->fixtures; each < rig->fixtures + LIGHTS; each++) {
            CHECK_NEAR(distance(beam_of(each), normalize(sub(desk.target, xyz(each->pose.w)))), 0,
                       1e-5);
        }
    }
}

// A quarter of the way through a cycle. The rig runs along +x, so its right is +z.
TEST(rig, swings_each_style_its_own_way) {
    const float expected_z[][3] = {[PT_STYLE_STILL] = {0, 0, 0},
                                   [PT_STYLE_SWEEP] = {0.5f, 0.5f, 0.5f},
                                   [PT_STYLE_WAVE] = {0.5f, 0.3618f, 0},
                                   [PT_STYLE_CROSS] = {0.5f, -0.5f, 0.5f}};
    PtRig *rig = straight_rig(pool);
    PtDesk desk = DOWNWARDS;
    desk.swing_deg = 30;
    desk.cycles = 0.25f;
    for (int style = 0; style < PT_COUNT(expected_z); style++) {
        desk.style = (PtStyle)style;
        pt_rig_arrange(rig, &desk, LIGHTS);
        for (int i = 0; i < 3; i++) {
            CHECK_NEAR(beam_of(&rig->fixtures[i]).z, expected_z[style][i], 1e-3);
        }
    }
    desk.style = PT_STYLE_CIRCLE;
    pt_rig_arrange(rig, &desk, LIGHTS);
    CHECK_VEC3(beam_of(&rig->fixtures[2]), 0.5f, -0.866025f, 0);
    CHECK_NEAR(pt_animate_light(PT_STYLE_CHASE, 2, 0.25f).level, 1, 1e-5);
    CHECK_EQUAL(pt_animate_light(PT_STYLE_CHASE, 6, 0.25f).level, 0);
}

TEST(rig, leaves_dark_what_the_theatre_cannot_hold) {
    PtRig *rig = straight_rig(pool);
    PtTheatre *theatre = pt_theatre_create(pool, 4, 8);
    PtGate *gate = pt_gate_create(pool, "gate", 8);
    PtParticles *sparks = pt_particles_create(pool, 100, 0.5f, 0);
    REQUIRE(theatre && gate && sparks);
    PtDesk desk = DOWNWARDS;
    desk.gates = &gate;
    desk.gate_count = 1;
    desk.offset_m = 0;
    desk.fixture_scale = 0.1f;
    pt_rig_arrange(rig, &desk, 6);
    pt_rig_light(rig, &desk, theatre);
    CHECK(rig->count == PT_RIG_MAX_FIXTURES && rig->lit_count == 6 && theatre->spot_count == 4);
    CHECK_VEC3(rig->fixtures[6].color, 0, 0, 0);
    for (int step = 0; step < 2; step++) {
        pt_rig_emit(rig, sparks, &(PtEmitter){.rate_per_s = 3, .lifetime_s = 9, .size_m = 1});
    }
    CHECK_EQUAL(sparks->count, 6 * 3);
    CHECK_FAILS(pt_rig_create(pool, &(PtRigDesc){.curve = &STRAIGHT}), "kind of fixture");
}

// ---- The lesson, whose state begins with its disco

static PtRun *start_lesson(PtPool *pool, const char *param, float value, const char *mesh_path) {
    const PtLesson *lesson = pt_lesson_find(pool, "light-rig");
    REQUIRE(lesson);
    return test_start(
        pool, &(Playing){lesson, pt_lesson_param(lesson, param), value, .mesh_path = mesh_path});
}

static vec2 on_screen(const PtCamera *camera, vec3 point) {
    vec4 clip = mul(camera->projection, mul(camera->view, vec4(point, 1)));
    return scale(xy(clip), 1 / clip.w);
}

TEST(rig, keeps_sixteen_lit_and_loses_some_as_a_drag_shortens_the_curve) {
    PtRun *run = start_lesson(pool, "sparks", 0, NULL);
    const PtRig *rig = ((PtDisco *)run->state)->rig;
    int fewest = PT_RIG_MAX_FIXTURES;
    while (run->time_s < 8 && pt_run_step(run)) {
        fewest = min(fewest, rig->lit_count);
    }
    CHECK(fewest >= 16);
    PtCamera camera = pt_run_camera(run);
    run->input = (PtInput){
        .pointer = on_screen(&camera, rig->curve.points[0]), .pressed = true, .held = true};
    REQUIRE(pt_run_step(run));
    run->input.pointer = vec2(-0.1f, 0.5f);
    REQUIRE(pt_run_step(run));
    CHECK_NEAR(distance(on_screen(&camera, rig->curve.points[0]), vec2(-0.1f, 0.5f)), 0, 1e-4);
    CHECK(rig->count < fewest);
}

TEST(rig, takes_a_users_mesh_as_a_fourth_kind) {
    const char *path = test_write("long.obj", "v 0 0 0\nv 1 0 0\nv 0 1 4\nf 1 2 3\n");
    const PtRig *rig = ((PtDisco *)start_lesson(pool, "sparks", 0, path)->state)->rig;
    CHECK(rig->fixtures[3].kind == 3 && rig->fixtures[4].kind == 0);
    float unit = 0.6f / sqrtf(1 + 4 * 4); // its plan's diagonal becomes 0.6 m
    CHECK_VEC3(rig->internal->kinds[3].bounds.low, -unit / 2, -unit / 2, 0);
    CHECK_VEC3(rig->internal->kinds[3].bounds.high, unit / 2, unit / 2, 4 * unit);
}

// The capture looks out from the wall at -z. To someone who faces that wall, +x is on the right.
TEST_ON_EACH_BACKEND(rig, captures_the_hall_as_a_mirror_shows_it) {
    PtRun *run = start_lesson(pool, "mode", PT_DISCO_MIRROR, NULL);
    const PtDisco *disco = run->state;
    const PtFrame *frame = pt_run_step(run) ? pt_run_describe(run) : NULL;
    REQUIRE(frame);
    ptrdiff_t number = pt_frame_find_pass(frame, "capture-surfaces") - frame->recorded;
    REQUIRE(pt_backend_run_pass(backend, &frame->passes[number]));
    const PtImage *seen = test_read(pool, backend, disco->capture->position, 0);
    const float *left = pt_image_at(seen, 2, seen->height - 3);
    const float *right = pt_image_at(seen, seen->width - 3, seen->height - 3);
    CHECK(left[0] + 2 < right[0]);
    CHECK_NEAR(right[2], PT_ROOM_HALF_DEPTH_M, 0.1);
    CHECK(disco->slide_gate->picture == disco->capture->picture);
}
