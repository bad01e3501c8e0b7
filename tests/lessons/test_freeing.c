// pt_free() gives back all that a thing is made of.
#include "common/mesh/atlas/atlas.h"
#include "common/mesh/bvh.h"
#include "lessons/effects/crash/car.h"
#include "lessons/effects/dents/mask.h"
#include "lessons/effects/dents/paintable_mesh.h"
#include "lessons/props/car/car.h"
#include "lessons/props/outdoor/person.h"
#include "tests/lessons/support/playing.h"
#include <pixeltwin/effects.h>
#include <pixeltwin/pixeltwin.h>

// The call is made twice, as the first may leave something to be used again, such as a list's room.
#define CHECK_FREES_ALL(call)                                                                      \
    for (size_t round = 0, before = 0; round < 2; round++) {                                       \
        before = pt_pool_bytes(pool);                                                              \
        void *thing = (void *)(call);                                                              \
        REQUIRE(thing);                                                                            \
        pt_free(thing);                                                                            \
        CHECK_THAT(round == 0 || pt_pool_bytes(pool) == before, "%s leaves %zu bytes", #call,      \
                   pt_pool_bytes(pool) - before);                                                  \
    }

static PtCanvas *create_canvas(PtPool *pool, const PtSurface *surface) {
    return pt_canvas_create(pool, &(PtCanvasDesc){.surface = surface, .mask_resolution = 64});
}

static PtDeformable *create_dented(PtPool *pool, const PtCanvas *canvas, PtBackend *cpu,
                                   const PtDeformer *hammer) {
    PtDeformable *ball = pt_deformable_create(pool, "ball", canvas, cpu);
    PtHit hit;
    REQUIRE(ball && pt_deformables_trace(&ball, 1, (PtRay){{0, 0.1f, 5}, {0, 0, -1}}, 9, &hit));
    pt_deformable_strike(&hit, hammer, vec3(0, 0, -12));
    return ball;
}

TEST(freeing, dents) {
    const PtSurface *ball = pt_ball(pool, vec3(1));
    const PtCanvas *canvas = create_canvas(pool, ball);
    PtPool *elsewhere = pt_pool_create(NULL); // a back end keeps room for its next pass
    PtBackend *cpu = test_cpu(elsewhere);
    PtDeformer hammer = {pt_brush_create(pool, PT_BRUSH_GLOW, 1), .radius_m = 0.3f,
                         .strength_m = 0.1f};
    CHECK_FREES_ALL(create_dented(pool, canvas, cpu, &hammer));
    CHECK_FREES_ALL(create_canvas(pool, ball));
    CHECK_FREES_ALL(pt_mask_create(pool, canvas, "stamp", PT_R32F));
    CHECK_FREES_ALL(pt_brush_create(pool, PT_BRUSH_CRUMPLE, 1));
    CHECK_FREES_ALL(pt_picker_create(pool, ball));
    CHECK_FREES_ALL(pt_model_create(pool, "ball", ball, 1));
    CHECK_FREES_ALL(pt_crumple_create(pool, canvas->internal->model->mesh, NULL, 0.5f));
    CHECK_FREES_ALL(pt_impacts_create(pool, "hits", canvas->internal->model, 8, 8));
    CHECK_FREES_ALL(pt_bones_create(pool, 9));
    pt_pool_destroy(elsewhere);
}

