#include "lessons/effects/projection/old_film.h"
#include "lessons/props/modelling/mesh_builder.h"
#include "tests/support/drawing.h"
#include <pixeltwin/effects.h>

// ---- Fog. A beam of 90 degrees runs from the origin along x, so that at x it reaches x to each
// side. The camera looks across it, down -z, and its middle pixel's ray is at x = 2 and y = 0.

enum { SIDE = 33, MIDDLE = 16 };
static const double EYE_X_M = 2, EYE_Z_M = 6, THROW_M = 3, DENSITY = 0.3;
static const float FOV_DEG = 20;

typedef struct {
    PtPool *pool;
    PtTheatre *theatre;
    PtGate *gate;
    PtView *view;
    PtFog *fog;
    PtSet set;
} Scene;

static Scene foggy_scene(PtPool *pool) {
    Scene scene = {.pool = pool,
                   .theatre = pt_theatre_create(pool, 2, 64),
                   .gate = pt_gate_create(pool, "gate", 192),
                   .view = pt_view_create(pool, NULL, test_target(pool, SIDE, SIDE, PT_RGBA8)),
                   .fog = pt_fog_create(pool),
                   .set = {.pool = pool}};
    REQUIRE(scene.theatre && scene.gate && scene.view && scene.fog);
    scene.theatre->spots[0] = (PtSpotLight){.pose = pt_aiming(vec3(0), vec3(1, 0, 0)),
                                            .gate = scene.gate,
                                            .cone_deg = 90,
                                            .color = vec3(1),
                                            .throw_m = (float)THROW_M,
                                            .range_m = 20};
    scene.theatre->spot_count = 1;
    scene.theatre->from_above = scene.theatre->from_below = scene.theatre->background = vec3(0);
    PtMat4 pose = pt_translation(vec3((float)EYE_X_M, 0, (float)EYE_Z_M));
    scene.view->camera = pt_posed_camera(pose, FOV_DEG, SIDE, SIDE);
    scene.fog->density = (float)DENSITY;
    scene.fog->steps = 10;
    scene.fog->jitter = 0; // which keeps every sample off the gate's dark rim
    return scene;
}

// It is black, so that the view's light is all the fog's.
static void add_box(Scene *scene, vec3 centre, vec3 half_size, bool casts_shadow) {
    PtMat4 transform = pt_compose(pt_translation(centre), pt_scaling(half_size));
    pt_set_add(&scene->set,
               &(PtPlaced){.model = pt_model_create(scene->pool, "box", pt_box(scene->pool), 0),
                           .transform = transform,
                           .tint = vec3(1e-9f),
                           .casts_no_shadow = !casts_shadow});
}

static PtImage *light_of(Scene *scene, PtBackend *backend) {
    PtFrame *frame = pt_frame_create(scene->pool);
    pt_gate_draw(scene->gate, frame);
    pt_theatre_cast(scene->theatre, frame, &scene->set);
    pt_theatre_draw_surfaces(scene->theatre, frame, scene->view, &scene->set);
    pt_theatre_draw_light(scene->theatre, frame, scene->view);
    pt_fog_draw(scene->fog, frame, scene->theatre, scene->view);
    return test_render(scene->pool, backend, frame, scene->view->light);
}

// Along the middle ray the beam's strength is constant, and the cosine of the turn is z / r. This
// adds up Henyey and Greenstein's function from `far_z` to `near_z`, in double precision.
static double middle_integral(double g, double far_z, double near_z) {
    enum { SLICES = 2000 };
    double slice = (near_z - far_z) / SLICES;
    double sum = 0;
    for (int i = 0; i < SLICES; i++) {
        double z = far_z + (i + 0.5) * slice;
        sum += (1 - g * g) / (4 * M_PI * pow(1 + g * g - 2 * g * z / hypot(EYE_X_M, z), 1.5));
    }
    double irradiance = M_PI * 1.25 / (0.25 + pow(EYE_X_M / THROW_M, 2));
    return DENSITY * irradiance * sum * slice;
}

#define CHECK_SHAFT(image, x, y, color, expected)                                                  \
    CHECK_PIXEL(image, x, y, vec4(scale(color, (float)(expected)), 1), (float)(expected) / 200)

