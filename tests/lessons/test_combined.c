// Effects that began in one renderer, drawn through the other from the same draw list. Each frame
// is verified against GL, and its picture is left beside the test program to be looked at.
#include "lessons/lesson.h"
#include "lessons/props/modelling/grid.h"
#include "tests/lessons/support/staging.h"

#include <string.h>

enum { SIZE = 320 };

static Staging *lit_room(PtPool *pool, vec3 eye, vec3 target, float half_width_m) {
    Staging *staging = test_staging(pool, SIZE);
    staging->theatre->from_above = vec3(0.3f);
    staging->theatre->from_below = vec3(0.1f);
    staging->theatre->room = (PtBounds){vec3(-30), vec3(30)};
    test_look(staging, eye, target, half_width_m);
    return staging;
}

static void aim_spot(Staging *staging, vec3 from, vec3 target, float cone_deg) {
    PtSpotLight *spot = &staging->theatre->spots[0];
    spot->pose = pt_aiming(from, target);
    spot->cone_deg = cone_deg;
    spot->throw_m = distance(from, target);
    spot->range_m = 20;
}

// Ends a frame that holds any stamps, verifies it, and returns the CPU, which then holds it.
static PtBackend *finish(Staging *staging, PtFrame *frame, const PtDecals *decals,
                         const char *picture) {
    PtPool *pool = staging->pool;
    pt_gate_draw(staging->gate, frame);
    pt_theatre_cast(staging->theatre, frame, &staging->set);
    pt_theatre_draw_surfaces(staging->theatre, frame, staging->view, &staging->set);
    if (decals) {
        pt_decals_draw(decals, frame, staging->view);
    }
    pt_theatre_draw_light(staging->theatre, frame, staging->view);
    pt_view_develop(staging->view, frame);
    pt_theatre_draw_transparent(staging->theatre, frame, staging->view, &staging->set);

    const PtVerdict *verdict = pt_verify(pool, frame, test_gl(pool), test_cpu(pool));
    CHECK_THAT(verdict && verdict->ok, "%s", pt_verdict_text(pool, verdict));
    PtBackend *cpu = test_cpu(pool);
    PtImage *image = test_render(pool, cpu, frame, staging->view->picture);
    REQUIRE(pt_image_save_png(pool, image, test_beside(picture)));
    return cpu;
}

static vec3 seen(const Staging *staging, PtBackend *cpu, PtTexture *target, vec3 position) {
    return xyz(test_seen_at(staging, test_read(staging->pool, cpu, target, 0), position));
}

static PtDeformable *dented_barrel(PtPool *pool, vec3 place) {
    PtCanvas *canvas = pt_canvas_create(pool, &(PtCanvasDesc){pt_barrel(pool, 1), .gloss = 1});
    PtDeformable *barrel = pt_deformable_create(pool, "barrel", canvas, test_cpu(pool));
    PtDeformer hammer = {pt_brush_create(pool, PT_BRUSH_GLOW, 1), 0.22f, .strength_m = 0.08f};
    PtHit hit;
    REQUIRE(barrel &&
            pt_deformables_trace(&barrel, 1, (PtRay){add(place, vec3(0, 0, 2)), {0, 0, -1}},
                                 INFINITY, &hit));
    REQUIRE(pt_deformable_strike(&hit, &hammer, vec3(0, 0, -12)) > 0);
    return barrel;
}

// A yellow target: a disc in a ring.
static PtDecals *target_decal(PtPool *pool, vec3 place) {
    enum { SIDE = 64 };
    PtBitmap *bitmap = pt_bitmap_create(pool, SIDE, SIDE);
    PtDecals *decals = pt_decals_create(pool, 1);
    REQUIRE(bitmap && decals);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            float radius = distance(vec2(x, y), vec2(31.5f));
            uint8_t alpha = radius < 10 || (radius > 20 && radius < 29) ? 255 : 0;
            memcpy(bitmap->rgba + 4 * (y * SIDE + x), (uint8_t[]){255, 255, 0, alpha}, 4);
        }
    }
    pt_decals_add(decals, &(PtDecal){pt_decal_picture_create(pool, "target", bitmap),
                                     pt_translation(place), .size_m = 0.36f, .depth_m = 0.4f});
    return decals;
}

TEST(combined, a_decal_lies_in_a_barrels_dent) {
    const vec3 middle = {0, 0.45f, 0};
    Staging *staging = lit_room(pool, add(middle, vec3(2, 0.8f, 3)), middle, 0.55f);
    aim_spot(staging, vec3(2.2f, 2, 1), middle, 40);
    PtDeformable *barrel = dented_barrel(pool, middle);
    pt_set_add_deformable(&staging->set, barrel);
    PtFrame *frame = pt_frame_create(pool);
    pt_deformable_describe_stamps(barrel, frame);
    PtDecals *decals = target_decal(pool, add(middle, vec3(0, 0, PT_BARREL_RADIUS_M)));
    PtBackend *cpu = finish(staging, frame, decals, "decal-on-dents.png");

    const PtView *view = staging->view;
    vec3 bottom = add(middle, vec3(0, 0, PT_BARREL_RADIUS_M - 0.06f)); // of the dent
    CHECK(seen(staging, cpu, view->position, bottom).z < PT_BARREL_RADIUS_M - 0.03f);
    CHECK_NEAR(distance(seen(staging, cpu, view->albedo, bottom), vec3(1, 1, 0)), 0, 0.01);
    vec3 between = seen(staging, cpu, view->albedo, add(bottom, vec3(0, 0.085f, 0.02f)));
    CHECK(distance(between, vec3(1, 1, 0)) > 0.5f);
}