TEST(freeing, projection_and_ground) {
    PtTexture *picture = test_target(pool, 8, 8, PT_RGBA8);
    PtBitmap *bitmap = pt_car_palette(pool, vec3(1));
    PtBezier curve = {.points = {{0, 3, 0}, {1, 3, 0}, {2, 3, 0}, {3, 3, 0}}, .segment_count = 1};
    PtRigDesc rig = {
        &curve, {{.model = pt_model_create(pool, "lamp", pt_ball(pool, vec3(1)), 1)}}, 0.1f};
    CHECK_FREES_ALL(pt_stage_create(pool, vec3(0), 1, 1));
    CHECK_FREES_ALL(pt_stage_create_unpaved(pool, vec3(0), 1));
    CHECK_FREES_ALL(pt_theatre_create(pool, 2, 16));
    CHECK_FREES_ALL(pt_view_create(pool, "view", picture));
    CHECK_FREES_ALL(pt_gate_create(pool, "gate", 8));
    CHECK_FREES_ALL(pt_slide_create(pool, &(PtSlideDesc){.moves = true}));
    CHECK_FREES_ALL(pt_old_film_create(pool, 8));
    CHECK_FREES_ALL(pt_fog_create(pool));
    CHECK_FREES_ALL(pt_feed_create(pool, "feed", 8, 8));
    CHECK_FREES_ALL(pt_monitor_create(pool));
    CHECK_FREES_ALL(pt_blueprint_create(pool));
    CHECK_FREES_ALL(pt_decals_create(pool, 4));
    CHECK_FREES_ALL(pt_decal_picture_create(pool, "decal", bitmap));
    CHECK_FREES_ALL(pt_particles_create(pool, 9, 0.01f, 1));
    CHECK_FREES_ALL(pt_rig_create(pool, &rig));
    CHECK_FREES_ALL(pt_walker_create(pool, &(PtGaitDesc){0}));
    CHECK_FREES_ALL(pt_tracks_create(pool, &(PtTracksDesc){.stored_tiles = 4}));
    CHECK_FREES_ALL(pt_snow_create(pool, &(PtSnowDesc){0}));
    CHECK_FREES_ALL(pt_grass_create(pool, 1, 9, 1));
    CHECK_FREES_ALL(pt_rocks_create(pool, 4, 1, 1));
}

static PtCar *create_driven(PtPool *pool, const PtCarDesc *desc) {
    PtCar *car = pt_car_create(pool, desc);
    REQUIRE(car);
    pt_car_drive(car);
    pt_physics_step(desc->physics);
    return car;
}

static PtGlass *create_shattered(PtPool *pool, const PtCarKind *kind, PtPhysics *physics) {
    PtGlass *glass = pt_glass_create(
        pool, &(PtGlassDesc){"pane", kind->internal->panes[0], kind->cracks, .texels_per_m = 50});
    REQUIRE(glass && pt_glass_shatter(glass, vec3(0, 1, 0), 20));
    REQUIRE(pt_glass_knock(
                glass, &(PtKnock){.physics = physics, .velocity = {0, 0, 9}, .reach_m = 9}) > 0);
    return glass;
}

TEST(freeing, what_has_bodies_takes_them_out_of_the_world) {
    PtPhysics *physics = pt_physics_create(pool, PT_STEP_S, 1);
    const PtCarKind *kind = pt_car_kind_create(pool, 1);
    PtCarDesc car = {kind, physics, test_cpu(pool), .pose = pt_identity()};
    PtLatticeDesc lattice = {
        pt_ball(pool, vec3(1)),
        {.body = pt_body_create(physics, &(PtBodyDesc){.pose = pt_identity()})},
        1};
    CHECK_FREES_ALL(create_driven(pool, &car));
    CHECK_FREES_ALL(create_shattered(pool, kind, physics));
    CHECK_FREES_ALL(pt_lattice_create(pool, physics, &lattice));
    pt_physics_step(physics);
    PtImpact found;
    REQUIRE(
        pt_physics_trace(physics, (PtRay){{0.38f, 5, 0}, {0, -1, 0}}, 9, PT_ALL_LAYERS, &found));
    CHECK_NEAR(found.position.y, 0, 1e-4);

    PtCar *left_behind = create_driven(pool, &car);
    pt_free(physics);
    pt_free(left_behind);
    CHECK_FREES_ALL(pt_physics_create(pool, PT_STEP_S, 1));
    CHECK_FREES_ALL(pt_car_kind_create(pool, 1));
    CHECK_FREES_ALL(pt_cracks_create(pool, 16, 1));
}

