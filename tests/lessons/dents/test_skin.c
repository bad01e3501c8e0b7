#include "lessons/props/modelling/grid.h"
#include "lessons/scenes/workshop.h"
#include "tests/lessons/support/bending.h"

typedef struct {
    PtDeformable *object;
    PtBones *bones;
} Skinned;

// The unit square, whose left side is on bone 0 and whose right side is on bone 1.
static Skinned create_skinned(PtPool *pool) {
    PtSurface *sheet = pt_grid(pool, 1, 1);
    PtCanvas *canvas = pt_canvas_create(
        pool, &(PtCanvasDesc){sheet, .mask_resolution = 128, .longest_edge = 0.06f});
    const PtInfluence left = {{0, 0, 0, 0}, {1, 0, 0, 0}};
    const PtInfluence right = {{0, 0, 0, 1}, {0, 0, 0, 1}};
    Skinned skinned = {pt_deformable_create(pool, "sheet", canvas, test_cpu(pool)),
                       pt_bones_create(pool, 2)};
    REQUIRE(skinned.object && skinned.bones);
    PtMesh *mesh = pt_skin_mesh(
        pool, canvas,
        pt_skin_refine(pool, canvas, sheet, (PtInfluence[]){left, right, left, right}));
    REQUIRE(mesh);
    pt_skin(skinned.object, mesh, skinned.bones);
    return skinned;
}

static int vertex_at(const Skinned *skinned, vec3 rest) {
    const PtSurface *fine = skinned->object->canvas->fine;
    int found = 0;
    while (found < fine->vertex_count && distance(fine->vertices[found].position, rest) > 1e-6f) {
        found++;
    }
    REQUIRE(found < fine->vertex_count);
    return found;
}

static PtCapture *capture(Bench *bench, const Skinned *skinned) {
    pt_bones_upload(skinned->bones);
    pt_deformable_describe_stamps(skinned->object, bench->frame);
    test_begin_bench_scene(bench, 4);
    pt_deformable_draw(skinned->object, bench->frame, bench->stage);
    return test_capture_bench(bench);
}

// Bone 1 takes (x, y, 0) to (0, y + 2, -x), and the normal from +z to +x.
TEST_ON_EACH_BACKEND(skin, blends_bones_as_worked_out_by_hand) {
    Bench bench = test_bench(pool, backend);
    Skinned skinned = create_skinned(pool);
    pt_bones_set(skinned.bones, 1,
                 pt_compose(pt_translation(vec3(0, 2, 0)), pt_rotation(vec3(0, 1, 0), PT_PI / 2)),
                 0);
    skinned.object->transform = pt_translation(vec3(0, 0, 3));
    const PtCapture *posed = capture(&bench, &skinned);
    CHECK_AT(test_world_position(posed, vertex_at(&skinned, vec3(0, 1, 0))), vec3(0, 1, 3), 1e-6);
    CHECK_AT(test_world_position(posed, vertex_at(&skinned, vec3(1, 1, 0))), vec3(0, 3, 2), 1e-6);
    int quarter = vertex_at(&skinned, vec3(0.25f, 0.5f, 0));
    CHECK_AT(test_world_position(posed, quarter), vec3(0.1875f, 1, 2.9375f), 1e-6);
    CHECK_AT(test_world_normal(posed, quarter), normalize(vec3(0.25f, 0, 0.75f)), 1e-6);
}

TEST_ON_EACH_BACKEND(skin, is_hit_where_it_now_is_and_carries_the_dent_along) {
    Bench bench = test_bench(pool, backend);
    Skinned skinned = create_skinned(pool);
    for (int bone = 0; bone < 2; bone++) {
        pt_bones_set(skinned.bones, bone, pt_rotation(vec3(0, 1, 0), PT_PI / 2), 0);
    }
    pt_bones_upload(skinned.bones);
    PtHit hit;
    CHECK(!pt_deformables_trace(&skinned.object, 1, (PtRay){{0.5f, 0.5f, 2}, {0, 0, -1}}, INFINITY,
                                &hit));
    REQUIRE(pt_deformables_trace(&skinned.object, 1, (PtRay){{2, 0.5f, -0.25f}, {-1, 0, 0}},
                                 INFINITY, &hit));
    PtDeformer tool = {pt_brush_create(pool, PT_BRUSH_GLOW, 1), .radius_m = 0.2f,
                       .strength_m = 0.04f};
    pt_deformable_strike(&hit, &tool, vec3(-10, 0, 0));
    int middle = vertex_at(&skinned, vec3(0.25f, 0.5f, 0));
    CHECK_AT(test_world_position(capture(&bench, &skinned), middle), vec3(-0.04f, 0.5f, -0.25f),
             0.001);

    for (int bone = 0; bone < 2; bone++) {
        pt_bones_set(skinned.bones, bone, pt_rotation(vec3(1, 0, 0), PT_PI / 2), 0);
    }
    CHECK_AT(test_world_position(capture(&bench, &skinned), middle), vec3(0.25f, 0.04f, 0.5f),
             0.001);
}

// In the panel's own space, under the first ball.
static float collider_height(const PtRun *run) {
    const PtWorkshop *workshop = run->state;
    PtMat4 pose = pt_body_pose(workshop->panel);
    PtRay ray = {pt_transform_point(pose, vec3(-0.25f, 1, 0.14f)), scale(xyz(pose.y), -1)};
    PtImpact found;
    REQUIRE(pt_physics_trace(workshop->physics, ray, 2, PT_PANEL_LAYER, &found));
    return pt_transform_point(pt_inverse(pose), found.position).y;
}

TEST(lattice, is_pushed_in_for_good_and_only_by_a_hard_blow) {
    PtRun *run = test_play(pool, "bones", "hits=1 lift=60 pellets=0 spacing=0.16", 0);
    float whole = collider_height(run);
    test_play_on(run, 59);
    float dented = collider_height(run);
    CHECK(dented < whole - 0.05f);
    test_play_on(run, 200);
    CHECK_NEAR(pt_body_pose(((PtWorkshop *)run->state)->panel).y.y, 0.5, 1e-3);
    CHECK_NEAR(collider_height(run), dented, 0.001);

    run = test_play(pool, "bones", "hits=1 lift=0 pellets=0 spacing=0.16 speed=1 yield=5000", 59);
    CHECK_NEAR(collider_height(run), whole, 0.004);
}
