// How particles are drawn, on each back end, against geometry worked out by hand.
#include "lessons/effects/projection/particles.h"
#include "lessons/props/modelling/mesh_builder.h"
#include "tests/support/drawing.h"
#include <pixeltwin/effects.h>

// The camera is 4 m from the origin and sees 90 degrees, so a metre there is 16 pixels.
enum { SIDE = 128 };

typedef struct {
    PtParticles *particles;
    PtCamera camera;
    PtTexture *light, *depth;
    PtFrame *frame;
} Scene;

static Scene scene_of(PtPool *pool, vec3 position, vec3 velocity, float size_m) {
    Scene scene = {.particles = pt_particles_create(pool, 8, 0.1f, 0),
                   .camera = pt_posed_camera(pt_translation(vec3(0, 0, 4)), 90, SIDE, SIDE),
                   .light = test_target(pool, SIDE, SIDE, PT_RGBA32F),
                   .depth = test_target(pool, SIDE, SIDE, PT_DEPTH32F),
                   .frame = pt_frame_create(pool)};
    REQUIRE(scene.particles && scene.frame);
    scene.particles->stretch_s = 0.5f;
    pt_particles_add(scene.particles, &(PtParticle){.position = position,
                                                    .velocity = velocity,
                                                    .color = vec3(1),
                                                    .size_m = size_m,
                                                    .life_s = 1});
    return scene;
}

static void begin_light(const Scene *scene) {
    pt_pass(scene->frame, &(PtPass){.name = "light",
                                    .color[0] = {.texture = scene->light},
                                    .depth = {.texture = scene->depth}});
}

// The sum of the red channel, its centre from the picture's, and its variance along a direction.
typedef struct {
    double total, x, y, along, across;
} Moments;

static Moments glow(PtPool *pool, PtBackend *backend, Scene scene, vec2 direction) {
    begin_light(&scene);
    pt_particles_draw_glowing(scene.particles, scene.frame, &scene.camera);
    const PtImage *image = test_render(pool, backend, scene.frame, scene.light);
    Moments sums = {0};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            double light = *pt_image_at(image, x, y);
            vec2 at = sub(vec2((float)x, (float)y), vec2((SIDE - 1) / 2.0f));
            sums.total += light;
            sums.x += light * at.x;
            sums.y += light * at.y;
            sums.along += light * pow(dot(at, direction), 2);
            sums.across += light * pow(dot(at, vec2(-direction.y, direction.x)), 2);
        }
    }
    double total = fmax(sums.total, 1e-9);
    return (Moments){sums.total, sums.x / total, sums.y / total, sums.along / total,
                     sums.across / total};
}

// 5 m/s for half a second is 40 pixels, and the round ends add 0.94 widths. An even bar has a
// variance of a twelfth of its length squared; across, the profile has a variance of 2/15.
TEST_ON_EACH_BACKEND(streaks, lie_along_the_velocity_with_the_predicted_length) {
    Scene scene = scene_of(pool, vec3(0), vec3(3, -4, 0), 0.125f);
    Moments streak = glow(pool, backend, scene, vec2(0.6f, -0.8f));
    CHECK_NEAR(sqrt(12 * streak.along), 40 + 0.94 * 2, 0.2);
    CHECK_NEAR(streak.across, 2 * 2 * 2.0 / 15, 0.02);
    CHECK_NEAR(streak.total, 2 * (40 + 0.94 * 2), 0.3);
}

// Going straight away, from 2 m to the side, x / z changes by 2 x 2 / 16: 16 pixels.
TEST_ON_EACH_BACKEND(streaks, point_at_the_vanishing_point) {
    Scene scene = scene_of(pool, vec3(2, 0, 0), vec3(0, 0, -4), 0.125f);
    Moments streak = glow(pool, backend, scene, vec2(1, 0));
    CHECK_NEAR(streak.x, 32, 0.01);
    CHECK_NEAR(sqrt(12 * (streak.along - 32 * 32)), 16 + 0.94 * 2, 0.2);
}

TEST_ON_EACH_BACKEND(streaks, are_round_when_still_or_coming_at_the_eye) {
    const vec3 velocities[] = {{0, 0, 0}, {-2, 0, 4}};
    for (int i = 0; i < PT_COUNT(velocities); i++) {
        Scene scene = scene_of(pool, vec3(2, 0, 0), velocities[i], 0.25f);
        Moments spot = glow(pool, backend, scene, vec2(1, 0));
        CHECK_NEAR(spot.total, 0.3 * PT_PI * 4 * 4, 0.05);
        CHECK_NEAR(spot.along - spot.x * spot.x, spot.across, 0.01);
    }
}

TEST_ON_EACH_BACKEND(streaks, keep_their_light_when_thinner_than_a_pixel) {
    for (int shift = 0; shift < 4; shift++) {
        Scene scene = scene_of(pool, vec3((float)shift / 64, 0, 0), vec3(0, 4, 0), 0.1f / 16);
        CHECK_NEAR(glow(pool, backend, scene, vec2(0, 1)).total, 0.1 * 32.09, 0.03);
    }
}

