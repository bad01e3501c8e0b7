// Spot lights that carry pictures and cast shadows.
#include "tests/lessons/support/staging.h"
#include <pixeltwin/pixeltwin.h>

// A wall at the spot's throw, on which the beam reaches from -2 to 2.
static Staging *facing_a_wall(PtPool *pool) {
    Staging *staging = test_staging(pool, 80);
    test_add_box(staging, vec3(-5, -5, -3), vec3(5, 5, -2));
    return staging;
}

// The light on that wall, without the cosine of its slant.
static vec3 on_wall(const Staging *staging, const PtImage *light, float x, float y) {
    vec3 point = vec3(x, y, -2);
    return scale(xyz(test_seen_at(staging, light, point)), length(point) / 2);
}

#define CHECK_ON_WALL(x, y, expected)                                                              \
    CHECK_NEAR(distance(on_wall(staging, light, x, y), expected), 0, 0.02)

static float brightest(const PtImage *light) {
    float most = 0;
    for (int i = 0; i < light->width * light->height; i++) {
        const float *pixel = pt_image_at(light, i % light->width, i / light->width);
        most = max(most, pixel[0] + pixel[1] + pixel[2]);
    }
    return most;
}

TEST_ON_EACH_BACKEND(theatre, shows_a_slide_upright_and_in_its_aspect) {
    Staging *staging = facing_a_wall(pool);
    staging->gate->picture = test_quarters(pool, 64, 32);
    const PtImage *light = test_stage_light(staging, backend);
    CHECK_ON_WALL(-1.75f, 0.75f, vec3(1, 0, 0));
    CHECK_ON_WALL(1.75f, 0.75f, vec3(0, 1, 0));
    CHECK_ON_WALL(-1.75f, -0.75f, vec3(0, 0, 1));
    CHECK_ON_WALL(1.75f, -0.75f, vec3(1));
    CHECK_ON_WALL(1.75f, -1.05f, vec3(0));
    CHECK_ON_WALL(2.05f, -0.75f, vec3(0));

    staging->gate->picture = test_quarters(pool, 32, 64);
    light = test_stage_light(staging, backend);
    CHECK_ON_WALL(0.75f, -1.75f, vec3(1));
    CHECK_ON_WALL(1.05f, -1.75f, vec3(0));
}

TEST_ON_EACH_BACKEND(theatre, shapes_the_beam_in_its_gate) {
    Staging *staging = facing_a_wall(pool);
    staging->gate->is_round = true;
    const PtImage *light = test_stage_light(staging, backend);
    CHECK_ON_WALL(1.75f, 0.05f, vec3(1));
    CHECK_ON_WALL(1.25f, 1.25f, vec3(1));
    CHECK_ON_WALL(1.45f, 1.45f, vec3(0));

    staging->gate->is_round = false;
    staging->gate->width = 0.5f;
    light = test_stage_light(staging, backend);
    CHECK_ON_WALL(0.75f, 1.75f, vec3(1));
    CHECK_ON_WALL(1.05f, 1.75f, vec3(0));

    // Half way through the blur the gate holds a half, which is a quarter of the light.
    staging->gate->blur = 0.25f;
    CHECK_NEAR(on_wall(staging, test_stage_light(staging, backend), 0.75f, 0.05f).x, 0.25, 0.02);
}

TEST_ON_EACH_BACKEND(theatre, sends_no_light_behind_the_lens) {
    Staging *staging = test_staging(pool, 80);
    test_add_box(staging, vec3(-5, -5, 2), vec3(5, 5, 3));
    // From here the beam lies in front of the wall on the screen, and then behind it.
    test_look(staging, vec3(0, 0, -20), vec3(0), 4);
    CHECK_EQUAL(brightest(test_stage_light(staging, backend)), 0);
    staging->view->camera = pt_posed_camera(pt_aiming(vec3(0, 0, 1), vec3(0, 0, 2)), 90, 80, 80);
    CHECK_EQUAL(brightest(test_stage_light(staging, backend)), 0);

    // A floor that runs on beneath the lens is in the pixels of the beam on both sides of it.
    test_add_box(staging, vec3(-5, -2, -5), vec3(5, -0.5f, 2));
    test_look(staging, vec3(0, 1, 1.9f), vec3(0, -0.5f, 0), 4);
    staging->theatre->spots[0].casts_no_shadows = true;
    const PtImage *light = test_stage_light(staging, backend);
    CHECK_EQUAL(test_seen_at(staging, light, vec3(0, -0.5f, 1)).x, 0);
    CHECK(test_seen_at(staging, light, vec3(0, -0.5f, -1)).x > 0.5f);
}

