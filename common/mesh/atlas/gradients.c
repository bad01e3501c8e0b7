// How mask_uv changes along a surface.
#include "common/mesh/atlas/atlas.h"
#include "common/mesh/triangle.h"
#include <pixeltwin/effects/dents.h>

static vec3 without_component(vec3 v, vec3 unit_direction) {
    return sub(v, scale(unit_direction, dot(v, unit_direction)));
}

// A corner's barycentric weight rises from 0 on the opposite edge to 1 at the corner, so its
// gradient is cross(normal, opposite edge) / (2 * area). Leaving the area in weights the average,
// and spares slivers a division by nearly nothing.
static PtUvGradients gradients_times_area(const PtSurface *surface, int triangle, vec3 normal) {
    PtUvGradients sum = {0};
    vec2 base = pt_corner(surface, triangle * 3)->mask_uv;
    for (int corner = triangle * 3 + 1; corner < triangle * 3 + 3; corner++) {
        vec3 uphill = scale(cross(normal, pt_edge(surface, pt_next_corner(corner))), 0.5f);
        vec2 rise = sub(pt_corner(surface, corner)->mask_uv, base);
        sum.u = add(sum.u, scale(uphill, rise.x));
        sum.v = add(sum.v, scale(uphill, rise.y));
    }
    return sum;
}

PtUvGradients *pt_surface_mask_gradients(PtPool *pool, const PtSurface *surface) {
    float *areas = PT_NEW(pool, float, surface->vertex_count);
    PtUvGradients *gradients = areas ? PT_NEW(pool, PtUvGradients, surface->vertex_count) : NULL;
    for (int triangle = 0; gradients && triangle < surface->triangle_count; triangle++) {
        PtFace face = pt_face(surface, triangle);
        PtUvGradients share = gradients_times_area(surface, triangle, face.normal);
        for (int k = 0; k < 3; k++) {
            uint32_t i = surface->indices[triangle * 3 + k];
            gradients[i] =
                (PtUvGradients){add(gradients[i].u, share.u), add(gradients[i].v, share.v)};
            areas[i] += face.area;
        }
    }
    for (int i = 0; gradients && i < surface->vertex_count; i++) {
        vec3 normal = surface->vertices[i].normal;
        float weight = isnormal(areas[i]) ? 1 / areas[i] : 0;
        gradients[i].u = without_component(scale(gradients[i].u, weight), normal);
        gradients[i].v = without_component(scale(gradients[i].v, weight), normal);
    }
    pt_free(areas);
    return gradients;
}
