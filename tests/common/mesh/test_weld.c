#include "common/maths/random.h"
#include "common/mesh/weld.h"
#include "tests/common/mesh/sample_surfaces.h"

static const vec3 *shared_normals(PtPool *pool, const PtSurface *surface, int steps) {
    const uint32_t *weld = pt_surface_weld(pool, surface);
    REQUIRE(weld);
    const vec3 *normals = pt_surface_shared_normals(pool, surface, weld, steps);
    REQUIRE(normals);
    return normals;
}

TEST(mesh_weld, names_the_first_vertex_at_each_position_whatever_the_sign_of_zero) {
    PtSurface *sheet = sample_sheet(pool, 1);
    sheet->vertices[3].position.x = -0.0f;
    sheet->vertices[4].mask_uv = vec2(0.5f);
    const uint32_t *weld = pt_surface_weld(pool, sheet);
    const uint32_t *islands = pt_surface_weld_islands(pool, sheet);
    REQUIRE(weld && islands);
    for (int i = 0; i < 6; i++) {
        CHECK_EQUAL(weld[i], ((int[]){0, 1, 2, 0, 2, 5})[i]);
        CHECK_EQUAL(islands[i], ((int[]){0, 1, 2, 0, 4, 5})[i]);
    }
}

TEST(mesh_weld, closes_gaps_of_rounding_and_leaves_real_ones) {
    PtSurface *sheet = sample_sheet(pool, 20);
    PtRandom random = {.seed = 1};
    for (int i = 0; i < sheet->vertex_count; i++) {
        sheet->vertices[i].position.x += pt_random(&random, -4e-7f, 4e-7f);
        sheet->vertices[i].position.y += pt_random(&random, -4e-7f, 4e-7f);
    }
    CHECK(count_open_edges(pool, sheet) > 2000);
    REQUIRE(pt_surface_close_gaps(pool, sheet));
    CHECK_EQUAL(count_open_edges(pool, sheet), 80);

    sheet = sample_sheet(pool, 1);
    sheet->vertices[3].position.z = 3e-6f;
    REQUIRE(pt_surface_close_gaps(pool, sheet));
    CHECK_EQUAL(count_open_edges(pool, sheet), 6);
}

TEST(mesh_weld, points_the_normals_of_a_cube_along_its_diagonals) {
    const PtSurface *cube = sample_cube(pool);
    const vec3 *normals = shared_normals(pool, cube, 0);
    for (int i = 0; i < cube->vertex_count; i++) {
        CHECK_NEAR(distance(scale(normals[i], sqrtf(3)), cube->vertices[i].position), 0, 1e-5);
    }
}

TEST(mesh_weld, smoothing_irons_out_a_ridge) {
    PtSurface *sheet = sample_sheet(pool, 16);
    for (int i = 0; i < sheet->vertex_count; i++) {
        vec3 *position = &sheet->vertices[i].position;
        position->z = position->x == 0.5f ? 1.0f / 16 : 0;
    }
    // At the ridge's foot, level ground meets a slope of 45 degrees.
    int foot = (8 * 16 + 7) * 6;
    CHECK_NEAR(shared_normals(pool, sheet, 0)[foot].x, -sinf(radians(22.5f)), 1e-5);
    CHECK_NEAR(shared_normals(pool, sheet, 10)[foot].x, 0, 0.04);
}

TEST(mesh_weld, gives_normals_to_two_sided_and_degenerate_triangles) {
    const vec3 positions[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 0}, {0, 1, 0},
                              {1, 0, 0}, {5, 5, 5}, {5, 5, 5}, {6, 5, 5}};
    const vec3 *normals = shared_normals(pool, sample_triangles(pool, positions, 3), 3);
    for (int i = 0; i < 9; i++) {
        CHECK_VEC3(normals[i], 0, 0, 1);
    }
}
