#include "common/mesh/triangle.h"
#include "tests/common/mesh/sample_surfaces.h"
#include "tests/support/test.h"
#include <pixeltwin/effects/mesh.h>

TEST(hull, is_convex_and_closed_around_a_solid_a_sheet_or_a_line) {
    const vec3 scales[] = {{1, 1, 1}, {3, 0.01f, 1}, {2, 0, 1}, {1, 0, 0}};
    for (int i = 0; i < PT_COUNT(scales); i++) {
        PtSurface *box = sample_cube(pool);
        for (int k = 0; k < box->vertex_count; k++) {
            box->vertices[k].position = mul(box->vertices[k].position, scales[i]);
        }
        const PtSurface *hull = pt_surface_hull(pool, box);
        REQUIRE(hull);
        vec3 sum = vec3(0);
        float outside = 0;
        for (int k = 0; k < hull->triangle_count; k++) {
            PtFace face = pt_face(hull, k);
            sum = add(sum, scale(face.normal, face.area));
            for (int v = 0; face.area > 1e-4f && v < box->vertex_count; v++) {
                outside = max(outside,
                              dot(sub(box->vertices[v].position, pt_corner(hull, 3 * k)->position),
                                  face.normal));
            }
        }
        CHECK_NEAR(length(sum), 0, 1e-4);
        CHECK_NEAR(outside, 0, 1e-5);
        CHECK_NEAR(pt_total_area(hull), pt_total_area(box), 0.02 * pt_total_area(box) + 0.05);
    }
}