// Drives a white car along -z into a post, and gives it at rest.
static PtCar *crashed_car(PtPool *pool) {
    PtPhysics *physics = pt_physics_create(pool, PT_STEP_S, 1);
    PtCarKind *kind = pt_car_kind_create(pool, 1);
    REQUIRE(physics && kind);
    pt_shape_box(physics, &(PtShapeDesc){NULL, PT_LAYER_FIXED, PT_ALL_LAYERS, .friction = 1},
                 pt_translation(vec3(0.4f, 1, -3)), vec3(0.5f, 2, 0.5f));
    PtCar *car = pt_car_create(pool, &(PtCarDesc){kind, physics, test_cpu(pool), .speed = 14,
                                                  .pose = pt_translation(vec3(0, PT_CAR_SAG_M, 0)),
                                                  .paint = vec3(0.8f)});
    REQUIRE(car);
    car->speed = 0;
    for (int step = 0; step < 90; step++) {
        pt_car_drive(car);
        pt_physics_step(physics);
        pt_car_take_damage(car, PT_STEP_S);
        car->is_braking = car->dent_count > 0;
    }
    REQUIRE(car->dent_count > 0);
    return car;
}

TEST(combined, a_projector_throws_its_picture_and_a_shadow_on_a_crashed_car) {
    PtCar *car = crashed_car(pool);
    PtMat4 pose = pt_car_piece_pose(car, PT_CAR_BODY);
    vec3 door = pt_transform_point(pose, vec3(0.8f, 0.55f, 0));
    Staging *staging =
        lit_room(pool, pt_transform_point(pose, vec3(6, 3.5f, -5)), sub(door, vec3(1.2f, 0, 0)), 3);
    staging->theatre->from_above = vec3(0.05f);
    staging->theatre->from_below = vec3(0.02f);
    vec3 lens = pt_transform_point(pose, vec3(6, 2.2f, 0));
    aim_spot(staging, lens, door, 60);
    staging->gate->picture = test_quarters(pool, 64, 64);
    test_add_box(staging, vec3(-12, -1, -12), vec3(12, 0, 12));
    pt_set_add_car(&staging->set, car);
    PtFrame *frame = pt_frame_create(pool);
    pt_cracks_bake(car->desc.kind->cracks, frame);
    pt_car_describe_stamps(car, frame);
    PtBackend *cpu = finish(staging, frame, NULL, "projector-on-wreck.png");

    // The picture's lower left quarter is blue, and falls low on the rear wing.
    PtImage *shadowed = test_read(pool, cpu, staging->view->light, 0);
    PtImage *positions = test_read(pool, cpu, staging->view->position, 0);
    vec3 wing = pt_transform_point(pose, vec3(0.82f, 0.45f, 1.85f));
    CHECK_NEAR(distance(xyz(test_seen_at(staging, positions, wing)), wing), 0, 0.15);
    vec4 on_wing = test_seen_at(staging, shadowed, wing);
    CHECK(on_wing.z > 0.3f && on_wing.z > 5 * on_wing.x);

    // The car keeps light from the floor behind it, and from none of that in front.
    staging->theatre->spots[0].casts_no_shadows = true;
    PtImage *unshadowed = test_stage_light(staging, cpu);
    int darker_behind = 0;
    int darker_in_front = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        const float *position = &positions->pixels[4 * i];
        bool is_darker = position[1] < 0.001f &&
                         shadowed->pixels[4 * i + 1] < 0.9f * unshadowed->pixels[4 * i + 1];
        darker_behind += is_darker && position[0] < pose.w.x;
        darker_in_front += is_darker && position[0] > pose.w.x + 2.5f;
    }
    CHECK(darker_behind > 2000);
    CHECK_EQUAL(darker_in_front, 0);
}

TEST(combined, snow_and_grass_take_a_spot_light) {
    Staging *staging = lit_room(pool, vec3(0, 4, 4), vec3(0), 2);
    aim_spot(staging, vec3(3, 3, 1), vec3(0), 50);
    staging->gate->picture = test_quarters(pool, 64, 64);
    PtSnow *snow = pt_snow_create(pool, &(PtSnowDesc){.seed = 1});
    PtGrass *grass = pt_grass_create(pool, 0.7f, 300, 1);
    REQUIRE(snow && grass);
    PtFrame *frame = pt_frame_create(pool);
    test_add_box(staging, vec3(-1.4f, 0, 0.8f), vec3(-0.6f, 1, 1.4f));
    pt_tracks_step(snow->tracks, (PtPlace){0}, PT_STEP_S);
    pt_snow_capture(snow, frame, &staging->set);
    staging->set.count = 0; // the box has left its print
    pt_set_add_snow(&staging->set, snow);
    pt_set_add_grass(&staging->set, grass, snow);
    PtBackend *cpu = finish(staging, frame, NULL, "spot-on-snow.png");

    PtImage *positions = test_read(pool, cpu, staging->view->position, 0);
    CHECK_NEAR(test_seen_at(staging, positions, vec3(1.3f, 0.25f, 1.2f)).y, snow->depth_m, 0.05);
    CHECK_NEAR(test_seen_at(staging, positions, vec3(-1, 0, 1)).y, 0, 0.05);
    int above_the_snow = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        above_the_snow += positions->pixels[4 * i + 1] > snow->depth_m + 0.1f;
    }
    CHECK(above_the_snow > 200);
}

