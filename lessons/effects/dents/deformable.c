#include "lessons/effects/dents/deformable.h"

#include "common/base/pool.h"
#include "common/mesh/triangle.h"
#include "lessons/effects/dents/blow.h"
#include "lessons/effects/dents/collider.h"
#include "lessons/effects/dents/mask.h"
#include "lessons/effects/dents/paintable_mesh.h"
#include <pixeltwin/core/base.h>

const PtToughness PT_STEEL = {.min_speed = 3, .stiffness = 1, .durability_m = 0.1f};
const PtToughness PT_WOOD = {.min_speed = 6, .stiffness = 3, .durability_m = 0.025f};
const PtToughness PT_PLASTIC = {.min_speed = 1, .stiffness = 0.55f, .durability_m = 0.16f};

PtDeformable *pt_deformable_create(PtPool *pool, const char *name, const PtCanvas *canvas,
                                   PtBackend *private_backend) {
    if (!canvas || !private_backend) {
        pt_fail(pool, "deformable '%s' needs a canvas and a private back end", name);
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    PtDeformableInternal *internal = own ? PT_NEW(own, PtDeformableInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    PtDeformable *object = PT_NEW(own, PtDeformable, 1);
    PtCollider *collider = object ? pt_collider_create(own, canvas, private_backend) : NULL;
    if (!collider) {
        return pt_pool_give(own, NULL);
    }
    *internal = (PtDeformableInternal){.mesh = canvas->internal->model->mesh, .collider = collider};
    *object = (PtDeformable){
        .transform = pt_identity(),
        .toughness = PT_STEEL,
        .multiplier = 1,
        .canvas = canvas,
        .dents = pt_mask_create(own, canvas, pt_format(own, "stamp-%s", name), PT_R32F),
        .coat = pt_mask_create(own, canvas, pt_format(own, "paint-%s", name), PT_RGBA32F),
        .internal = internal};
    return pt_pool_give(own, pt_error(own) ? NULL : object);
}

static float metres_per_unit(const PtDeformable *object) {
    return pt_scale_of(object->transform);
}

PtSurface *pt_deformable_capture(const PtDeformable *object, PtBackend *backend, PtPool *pool) {
    PtPool *scratch = pt_pool_create(pool);
    PtFrame *frame = scratch ? pt_frame_create(scratch) : NULL;
    PtTexture *unused =
        frame ? pt_texture_create(scratch, &(PtTextureDesc){"unused", .width = 1, .height = 1})
              : NULL;
    PtCapture *capture = NULL;
    if (unused) {
        pt_pass(frame, &(PtPass){.name = "capture", .color[0] = {.texture = unused}});
        pt_deformable_draw_shape(object, frame, pt_identity());
        capture = pt_frame_validate(frame)
                      ? pt_backend_capture(backend, scratch, pt_frame_pass(frame, 0)->draws)
                      : NULL;
    }
    PtSurface *surface = capture ? pt_surface_copy(pool, object->canvas->fine) : NULL;
    for (int i = 0; surface && i < capture->vertex_count; i++) {
        const float *varyings = capture->values + (size_t)i * capture->stride + 4;
        PtSurfaceVertex *vertex = &surface->vertices[capture->first_vertex + i];
        vertex->position = vec3(varyings[0], varyings[1], varyings[2]);
        vertex->normal = vec3(varyings[3], varyings[4], varyings[5]);
    }
    pt_pool_destroy(scratch);
    return surface;
}

// The ray is taken into the object's space, which is far less work than the other way round.
static bool trace(PtDeformable *object, PtRay ray, float reach_m, PtHit *hit) {
    const PtCollider *collider = pt_collider_of(object);
    PtMat4 to_object = pt_inverse(object->transform);
    PtRay local = {pt_transform_point(to_object, ray.origin),
                   normalize(pt_transform_direction(to_object, ray.direction))};
    PtRayHit found;
    if (!pt_bvh_trace(collider->bvh, local, reach_m / metres_per_unit(object), &found)) {
        return false;
    }
    vec3 face = pt_face(collider->surface, found.triangle).normal;
    bool from_behind = dot(face, local.direction) > 0;
    vec3 normal = pt_transform_direction(object->transform, scale(face, from_behind ? -1 : 1));
    float distance_m = found.distance * metres_per_unit(object);
    *hit = (PtHit){.object = object,
                   .distance_m = distance_m,
                   .position = add(ray.origin, scale(ray.direction, distance_m)),
                   .normal = pt_unit_or(normal, scale(ray.direction, -1)),
                   .from_behind = from_behind,
                   .point = pt_canvas_at(object->canvas, found.triangle, found.weights)};
    return true;
}

bool pt_deformables_trace(PtDeformable *const *objects, int count, PtRay ray, float reach_m,
                          PtHit *hit) {
    bool found = false;
    for (int i = 0; i < count; i++) {
        found |= trace(objects[i], ray, found ? hit->distance_m : reach_m, hit);
    }
    return found;
}

static PtStamp stamp_at(const PtHit *hit, const PtDeformer *tool, PtBlend blend, vec4 outside,
                        vec4 inside) {
    return (PtStamp){.point = hit->point,
                     .brush = tool->brush,
                     .radius = tool->radius_m / metres_per_unit(hit->object),
                     .turn_rad = tool->turn_rad,
                     .method = tool->method,
                     .blend = blend,
                     .outside = outside,
                     .inside = inside};
}

// In the canvas's space. Bones have turned the surface, and then its own normal is all that is
// known.
static vec3 flight_of(const PtHit *hit, vec3 velocity) {
    vec3 inwards = scale(hit->point.face, hit->from_behind ? 1 : -1);
    return hit->object->internal->bones
               ? inwards
               : pt_unit_or(pt_transform_direction(pt_inverse(hit->object->transform), velocity),
                            inwards);
}

float pt_deformable_strike(const PtHit *hit, const PtDeformer *deformer, PtVec3 velocity) {
    PtDeformable *object = hit->object;
    PtToughness toughness = object->toughness;
    float speed_in = -dot(velocity, hit->normal);
    if (speed_in < toughness.min_speed || toughness.durability_m <= 0 || toughness.stiffness <= 0) {
        return 0;
    }
    float depth_m = deformer->strength_m * (speed_in / 10) / toughness.stiffness;
    float amount = depth_m / toughness.durability_m;
    PtStamp stamp = stamp_at(hit, deformer, PT_BLEND_ADD, vec4(0), vec4(amount));
    if (object->follows_normals || stamp.method == PT_STAMP_UV) {
        stamp.inside = vec4(hit->from_behind ? -amount : amount);
        stamp.goes_through = true;
    } else if (stamp.radius > 0) {
        float depth = min(fabsf(depth_m), toughness.durability_m) / metres_per_unit(object);
        stamp.blow = pt_blow_of(object->canvas, &stamp, flight_of(hit, velocity), depth);
    }

    // The back ends get the stamp with the next frame. The collider gets it now.
    if (pt_mask_stamp(object->dents, &stamp)) {
        pt_collider_stamp(object, &stamp);
    }
    return depth_m;
}

void pt_deformable_paint(const PtHit *hit, const PtDeformer *tool, PtVec4 color) {
    PtStamp stamp = stamp_at(hit, tool, PT_BLEND_ALPHA, vec4(xyz(color), 0), color);
    pt_mask_stamp(hit->object->coat, &stamp);
}

void pt_deformable_wipe(const PtHit *hit, const PtDeformer *tool, float share) {
    PtStamp stamp = stamp_at(hit, tool, PT_BLEND_MULTIPLY, vec4(1), vec4(1 - share));
    pt_mask_stamp(hit->object->coat, &stamp);
}

void pt_deformable_describe_stamps(PtDeformable *object, PtFrame *frame) {
    pt_mask_describe(object->dents, frame);
    pt_mask_describe(object->coat, frame);
}
