#include "common/maths/random.h"
#include "common/mesh/bvh.h"
#include "tests/common/mesh/sample_surfaces.h"
#include <pixeltwin/effects/mesh.h>
#include <pixeltwin/pixeltwin.h>

static vec3 random_point(PtRandom *random, float extent) {
    float x = pt_random(random, -extent, extent);
    float y = pt_random(random, -extent, extent);
    return vec3(x, y, pt_random(random, -extent, extent));
}

// By another method than the tree's: meet each triangle's plane, then look inside its edges.
static PtRayHit try_every_triangle(const PtSurface *surface, PtRay ray) {
    PtRayHit nearest = {.distance = INFINITY, .triangle = -1};
    for (int triangle = 0; triangle < surface->triangle_count; triangle++) {
        vec3 normal = pt_face(surface, triangle).normal;
        vec3 to_plane = sub(pt_corner(surface, triangle * 3)->position, ray.origin);
        float along = dot(to_plane, normal) / dot(ray.direction, normal);
        vec3 point = add(ray.origin, scale(ray.direction, along));
        bool inside = along >= 0 && along < nearest.distance;
        for (int corner = triangle * 3; inside && corner < triangle * 3 + 3; corner++) {
            vec3 offset = sub(point, pt_corner(surface, corner)->position);
            inside = dot(cross(pt_edge(surface, corner), offset), normal) >= 0;
        }
        if (inside) {
            nearest = (PtRayHit){.distance = along, .triangle = triangle};
        }
    }
    return nearest;
}

TEST(mesh_bvh, agrees_with_trying_every_triangle) {
    PtRandom random = {.seed = 7};
    vec3 positions[900];
    for (int i = 0; i < PT_COUNT(positions); i++) {
        positions[i] = i % 3 == 0 ? random_point(&random, 1)
                                  : add(positions[i - 1], random_point(&random, 0.3f));
    }
    const PtSurface *soup = sample_triangles(pool, positions, PT_COUNT(positions) / 3);
    const PtBvh *bvh = pt_bvh_create(pool, soup);
    REQUIRE(bvh);
    int hit_count = 0;
    for (int i = 0; i < 1000; i++) {
        PtRay ray = {.origin = random_point(&random, 1)};
        ray.direction = normalize(random_point(&random, 1));
        PtRayHit expected = try_every_triangle(soup, ray);
        PtRayHit hit = {.distance = INFINITY, .triangle = -1};
        hit_count += pt_bvh_trace(bvh, ray, INFINITY, &hit);
        CHECK_EQUAL(hit.triangle, expected.triangle);
        CHECK_NEAR(hit.distance, expected.distance, 1e-4);
    }
    CHECK(hit_count > 200 && hit_count < 800);
}

TEST(mesh_bvh, lets_no_ray_out_through_an_edge_or_a_vertex_at_any_size) {
    const float radii_m[] = {0.0005f, 1, 500};
    for (int i = 0; i < PT_COUNT(radii_m); i++) {
        PtSurface *ball = sample_ball(pool, 0.3f);
        pt_surface_transform(ball, pt_scaling(vec3(radii_m[i])));
        const PtBvh *bvh = pt_bvh_create(pool, ball);
        REQUIRE(bvh);
        for (int k = 0; k < ball->triangle_count * 6; k++) {
            vec3 target = add(pt_corner(ball, k / 2)->position,
                              scale(pt_edge(ball, k / 2), k % 2 ? 0.5f : 0));
            PtRayHit hit = {0};
            CHECK(pt_bvh_trace(bvh, (PtRay){.direction = normalize(target)}, INFINITY, &hit));
            CHECK_NEAR(hit.distance / length(target), 1, 1e-5);
        }
    }
}

TEST(mesh_bvh, finds_hits_along_the_faces_of_its_boxes) {
    const PtBvh *bvh = pt_bvh_create(pool, sample_sheet(pool, 8));
    REQUIRE(bvh);
    for (int y = 0; y <= 8; y++) {
        for (int x = 0; x <= 8; x++) {
            PtRay ray = {vec3(x / 8.0f, y / 8.0f, 2), vec3(0, -0.0f, -1)};
            PtRayHit hit = {0};
            CHECK(pt_bvh_trace(bvh, ray, INFINITY, &hit));
            CHECK_EQUAL(hit.distance, 2);
        }
    }
}

TEST(mesh_bvh, gives_the_weights_of_the_point_hit) {
    const vec3 positions[] = {{0.5f, 0.5f, 0}, {1, 0.5f, 0}, {0.5f, 1, 0}};
    const PtSurface *surface = sample_triangles(pool, positions, 1);
    const PtBvh *bvh = pt_bvh_create(pool, surface);
    PtRayHit hit;
    REQUIRE(bvh && pt_bvh_trace(bvh, (PtRay){{2 / 3.0f, 2 / 3.0f, 1}, {0, 0, -1}}, 2, &hit));
    CHECK_VEC2(pt_surface_at(surface, hit.triangle, hit.weights).uv, 2 / 3.0f, 2 / 3.0f);
    REQUIRE(pt_bvh_trace(bvh, (PtRay){{0.75f, 0.55f, -1}, {0, 0, 1}}, 2, &hit));
    CHECK_VEC3(hit.weights, 0.4f, 0.5f, 0.1f);
}

TEST(mesh_bvh, respects_reach_and_follows_moved_vertices) {
    PtSurface *cube = sample_cube(pool);
    PtBvh *bvh = pt_bvh_create(pool, cube);
    REQUIRE(bvh);
    PtRay ray = {{10, 0, 5}, {0, 0, -1}};
    PtRayHit hit;
    CHECK(!pt_bvh_trace(bvh, ray, INFINITY, &hit));
    pt_surface_transform(cube, pt_translation(vec3(10, 0, 0)));
    pt_bvh_refit(bvh);
    CHECK(!pt_bvh_trace(bvh, ray, 3.9f, &hit));
    CHECK(pt_bvh_trace(bvh, ray, 4.1f, &hit) && hit.distance == 4);
}

TEST(mesh_bvh, copes_with_no_triangles_and_with_many_in_one_place) {
    PtRay ray = {{0.2f, 0.2f, 1}, {0, 0, -1}};
    PtRayHit hit;
    vec3 positions[300];
    for (int i = 0; i < PT_COUNT(positions); i++) {
        positions[i] = vec3(i % 3 == 1, i % 3 == 2, 0);
    }
    const PtBvh *empty = pt_bvh_create(pool, sample_triangles(pool, positions, 0));
    const PtBvh *stacked = pt_bvh_create(pool, sample_triangles(pool, positions, 100));
    REQUIRE(empty && stacked);
    CHECK(!pt_bvh_trace(empty, ray, INFINITY, &hit));
    CHECK(pt_bvh_trace(stacked, ray, INFINITY, &hit) && hit.distance == 1);
}