// Two unit squares side by side, facing the camera: one leans by a morph target, and one has a hit.
TEST(combined, morph_targets_and_hits_reach_the_g_buffer) {
    Staging *staging = lit_room(pool, vec3(0, 0.5f, 3), vec3(0, 0.5f, 0), 1.1f);
    aim_spot(staging, vec3(2, 2, 2), vec3(0, 0.5f, 0), 60);
    PtSurface *square = pt_grid(pool, 40, 40);
    REQUIRE(square);
    PtPuppet puppet = {square, 1, .offsets = PT_NEW(pool, PtMorphOffset, square->vertex_count)};
    for (int i = 0; i < square->vertex_count; i++) {
        puppet.offsets[i].position.z = square->vertices[i].position.x;
    }
    PtMorph *morph = pt_morph_create(pool, &puppet, 0);
    PtImpacts *impacts =
        pt_impacts_create(pool, "hits", pt_model_create(pool, "square", square, 0), 2, 2);
    REQUIRE(morph && impacts);
    morph->weights[0] = 0.5f;
    impacts->transform = pt_translation(vec3(-1.05f, 0, 0));
    impacts->radius_m = 0.3f;
    pt_impacts_add(impacts, vec3(-0.55f, 0.5f, 0), vec3(0, 0, -0.09f));
    pt_set_add_morph(&staging->set, morph);
    pt_set_add_impacts(&staging->set, impacts);
    PtFrame *frame = pt_frame_create(pool);
    pt_impacts_record(impacts, frame);
    PtBackend *cpu = finish(staging, frame, NULL, "bent-squares.png");

    PtTexture *position = staging->view->position;
    CHECK_NEAR(seen(staging, cpu, position, vec3(0.5f, 0.5f, 0)).z, 0.25, 0.005);
    CHECK_NEAR(seen(staging, cpu, position, vec3(-0.55f, 0.5f, 0)).z, -0.072, 0.002);
}

// The barrel stands before a mirror with its dent to the glass, so only the reflection shows that.
TEST(combined, a_mirror_shows_a_barrels_dent) {
    PtDeformable *barrel = dented_barrel(pool, vec3(0, 0.45f, 0));
    PtStage *stage = pt_stage_create(pool, vec3(0, 0.4f, 0), 2, 1);
    PtSet set = {.pool = pool};
    pt_set_add_deformable(&set, barrel);
    PtMirror mirror = {
        pt_aiming(vec3(0, 0.6f, 0.9f), vec3(0, 0.6f, 2)), {2, 1.2f}, .reflectance = vec3(0.9f)};
    PtCamera camera = pt_orbit_camera((PtOrbit){{0, 0.45f, 0.9f}, 3.2f, 155, 10}, SIZE, SIZE);
    PtTexture *depth = test_target(pool, SIZE, SIZE, PT_DEPTH32F);
    PtPass reflection = {"reflection", .color[0].texture = test_target(pool, SIZE, SIZE, PT_RGBA8),
                         .depth.texture = depth};
    PtTexture *picture = test_target(pool, SIZE, SIZE, PT_RGBA8);
    PtBackend *gl = test_gl(pool);
    PtImage *images[2];
    for (int is_dented = 0; is_dented < 2; is_dented++) {
        barrel->multiplier = (float)is_dented;
        PtFrame *frame = pt_frame_create(pool);
        pt_deformable_describe_stamps(barrel, frame);
        pt_stage_begin_shadows(stage, frame, &camera);
        PtStage view;
        REQUIRE(pt_mirror_begin(&mirror, frame, stage, &camera, &reflection, &view));
        pt_set_draw(&set, frame, &view);
        pt_stage_draw_backdrop(&view, frame);
        pt_stage_begin_scene(stage, frame, picture, depth);
        pt_mirror_draw_glass(&mirror, frame, stage, reflection.color[0].texture);
        pt_set_draw(&set, frame, stage);
        pt_stage_draw_backdrop(stage, frame);
        const PtVerdict *verdict = pt_verify(pool, frame, gl, test_cpu(pool));
        CHECK_THAT(verdict && verdict->ok, "%s", pt_verdict_text(pool, verdict));
        images[is_dented] = test_read(pool, gl, picture, 0);
    }
    REQUIRE(pt_image_save_png(pool, images[1], test_beside("dent-in-mirror.png")));
    CHECK(test_count_differences(images[0], images[1]) > 300);
}