TEST_ON_EACH_BACKEND(film, fog_in_a_plain_beam_adds_up_to_the_integral) {
    Scene scene = foggy_scene(pool);
    scene.fog->forward = 0;
    // 4 m of beam, at 1.8 times its strength at the throw: 0.3 * 4 * 1.8 / 4.
    CHECK_SHAFT(light_of(&scene, backend), MIDDLE, MIDDLE, vec3(1), 0.54);

    scene.fog->forward = 0.3f;
    for (scene.fog->shrink = 1; scene.fog->shrink <= 3; scene.fog->shrink++) {
        CHECK_SHAFT(light_of(&scene, backend), MIDDLE, MIDDLE, vec3(1),
                    middle_integral(0.3, -2, 2));
    }
}

TEST_ON_EACH_BACKEND(film, a_ray_that_starts_in_the_beam_gathers_light_coming_towards_it) {
    Scene scene = foggy_scene(pool);
    scene.view->camera = pt_posed_camera(pt_translation(vec3(2, 0, 1.5f)), 2, SIDE, SIDE);
    add_box(&scene, vec3(2, 0, -0.1f), vec3(0.1f), false);
    scene.fog->forward = 0.7f;
    CHECK_SHAFT(light_of(&scene, backend), MIDDLE, MIDDLE, vec3(1), middle_integral(0.7, 0, 1.5));
}

TEST_ON_EACH_BACKEND(film, a_blocker_removes_its_shaft) {
    Scene scene = foggy_scene(pool);
    scene.fog->forward = 0;
    // Its front, 0.5 m from the lens, hides the half of the beam that is nearer to the camera.
    add_box(&scene, vec3(0.8f, 0, 0.3f), vec3(0.3f), true);
    CHECK_SHAFT(light_of(&scene, backend), MIDDLE, MIDDLE, vec3(1), 0.27);

    add_box(&scene, vec3(0.8f, 0, -0.3f), vec3(0.3f), true);
    CHECK_PIXEL(light_of(&scene, backend), MIDDLE, MIDDLE, vec4(0, 0, 0, 1), 1e-4f);
}

TEST_ON_EACH_BACKEND(film, shafts_have_the_slides_colours_and_add_up) {
    Scene scene = foggy_scene(pool);
    scene.fog->forward = 0;
    const uint8_t blue_below_orange[2][2][4] = {{{0, 0, 255, 255}, {0, 0, 255, 255}},
                                                {{255, 128, 0, 255}, {255, 128, 0, 255}}};
    scene.gate->picture = test_texture(pool, (PtTextureDesc){.name = "slide",
                                                             .width = 2,
                                                             .height = 2,
                                                             .filter = PT_NEAREST,
                                                             .pixels = blue_below_orange});
    // These two rays climb by 8 / 16.5 * tan(10 degrees), and so are 1.004 times as long.
    PtImage *light = light_of(&scene, backend);
    CHECK_SHAFT(light, MIDDLE, MIDDLE + 8, vec3(1, 0.252f, 0), 0.542);
    CHECK_SHAFT(light, MIDDLE, MIDDLE - 8, vec3(0, 0, 1), 0.542);

    scene.theatre->spots[1] = scene.theatre->spots[0];
    scene.theatre->spots[1].pose =
        pt_compose(pt_rotation(vec3(1, 0, 0), PT_PI), scene.theatre->spots[0].pose);
    scene.theatre->spot_count = 2;
    CHECK_SHAFT(light_of(&scene, backend), MIDDLE, MIDDLE + 8, vec3(1, 0.252f, 1), 0.542);
}