TEST(freeing, meshes_with_their_pictures) {
    const char *textured = test_model("glTF2/BoxTextured-glTF/BoxTextured.gltf");
    const char *morphing =
        test_model("glTF2/glTF-Sample-Models/AnimatedMorphCube-glTF/AnimatedMorphCube.gltf");
    const char *skinned = test_model("glTF2/simple_skin/simple_skin.gltf");
    const PtPuppet *puppet = pt_puppet_load_morphs(pool, morphing, NULL);
    CHECK_FREES_ALL(pt_surface_load(pool, textured, NULL));
    CHECK_FREES_ALL(pt_puppet_load_morphs(pool, morphing, NULL));
    CHECK_FREES_ALL(pt_puppet_load_skeleton(pool, skinned, NULL));
    CHECK_FREES_ALL(pt_morph_create(pool, puppet, 1));
    CHECK_FREES_ALL(pt_barrel(pool, 1));
    CHECK_FREES_ALL(pt_trash_can(pool, 1));
    CHECK_FREES_ALL(pt_ball(pool, vec3(1)));
    CHECK_FREES_ALL(pt_car_surface(pool));
    CHECK_FREES_ALL(pt_car_wheel(pool));
    CHECK_FREES_ALL(pt_person_piece(pool, PT_PERSON_BODY, 0.4f));
    CHECK_FREES_ALL(pt_surface_with_padding(pool, puppet->surface, 64));
    CHECK_FREES_ALL(pt_bvh_create(pool, puppet->surface));
}

TEST(freeing, pictures_last_as_long_as_any_surface_that_shares_them) {
    size_t before = pt_pool_bytes(pool);
    PtSurface *barrel = pt_barrel(pool, 1);
    REQUIRE(barrel);
    const PtBitmap *picture = barrel->parts[0].picture;
    size_t picture_bytes = (size_t)picture->width * picture->height * 4;
    PtSurface *copy = pt_surface_copy(pool, barrel);
    pt_free(barrel);
    CHECK(pt_pool_bytes(pool) > before + picture_bytes && picture->rgba[3] == 255);
    pt_free(copy);
    CHECK_EQUAL(pt_pool_bytes(pool), before);

    PtPool *first = pt_pool_create(pool); // a copy may also outlast the pictures' own pool
    copy = pt_surface_copy(pool, pt_barrel(first, 1));
    pt_pool_destroy(first);
    pt_free(copy);
    CHECK_EQUAL(pt_pool_bytes(pool), before);
}

TEST(freeing, back_ends_verdicts_and_reports) {
    PtPool *elsewhere = pt_pool_create(NULL);
    PtBackend *gl = test_gl(elsewhere);
    PtBackend *cpu = test_cpu(elsewhere);
    PtTexture *target = test_target(pool, 8, 8, PT_RGBA8);
    PtFrame *frame = test_frame(pool, (PtPass){.color[0].texture = target});
    const PtImage *picture = pt_image_create(pool, 8, 8, 4);
    const char *folder = test_path("report");
    CHECK_FREES_ALL(pt_verify(pool, frame, gl, cpu));
    CHECK_FREES_ALL(pt_verify_picture(pool, frame, picture, 0, cpu));
    CHECK_FREES_ALL(pt_verifier_create(pool, gl, cpu, NULL));
    CHECK_FREES_ALL(pt_report_create(pool, folder));
    CHECK_FREES_ALL(pt_gl_backend(pool, NULL));
    CHECK_FREES_ALL(pt_cpu_backend(pool, NULL));
    CHECK_FREES_ALL(pt_frame_create(pool));
    pt_pool_destroy(elsewhere);
}

static void describe_nothing(PtRun *run, PtFrame *frame) {
    pt_pass(frame, &(PtPass){.name = "clear", .color[0].texture = run->screen});
}

TEST(freeing, a_lesson_which_needs_only_to_describe) {
    PtLesson lesson = {.name = "least", .describe = describe_nothing};
    PtRunOptions options = {.width = 8, .height = 8};
    CHECK_FREES_ALL(pt_run_create(pool, &lesson, &options));
    PtRun *run = pt_run_create(pool, &lesson, &options);
    CHECK(run && pt_run_step(run) && pt_run_describe(run));
    lesson.describe = NULL;
    CHECK_FAILS(pt_run_create(pool, &lesson, &options), ".describe");
}
