#include "lessons/engine/render/draw_list_trace.h"

#include "common/maths/glsl.h"
#include "common/maths/transform.h"

// Triangles count as this much larger, so that rounding opens no crack between two of them.
#define OVERLAP 1e-5f

// Solves origin + distance * direction = a + u * (b - a) + v * (c - a) by Cramer's rule. In the
// model's space the direction is scaled along with all else, so the distance is still in metres.
static bool meets(vec3 origin, vec3 direction, const vec3 *corners, PtCull cull, PtSetHit *hit) {
    vec3 first = sub(corners[1], corners[0]);
    vec3 second = sub(corners[2], corners[0]);
    vec3 normal = cross(first, second);
    float facing = -dot(direction, normal);
    if (facing == 0 || cull == (facing > 0 ? PT_CULL_FRONT : PT_CULL_BACK)) {
        return false;
    }
    vec3 offset = sub(origin, corners[0]);
    vec3 across = cross(offset, direction);
    float u = dot(second, across) / facing;
    float v = -dot(first, across) / facing;
    float distance_m = dot(offset, normal) / facing;
    if (min(u, v) < -OVERLAP || u + v > 1 + OVERLAP || distance_m <= 0 ||
        distance_m >= hit->distance_m) {
        return false;
    }
    hit->distance_m = distance_m;
    hit->normal = scale(normal, facing > 0 ? 1.0f : -1.0f);
    return true;
}

static bool trace_placed(const PtPlaced *placed, PtRay ray, PtSetHit *hit) {
    const PtModel *model = placed->model;
    PtMat4 to_model = pt_inverse(placed->transform);
    vec3 origin = pt_transform_point(to_model, ray.origin);
    vec3 direction = pt_transform_direction(to_model, ray.direction);
    if (length(cross(sub(model->centre, origin), normalize(direction))) > model->radius_m) {
        return false;
    }
    const PtMeshDesc *mesh = pt_mesh_desc(model->mesh);
    const PtSurfaceVertex *vertices = mesh->vertices;
    bool is_met = false;
    for (int i = 0; i < mesh->triangle_count; i++) {
        const uint32_t *index = mesh->indices + 3 * i;
        const vec3 corners[] = {vertices[index[0]].position, vertices[index[1]].position,
                                vertices[index[2]].position};
        is_met |= meets(origin, direction, corners, model->cull, hit);
    }
    return is_met;
}

bool pt_set_trace(const PtSet *set, PtRay ray, PtSetHit *hit) {
    PtSetHit nearest = {.distance_m = INFINITY};
    for (size_t i = 0; i < set->count; i++) {
        const PtPlaced *placed = &set->items[i];
        if (trace_placed(placed, ray, &nearest)) {
            nearest.position = add(ray.origin, scale(ray.direction, nearest.distance_m));
            nearest.normal = normalize(pt_transform_direction(placed->transform, nearest.normal));
            nearest.item = i;
            *hit = nearest;
        }
    }
    return isfinite(nearest.distance_m);
}