TEST_ON_EACH_BACKEND(film, no_fog_shows_from_behind_a_surface_even_at_its_edge) {
    Scene scene = foggy_scene(pool);
    scene.fog->forward = 0;
    // It stands before the beam, and covers the columns to the left of the middle one.
    add_box(&scene, vec3(0.99f, 0, 3.5f), vec3(1), false);
    PtImage *light = light_of(&scene, backend);
    CHECK_PIXEL(light, MIDDLE - 1, MIDDLE, vec4(0, 0, 0, 1), 0.01f);
    CHECK_PIXEL(light, 4, MIDDLE, vec4(0, 0, 0, 1), 1e-6f);
    // This one is blurred with neighbours on one side only, where the beam is a little weaker.
    CHECK_PIXEL(light, MIDDLE, MIDDLE, vec4(vec3(0.54f), 1), 0.01f);

    // A face in the middle of the beam leaves the nearer half of it.
    scene.set.count = 0;
    add_box(&scene, vec3(2, 0, -1), vec3(1), false);
    CHECK_SHAFT(light_of(&scene, backend), MIDDLE, MIDDLE, vec3(1), 0.27);
}

TEST_ON_EACH_BACKEND(film, jitter_finds_a_shadow_that_lies_between_two_steps) {
    Scene scene = foggy_scene(pool);
    *scene.fog = (PtFog){.density = (float)DENSITY,
                         .steps = 2,
                         .blurs = true,
                         .shrink = 1,
                         .internal = scene.fog->internal};
    // Its shadow is 4/3 m wide where the ray passes, between the samples at z = -1 and 1.
    add_box(&scene, vec3(0.8f, 0, 0), vec3(0.2f), true);
    CHECK_PIXEL(light_of(&scene, backend), MIDDLE, MIDDLE, vec4(vec3(0.54f), 1), 0.005f);
    scene.fog->jitter = 1;
    CHECK_PIXEL(light_of(&scene, backend), MIDDLE, MIDDLE, vec4(vec3(0.36f), 1), 0.02f);
}

// ---- The old film

static PtOldFilm *stopped_film(PtPool *pool) {
    PtOldFilm *film = pt_old_film_create(pool, 96);
    REQUIRE(film);
    film->flicker_speed = film->scratch_speed = film->noise_speed = 0;
    return film;
}

// Of a plain slide, half as wide as it is high.
static PtImage *print_at(PtOldFilm *film, PtBackend *backend, float time_s) {
    const uint8_t pixels[] = {200, 100, 50, 255, 200, 100, 50, 255};
    PtTexture *slide =
        test_texture(film->internal->pool,
                     (PtTextureDesc){.name = "slide", .width = 1, .height = 2, .pixels = pixels});
    PtFrame *frame = pt_frame_create(film->internal->pool);
    PtTexture *print = pt_old_film_draw(film, frame, slide, time_s);
    return test_render(film->internal->pool, backend, frame, print);
}

static int changes_in_a_while(PtOldFilm *film, PtBackend *backend) {
    return test_count_differences(print_at(film, backend, 0), print_at(film, backend, 1));
}

TEST_ON_EACH_BACKEND(film, each_speed_moves_its_own_effect_and_0_freezes_it) {
    enum { TEXELS = 48 * 96 };
    PtOldFilm *film = stopped_film(pool);
    CHECK_EQUAL(changes_in_a_while(film, backend), 0);

    film->flicker_speed = 3;
    CHECK(changes_in_a_while(film, backend) > TEXELS * 9 / 10);
    film->flicker_speed = 0;

    film->noise_speed = 3;
    CHECK(changes_in_a_while(film, backend) > TEXELS * 9 / 10);
    film->noise_speed = 0;

    // Three lines go and three come, and none is more than a texel wide at this size.
    film->scratch_speed = 3;
    int changes = changes_in_a_while(film, backend);
    CHECK_THAT(changes > 0 && changes <= 6 * 96, "%d texels changed", changes);
}

TEST_ON_EACH_BACKEND(film, a_new_print_is_the_slide_in_its_own_shape_times_the_brightness) {
    PtOldFilm *film = pt_old_film_create(pool, 96);
    REQUIRE(film);
    film->age = 0;
    film->brightness = 0.25f;
    PtImage *print = print_at(film, backend, 1.3f);
    CHECK(print->width == 48 && print->height == 96);
    // A quarter of the light is half the level.
    vec4 expected = vec4(100.0f / 255, 50.0f / 255, 25.0f / 255, 1);
    for (int y = 0; y < print->height; y++) {
        for (int x = 0; x < print->width; x++) {
            CHECK_PIXEL(print, x, y, expected, 0.5f / 255);
        }
    }
}
