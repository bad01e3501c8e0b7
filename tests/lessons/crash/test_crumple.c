#include "common/mesh/triangle.h"
#include "lessons/effects/crash/crumple.h"
#include "lessons/props/car/bonnet.h"
#include "lessons/props/modelling/grid.h"
#include "lessons/scenes/workshop.h"
#include "tests/lessons/support/bending.h"

#include <string.h>

static PtCrumple *create_crumple(PtPool *pool, const PtSurface *surface, float section_m) {
    REQUIRE(surface);
    PtCrumple *crumple =
        pt_crumple_create(pool, pt_surface_mesh(pool, "panel", surface), NULL, section_m);
    REQUIRE(crumple);
    return crumple;
}

TEST(crumple, makes_the_same_dents_in_sections_as_in_the_whole_mesh) {
    PtSurface *bonnet = pt_bonnet(pool);
    PtCrumple *both[] = {create_crumple(pool, bonnet, 0), create_crumple(pool, bonnet, 0.11f)};
    PtRandom random = {.seed = 4};
    int visited[2] = {0};
    for (int i = 0; i < 60; i++) {
        vec3 centre = mul(pt_random_direction(&random), vec3(0.7f, 0.1f, 0.6f));
        vec3 way = pt_random_direction(&random);
        for (int k = 0; k < 2; k++) {
            both[k]->limit_m = 0.1f;
            pt_crumple_dent(both[k], &(PtDent){centre, way, 0.07f, 0.2f, 2.5f}, PT_ALL_GROUPS);
            visited[k] += both[k]->visited;
        }
    }
    const PtSurface *whole = pt_crumple_surface(pool, both[0]);
    size_t bytes = (size_t)bonnet->vertex_count * sizeof *whole->vertices;
    CHECK(memcmp(whole->vertices, pt_crumple_surface(pool, both[1])->vertices, bytes) == 0);
    CHECK(memcmp(whole->indices, bonnet->indices,
                 3 * (size_t)bonnet->triangle_count * sizeof(uint32_t)) == 0);
    CHECK(pt_surface_bounds(whole).low.y < -0.04f && visited[1] < visited[0] / 5);
}

// 30 N s is 20 past the yield, and so 0.04 m. Half a radius out, 0.75 squared of that is left.
TEST_ON_EACH_BACKEND(crumple, uploads_a_dent_as_worked_out_by_hand) {
    Bench bench = test_bench(pool, backend);
    PtSurface *sheet = pt_grid(pool, 20, 20);
    PtCrumple *crumple = create_crumple(pool, sheet, 0.2f);
    PtModel *model = pt_model_of_mesh(pool, crumple->mesh, sheet, 0);
    PtMetal metal = {.yield = 10, .stiffness = 500, .radius_m = 0.2f, .falloff = 2};
    const float impulses[] = {9, 30, 1000};
    const float depths_m[] = {0, 0.04f, 0.05f};
    crumple->limit_m = 0.05f;
    for (int i = 0; i < PT_COUNT(impulses); i++) {
        PtDent dent = pt_metal_dent(&metal, vec3(0.5f, 0.5f, i < 2 ? 0 : -0.04f), vec3(0, 0, -1),
                                    impulses[i]);
        pt_crumple_dent(crumple, &dent, PT_ALL_GROUPS);
        test_begin_bench_scene(&bench, 4);
        pt_model_draw(model, bench.frame, bench.stage, pt_identity());
        const PtCapture *drawn = test_capture_bench(&bench);
        for (int k = 0; k < drawn->vertex_count; k++) {
            if (crumple->internal->sources[k] == 10 * 21 + 10) {
                CHECK_AT(test_world_position(drawn, k), vec3(0.5f, 0.5f, -depths_m[i]), 1e-6);
            } else if (crumple->internal->sources[k] == 10 * 21 + 12 && i == 1) {
                CHECK_AT(test_world_position(drawn, k), vec3(0.6f, 0.5f, -0.0225f), 1e-6);
                CHECK_AT(test_world_normal(drawn, k), normalize(vec3(-0.3f, 0, 1)), 1e-5);
            }
        }
    }
}

TEST(crumple, keeps_its_normals_true_through_slanting_dents) {
    PtCrumple *crumple = create_crumple(pool, pt_grid(pool, 120, 120), 0.2f);
    pt_crumple_dent(crumple, &(PtDent){{0.45f, 0.5f, 0}, {0.6f, 0, -0.8f}, 0.1f, 0.3f, 3},
                    PT_ALL_GROUPS);
    pt_crumple_dent(crumple, &(PtDent){{0.6f, 0.6f, 0}, {0, 0.8f, 0.6f}, 0.1f, 0.3f, 3},
                    PT_ALL_GROUPS);
    const PtSurface *bent = pt_crumple_surface(pool, crumple);
    float worst = 0;
    for (int i = 0; i < bent->triangle_count; i++) {
        worst = max(worst, distance(pt_face(bent, i).normal,
                                    normalize(pt_surface_at(bent, i, vec3(1.0f / 3)).normal)));
    }
    CHECK_NEAR(worst, 0, 0.05);
}

TEST(crumple, lets_a_ball_come_to_rest_in_the_dent_if_the_collider_is_exact) {
    const char *const settings[] = {"hits=1 collider=exact", "hits=1 collider=convex",
                                    "hits=1 collider=unchanged"};
    for (int i = 0; i < PT_COUNT(settings); i++) {
        const PtWorkshop *workshop = test_play(pool, "mesh-dents", settings[i], 400)->state;
        vec3 ball = xyz(pt_body_pose(workshop->shots.bodies[0]).w);
        float sunk_m = PT_TRESTLE_HEIGHT_M + 0.093f + workshop->shots.radius_m - ball.y;
        bool is_in_dent =
            distance(xz(ball), vec2(-0.25f, 0.14f)) < 0.05f && sunk_m > 0.07f && sunk_m < 0.11f;
        CHECK_THAT(is_in_dent == (i == 0), "%s: it has sunk by %g", settings[i], sunk_m);
        CHECK(i > 0 || length(pt_body_velocity(workshop->shots.bodies[0], ball)) < 0.01f);
    }
}
