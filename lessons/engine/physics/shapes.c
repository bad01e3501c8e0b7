#include "common/base/pool.h"
#include "common/mesh/triangle.h"
#include "lessons/engine/physics/internal.h"
#include <pixeltwin/core/base.h>

static const float SMALLEST_M = 1e-3f, LARGEST_M = 1e5f, LEAST_AREA_M2 = 1e-10f;

static void finish(void *object) {
    PtShape *shape = object;
    if (shape->id) {
        dGeomDestroy(shape->id);
    }
    if (shape->triangles) {
        dGeomTriMeshDataDestroy(shape->triangles);
    }
}

// `extra` bytes follow it, for a mesh's triangles.
static PtShape *create(PtPhysics *physics, const PtShapeDesc *desc, size_t extra) {
    PtShape *shape = pt_alloc_object(physics->pool, sizeof *shape + extra, finish);
    if (shape) {
        shape->desc = *desc;
    }
    return shape;
}

static PtShape *attach(PtShape *shape, dGeomID id, PtMat4 pose) {
    dVector3 position;
    dMatrix3 rotation;
    pt_pose_to_ode(pose, position, rotation);
    shape->id = id;
    dGeomSetData(id, shape);
    if (shape->desc.body) {
        dGeomSetBody(id, shape->desc.body->id);
        dGeomSetOffsetRotation(id, rotation);
    } else {
        dGeomSetRotation(id, rotation);
    }
    pt_shape_move(shape, xyz(pose.w));
    return shape;
}

void pt_shape_move(PtShape *shape, PtVec3 centre) {
    vec3 place = pt_limited(centre, LARGEST_M);
    if (shape->id) {
        (shape->desc.body ? dGeomSetOffsetPosition : dGeomSetPosition)(shape->id, place.x, place.y,
                                                                       place.z);
    }
}

PtShapeDesc *pt_shape_desc(PtShape *shape) {
    return &shape->desc;
}

PtShape *pt_shape_ball(PtPhysics *physics, const PtShapeDesc *desc, PtVec3 centre, float radius_m) {
    PtShape *shape = create(physics, desc, 0);
    return shape ? attach(shape,
                          dCreateSphere(physics->space, clamp(radius_m, SMALLEST_M, LARGEST_M)),
                          pt_translation(centre))
                 : NULL;
}

PtShape *pt_shape_box(PtPhysics *physics, const PtShapeDesc *desc, PtMat4 pose, PtVec3 size_m) {
    PtShape *shape = create(physics, desc, 0);
    vec3 size = clamp(size_m, SMALLEST_M, LARGEST_M);
    return shape ? attach(shape, dCreateBox(physics->space, size.x, size.y, size.z), pose) : NULL;
}

// ODE normalizes each triangle's normal, and gives up on one that has none.
PtShape *pt_shape_mesh(PtPhysics *physics, const PtShapeDesc *desc, const PtSurface *surface) {
    size_t point_bytes = (size_t)surface->vertex_count * sizeof(vec3);
    size_t index_bytes = (size_t)surface->triangle_count * 6 * sizeof(uint32_t);
    PtShape *shape = create(physics, desc, point_bytes + index_bytes);
    if (!shape) {
        return NULL;
    }
    vec3 *points = (vec3 *)(shape + 1);
    uint32_t *indices = (uint32_t *)(points + surface->vertex_count);
    for (int i = 0; i < surface->vertex_count; i++) {
        points[i] = pt_limited(surface->vertices[i].position, LARGEST_M);
    }
    int count = 0;
    for (int corner = 0; corner < 3 * surface->triangle_count; corner += 3) {
        static const int BOTH_SIDES[] = {0, 1, 2, 0, 2, 1};
        const uint32_t *own = &surface->indices[corner];
        vec3 across =
            cross(sub(points[own[1]], points[own[0]]), sub(points[own[2]], points[own[0]]));
        for (int k = 0; k < 6 && length(across) / 2 > LEAST_AREA_M2; k++) {
            indices[count++] = own[BOTH_SIDES[k]];
        }
    }
    if (count == 0) {
        return shape;
    }
    shape->triangles = dGeomTriMeshDataCreate();
    dGeomTriMeshDataBuildSingle(shape->triangles, points, sizeof *points, surface->vertex_count,
                                indices, count, 3 * sizeof *indices);
    return attach(shape, dCreateTriMesh(physics->space, shape->triangles, NULL, NULL, NULL),
                  pt_identity());
}
