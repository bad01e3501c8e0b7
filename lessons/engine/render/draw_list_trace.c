#include "lessons/engine/render/draw_list_trace.h"

#include "common/maths/glsl.h"
#include "common/mesh/ray.h"

// Keeps a triangle that the ray passes through, if it would be drawn and is the nearest so far. In
// the model's space the direction is scaled along with all else, so the distance is still in
// metres.
static bool keep_if_nearer(PtRay ray, const vec3 *corners, PtCull cull, PtSetHit *hit) {
    vec3 normal = cross(sub(corners[1], corners[0]), sub(corners[2], corners[0]));
    float facing = -dot(ray.direction, normal);
    if (facing == 0 || cull == (facing > 0 ? PT_CULL_FRONT : PT_CULL_BACK)) {
        return false;
    }
    float distance_m = dot(sub(ray.origin, corners[0]), normal) / facing;
    if (distance_m <= 0 || distance_m >= hit->distance_m) {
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
    PtRay local = {origin, direction};
    PtTrace trace = pt_trace_of(local);
    bool is_met = false;
    for (int i = 0; i < mesh->triangle_count; i++) {
        const uint32_t *index = mesh->indices + 3 * i;
        const vec3 corners[] = {vertices[index[0]].position, vertices[index[1]].position,
                                vertices[index[2]].position};
        PtRayHit through;
        is_met |= pt_meets_triangle(&trace, corners, &through) &&
                  keep_if_nearer(local, corners, model->cull, hit);
    }
    return is_met;
}

bool pt_set_trace(const PtSet *set, PtRay ray, PtSetHit *hit) {
    PtSetHit nearest = {.distance_m = INFINITY};
    for (size_t i = 0; i < set->count; i++) {
        const PtPlaced *placed = &set->items[i];
        if (placed->model && trace_placed(placed, ray, &nearest)) {
            nearest.position = add(ray.origin, scale(ray.direction, nearest.distance_m));
            nearest.normal = normalize(pt_transform_direction(placed->transform, nearest.normal));
            nearest.item = i;
            *hit = nearest;
        }
    }
    return isfinite(nearest.distance_m);
}
