#include "common/mesh/subdivide.h"
#include "tests/common/mesh/sample_surfaces.h"
#include <pixeltwin/pixeltwin.h>

TEST(mesh_subdivide, cuts_a_square_into_eight_and_blends_every_attribute) {
    PtSurface *sheet = sample_sheet(pool, 1);
    for (int i = 0; i < 6; i++) {
        PtSurfaceVertex *vertex = &sheet->vertices[i];
        vertex->mask_uv = scale(vertex->uv, 0.5f);
        vertex->normal = vertex->uv.x == 0 ? vec3(0, 0, 1) : vec3(1, 0, 0);
    }
    const PtSurface *fine = pt_surface_subdivide(pool, sheet, 0.75f, 1000);
    REQUIRE(fine);
    CHECK_EQUAL(fine->triangle_count, 8);
    CHECK_EQUAL(fine->vertex_count, 12);
    for (int corner = 0; corner < fine->triangle_count * 3; corner++) {
        const PtSurfaceVertex *vertex = pt_corner(fine, corner);
        vec3 at = vertex->position;
        CHECK_VEC2(vertex->uv, at.x, at.y);
        CHECK_VEC2(vertex->mask_uv, at.x / 2, at.y / 2);
        CHECK_NEAR(distance(vertex->normal, normalize(vec3(at.x, 0, 1 - at.x))), 0, 1e-6);
        CHECK_VEC3(pt_face(fine, corner / 3).normal, 0, 0, 1);
    }
}

TEST(mesh_subdivide, keeps_a_surface_closed_across_its_seams) {
    PtSurface *box = sample_cube(pool);
    pt_surface_transform(box, pt_compose(pt_rotation(normalize(vec3(1, 2, 3)), 0.7f),
                                         pt_scaling(vec3(1, 0.3f, 0.05f))));
    const PtSurface *fine = pt_surface_subdivide(pool, box, 0.07f, 100000);
    REQUIRE(fine);
    CHECK(pt_longest_edge(fine) <= 0.07f);
    CHECK_EQUAL(count_open_edges(pool, fine), 0);
    CHECK_NEAR(pt_total_area(fine), 8 * (0.3 + 0.05 + 0.015), 1e-4);
}

TEST(mesh_subdivide, stays_within_its_budget_and_uses_it) {
    // Each round of cuts doubles the cube's 12 triangles.
    const struct {
        int budget, triangle_count;
    } cases[] = {{0, 12}, {11, 12}, {12, 24}, {755, 384}, {756, 768}};
    for (int i = 0; i < PT_COUNT(cases); i++) {
        const PtSurface *fine = pt_surface_subdivide(pool, sample_cube(pool), 0, cases[i].budget);
        REQUIRE(fine);
        CHECK_EQUAL(fine->triangle_count, cases[i].triangle_count);
        CHECK_EQUAL(count_open_edges(pool, fine), 0);
    }
}

TEST(mesh_subdivide, keeps_parts) {
    PtSurface sheet = *sample_sheet(pool, 1);
    sheet.parts = (PtPart[]){{.triangle_count = 1, .base_color = {1, 0, 0}},
                             {.first_triangle = 1, .triangle_count = 1, .base_color = {0, 1, 0}}};
    sheet.part_count = 2;
    const PtSurface *fine = pt_surface_subdivide(pool, &sheet, 0.75f, 1000);
    REQUIRE(fine && fine->part_count == 2);
    CHECK_EQUAL(fine->parts[1].first_triangle, 4);
    CHECK_EQUAL(fine->parts[1].triangle_count, 4);
    CHECK_VEC3(fine->parts[1].base_color, 0, 1, 0);
}