TEST_ON_EACH_BACKEND(streaks, fade_and_are_gone_when_dead_or_behind_the_eye) {
    Scene scene = scene_of(pool, vec3(0), vec3(0), 0.25f);
    scene.particles->fade_s = 4;
    CHECK_NEAR(glow(pool, backend, scene, vec2(1, 0)).total, 0.3 * PT_PI * 4, 0.02);
    scene.particles->internal->step_s = 2;
    scene.particles->gravity = vec3(0);
    pt_particles_step(scene.particles);
    pt_frame_reset(scene.frame);
    CHECK_EQUAL(glow(pool, backend, scene, vec2(1, 0)).total, 0);
    scene = scene_of(pool, vec3(0, 0, 5), vec3(1, 0, -9), 0.25f);
    CHECK_EQUAL(glow(pool, backend, scene, vec2(1, 0)).total, 0);
}

TEST_ON_EACH_BACKEND(streaks, hide_behind_surfaces_but_not_behind_each_other) {
    for (int is_covered = 0; is_covered < 2; is_covered++) {
        Scene scene = scene_of(pool, vec3(1.0f / 32, 1.0f / 32, 0), vec3(0), 0.25f);
        pt_particles_add(scene.particles, &scene.particles->live[0]);
        begin_light(&scene);
        test_draw(scene.frame,
                  (PtDraw){.mesh = test_sheet(pool, is_covered ? 0.5f : 0.99f, vec4(0))});
        pt_particles_draw_glowing(scene.particles, scene.frame, &scene.camera);
        CHECK_PIXEL(test_render(pool, backend, scene.frame, scene.light), 64, 64,
                    vec4(vec3(is_covered ? 0 : 2.0f), 0), 1e-3f);
    }
}

// The slide's quarters are red and green below, and blue and white above. The projector stands
// beside the camera, and a box shades the middle of the white quarter.
static PtImage *projected(PtPool *pool, PtBackend *backend, Scene scene, bool once_per_drop) {
    uint8_t pixels[16][16][4] = {0};
    for (int y = 0; y < 16; y++) {
        for (int x = 0; x < 16; x++) {
            int quarter = y / 8 * 2 + x / 8;
            for (int channel = 0; channel < 3; channel++) {
                pixels[y][x][channel] = quarter == 3 || quarter == channel ? 255 : 0;
            }
        }
    }
    PtTheatre *theatre = pt_theatre_create(pool, 1, 64);
    PtGate *gate = pt_gate_create(pool, "gate", 32);
    REQUIRE(theatre && gate);
    gate->picture = test_texture(
        pool, (PtTextureDesc){.width = 16, .height = 16, .format = PT_RGBA8, .pixels = pixels});
    theatre->spots[theatre->spot_count++] = (PtSpotLight){.pose = pt_translation(vec3(0, 0, 4)),
                                                          .gate = gate,
                                                          .cone_deg = 90,
                                                          .color = vec3(1),
                                                          .throw_m = 4,
                                                          .range_m = 10};
    PtSet set = {.pool = pool};
    pt_set_add(&set, &(PtPlaced){.model = pt_model_create(pool, "box", pt_box(pool), 0),
                                 .transform = pt_compose(pt_translation(vec3(1, 1, 2)),
                                                         pt_scaling(vec3(0.15f)))});
    pt_gate_draw(gate, scene.frame);
    pt_theatre_cast(theatre, scene.frame, &set);
    begin_light(&scene);
    pt_particles_draw_lit(scene.particles, scene.frame, &scene.camera,
                          &(PtParticleLighting){.theatre = theatre,
                                                .ambient = vec3(0.1f),
                                                .once_per_drop = once_per_drop});
    return test_render(pool, backend, scene.frame, scene.light);
}

TEST_ON_EACH_BACKEND(streaks, take_the_slides_colour_at_their_place_unless_in_shadow) {
    const struct {
        int x, y;
        vec3 beam;
    } drops[] = {{40, 40, {1, 0, 0}},
                 {88, 40, {0, 1, 0}},
                 {40, 88, {0, 0, 1}},
                 {78, 78, {1, 1, 1}},
                 {96, 96, {0, 0, 0}}};
    for (int i = 0; i < PT_COUNT(drops); i++) {
        vec3 position = vec3(((float)drops[i].x - 63.5f) / 16, ((float)drops[i].y - 63.5f) / 16, 0);
        PtImage *image = projected(pool, backend, scene_of(pool, position, vec3(0), 0.2f), false);
        CHECK_PIXEL(image, drops[i].x, drops[i].y, vec4(add(drops[i].beam, vec3(0.1f)), 0), 0.01f);
    }
}

// Its middle is in the red, and its top in the blue.
TEST_ON_EACH_BACKEND(streaks, change_colour_along_their_length_unless_lit_once) {
    for (int once = 0; once < 2; once++) {
        Scene scene = scene_of(pool, vec3(-23.5f / 16, -0.75f, 0), vec3(0, -8, 0), 0.2f);
        PtImage *image = projected(pool, backend, scene, once);
        CHECK_PIXEL(image, 40, 30, vec4(1.1f, 0.1f, 0.1f, 0), 0.01f);
        CHECK_PIXEL(image, 40, 78, vec4(once ? 1.1f : 0.1f, 0.1f, once ? 0.1f : 1.1f, 0), 0.01f);
    }
}
