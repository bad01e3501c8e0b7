#include "common/mesh/atlas/atlas.h"
#include "tests/common/mesh/sample_surfaces.h"
#include <pixeltwin/effects/dents.h>

static const PtUvGradients *gradients_of(PtPool *pool, const PtSurface *surface) {
    const PtUvGradients *gradients = pt_surface_mask_gradients(pool, surface);
    REQUIRE(gradients);
    return gradients;
}

TEST(mesh_gradients, are_the_coefficients_of_a_linear_map_even_if_it_mirrors) {
    PtSurface *sheet = sample_sheet(pool, 2);
    for (int i = 0; i < sheet->vertex_count; i++) {
        vec3 p = sheet->vertices[i].position;
        sheet->vertices[i].mask_uv = vec2(0.5f * p.x + 0.25f * p.y, 0.5f - 0.125f * p.y);
    }
    const PtUvGradients *gradients = gradients_of(pool, sheet);
    for (int i = 0; i < sheet->vertex_count; i++) {
        CHECK_VEC3(gradients[i].u, 0.5f, 0.25f, 0);
        CHECK_VEC3(gradients[i].v, 0, -0.125f, 0);
    }
}

TEST(mesh_gradients, run_along_a_slope_and_square_to_the_vertex_normal) {
    // u rises by 1 over (1, 0, 1), whose length squared is 2.
    PtSurface *slope = sample_triangles(pool, (vec3[]){{0, 0, 0}, {1, 0, 1}, {0, 1, 0}}, 1);
    for (int i = 0; i < 3; i++) {
        slope->vertices[i].mask_uv = slope->vertices[i].uv;
    }
    slope->vertices[1].normal = vec3(0, 0, 1);
    const PtUvGradients *gradients = gradients_of(pool, slope);
    CHECK_VEC3(gradients[0].u, 0.5f, 0, 0.5f);
    CHECK_VEC3(gradients[0].v, 0, 1, 0);
    CHECK_VEC3(gradients[1].u, 0.5f, 0, 0);
}

TEST(mesh_gradients, weigh_triangles_by_area_and_are_zero_where_there_is_none) {
    const vec3 positions[] = {{0, 0, 0},  {1, 0, 0}, {0, 1, 0}, {0, 0, 0}, {0, 1, 0},
                              {-3, 0, 0}, {5, 5, 5}, {6, 5, 5}, {7, 5, 5}};
    PtSurface *surface = sample_triangles(pool, positions, 3);
    surface->indices[3] = 0;
    surface->vertices[1].mask_uv.x = 1;
    surface->vertices[7].mask_uv.x = 1;
    // A slope of 1 on an area of 0.5, and of 0 on an area of 1.5.
    const PtUvGradients *gradients = gradients_of(pool, surface);
    CHECK_VEC3(gradients[0].u, 0.25f, 0, 0);
    CHECK_VEC3(gradients[7].u, 0, 0, 0);
}