TEST_ON_EACH_BACKEND(theatre, adds_three_coincident_lights_up_to_the_one) {
    Staging *staging = facing_a_wall(pool);
    test_add_box(staging, vec3(0.2f, 0.2f, -1.1f), vec3(0.5f, 0.5f, -1));
    staging->gate->picture = test_quarters(pool, 32, 32);
    PtSpotLight whole = staging->theatre->spots[0];
    const PtImage *one = test_stage_light(staging, backend);
    pt_spot_split(&whole, 0, staging->theatre->spots);
    staging->theatre->spot_count = 3;
    const PtImage *three = test_stage_light(staging, backend);
    float furthest = 0;
    for (int i = 0; i < 80 * 80 * 4; i++) {
        furthest = max(furthest, fabsf(one->pixels[i] - three->pixels[i]));
    }
    CHECK_NEAR(furthest, 0, 1e-4);
    CHECK(brightest(three) > 2);
}

// A post half way to the wall throws each lens's shadow as far to one side as that is to the other.
TEST_ON_EACH_BACKEND(theatre, fringes_shadows_but_not_the_picture_with_three_lights_apart) {
    Staging *staging = facing_a_wall(pool);
    test_add_box(staging, vec3(-0.1f, 0.2f, -1.01f), vec3(0.1f, 5, -0.99f));
    PtSpotLight whole = staging->theatre->spots[0];
    pt_spot_split(&whole, 0.65f, staging->theatre->spots);
    staging->theatre->spot_count = 3;
    const PtImage *light = test_stage_light(staging, backend);
    vec3 right = on_wall(staging, light, 0.65f, 1), left = on_wall(staging, light, -0.65f, 1);
    CHECK(right.x == 0 && right.y > 0.8f && right.z > 0.8f);
    CHECK(left.x > 0.8f && left.y > 0.8f && left.z == 0);
    for (int side = -1; side <= 1; side += 2) {
        vec3 inside = on_wall(staging, light, (float)side * 1.75f, -1);
        CHECK(inside.x > 0.8f && inside.y > 0.8f && inside.z > 0.8f);
        CHECK_ON_WALL((float)side * 2.05f, -1, vec3(0));
    }
}

// A floor whose middle is lit from 80 degrees off its normal, seen from above.
static Staging *grazing_a_floor(PtPool *pool) {
    Staging *staging = test_staging(pool, 100);
    test_add_box(staging, vec3(-5, -1, -5), vec3(5, 0, 5));
    PtSpotLight *spot = staging->theatre->spots;
    spot->pose = pt_aiming(vec3(-4 * sinf(radians(80)), 4 * cosf(radians(80)), 0), vec3(0));
    spot->cone_deg = 20;
    test_look(staging, vec3(0, 5, 0), vec3(0), 0.5f);
    return staging;
}

// The most light that any pixel loses to shadows, as a share.
static float deepest_shadow(Staging *staging, PtBackend *backend) {
    staging->theatre->spots->casts_no_shadows = true;
    const PtImage *clear = test_stage_light(staging, backend);
    staging->theatre->spots->casts_no_shadows = false;
    const PtImage *shadowed = test_stage_light(staging, backend);
    float deepest = 0;
    for (int i = 0; i < clear->width * clear->height * 4; i += 4) {
        REQUIRE(clear->pixels[i] > 0);
        deepest = max(deepest, 1 - shadowed->pixels[i] / clear->pixels[i]);
    }
    return deepest;
}

TEST_ON_EACH_BACKEND(theatre, has_no_acne_at_80_degrees) {
    Staging *staging = grazing_a_floor(pool);
    CHECK_NEAR(deepest_shadow(staging, backend), 0, 1e-5);
    staging->theatre->lift_texels = 0;
    CHECK(deepest_shadow(staging, backend) > 0.1f);
}

TEST_ON_EACH_BACKEND(theatre, keeps_a_contact_shadow_at_80_degrees) {
    Staging *staging = grazing_a_floor(pool);
    test_add_box(staging, vec3(-0.1f, 0, -0.05f), vec3(0, 0.1f, 0.05f));
    const PtImage *light = test_stage_light(staging, backend);
    CHECK_EQUAL(test_seen_at(staging, light, vec3(0.005f, 0, 0)).x, 0);
    CHECK(test_seen_at(staging, light, vec3(-0.105f, 0, 0)).x > 0.04f);
    CHECK(test_seen_at(staging, light, vec3(0.005f, 0, 0.075f)).x > 0.04f);
}
