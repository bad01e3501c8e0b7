// A lattice of bones. <pixeltwin/effects/crash.h> declares what is here.
#include <pixeltwin/effects/crash.h>

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include <pixeltwin/core/base.h>

typedef struct PtLatticeInternal {
    PtVec2 corner, spacing_m; // along x and z
    struct PtLatticeBone *items;
} PtLatticeInternal;

enum { MOST_ALONG_A_SIDE = 24 };

// Colliders much wider than the spacing overlap, so that whatever pushes one soon meets the next.
static const float COLLIDER_RADIUS_M = 0.22f, BONE_KG = 0.6f;

typedef struct PtLatticeBone {
    vec3 rest;
    PtJoint *slider;
    float last_depth_m;
} Bone;

static float height_at(const PtSurface *surface, vec2 place) {
    vec3 nearest = surface->vertices[0].position;
    for (int i = 1; i < surface->vertex_count; i++) {
        vec3 other = surface->vertices[i].position;
        nearest = distance(xz(other), place) < distance(xz(nearest), place) ? other : nearest;
    }
    return nearest.y;
}

static void hang_bone(PtPool *pool, Bone *bone, PtPhysics *physics, PtShapeDesc shape) {
    PtBody *panel = shape.body;
    PtMat4 pose = pt_compose(pt_body_pose(panel), pt_translation(bone->rest));
    shape.body = pt_body_create(physics, &(PtBodyDesc){pose, BONE_KG, vec3(2 * COLLIDER_RADIUS_M),
                                                       .is_weightless = true, .owner = pool});
    if (shape.body) {
        pt_shape_ball(physics, &shape, vec3(0, -COLLIDER_RADIUS_M, 0), COLLIDER_RADIUS_M);
        bone->slider = pt_joint_create(physics, PT_SLIDER, shape.body, panel, xyz(pose.w),
                                       scale(xyz(pose.y), -1));
    }
}

PtLattice *pt_lattice_create(PtPool *pool, PtPhysics *physics, const PtLatticeDesc *desc) {
    PtBounds bounds = pt_surface_bounds(desc->surface);
    vec2 size = xz(sub(bounds.high, bounds.low));
    if (!desc->shape.body || !(min(size.x, size.y) > 0)) {
        pt_fail(pool, "a lattice needs a body, and a surface with some width along x and z");
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    PtLatticeInternal *internal = own ? PT_NEW(own, PtLatticeInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    vec2 cells = clamp(vec2(rintf(size.x / desc->spacing_m), rintf(size.y / desc->spacing_m)), 1,
                       MOST_ALONG_A_SIDE - 1);
    *internal = (PtLatticeInternal){.corner = xz(bounds.low), .spacing_m = divide(size, cells)};
    PtLattice lattice = {.yield = 300,
                         .damping = 60,
                         .limit_m = 0.12f,
                         .tilts = true,
                         .columns = (int)cells.x + 1,
                         .rows = (int)cells.y + 1,
                         .internal = internal};
    int count = lattice.columns * lattice.rows;
    internal->items = PT_NEW(own, Bone, (size_t)count);
    lattice.bones = pt_bones_create(own, count);
    for (int i = 0; i < count && !pt_error(own); i++) {
        int row = i / lattice.columns;
        vec2 place = add(internal->corner,
                         mul(vec2((float)(i % lattice.columns), (float)row), internal->spacing_m));
        internal->items[i].rest = vec3(place.x, height_at(desc->surface, place), place.y);
        hang_bone(own, &internal->items[i], physics, desc->shape);
    }
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &lattice, sizeof lattice));
}

PtInfluence pt_lattice_influence(const PtLattice *lattice, PtVec3 point) {
    vec2 place =
        max(divide(sub(xz(point), lattice->internal->corner), lattice->internal->spacing_m),
            vec2(0.0f));
    int column = min((int)place.x, lattice->columns - 2);
    int row = min((int)place.y, lattice->rows - 2);
    float right = smoothstep(0, 1, place.x - (float)column);
    float near = smoothstep(0, 1, place.y - (float)row);
    float columns = (float)lattice->columns;
    return (PtInfluence){.bones = add(vec4((float)(row * lattice->columns + column)),
                                      vec4(0, 1, columns, columns + 1)),
                         .weights = {(1 - right) * (1 - near), right * (1 - near),
                                     (1 - right) * near, right * near}};
}

// A motor that tries for a speed of zero is a brake. It has no spring, so nothing comes back.
void pt_lattice_brake(PtLattice *lattice, float step_s) {
    for (Bone *bone = lattice->internal->items;
         bone < lattice->internal->items + lattice->bones->count; bone++) {
        float depth_m = pt_joint_slid(bone->slider);
        float speed = fabsf(depth_m - bone->last_depth_m) / step_s;
        bone->slider->slide = (PtFreedom){.low = -0.001f,
                                          .high = lattice->limit_m,
                                          .strength = lattice->yield + lattice->damping * speed};
        bone->last_depth_m = depth_m;
    }
}

static float depth_at(const PtLattice *lattice, int column, int row) {
    int index = clamp(row, 0, lattice->rows - 1) * lattice->columns +
                clamp(column, 0, lattice->columns - 1);
    return pt_joint_slid(lattice->internal->items[index].slider);
}

PtVec3 pt_lattice_place(const PtLattice *lattice, int bone) {
    return sub(lattice->internal->items[bone].rest,
               vec3(0, pt_joint_slid(lattice->internal->items[bone].slider), 0));
}

// A bone that only slid would leave its normals as they were. So each leans with its neighbours.
void pt_lattice_pose(PtLattice *lattice) {
    for (int i = 0; i < lattice->bones->count; i++) {
        int x = i % lattice->columns;
        int z = i / lattice->columns;
        vec2 fall = vec2(depth_at(lattice, x + 1, z) - depth_at(lattice, x - 1, z),
                         depth_at(lattice, x, z + 1) - depth_at(lattice, x, z - 1));
        fall = scale(divide(fall, lattice->internal->spacing_m), lattice->tilts ? 0.5f : 0);
        vec3 up = normalize(vec3(fall.x, 1, fall.y));
        vec3 back = normalize(cross(vec3(1, 0, 0), up));
        PtMat4 pose = {vec4(cross(up, back), 0), vec4(up, 0), vec4(back, 0),
                       vec4(pt_lattice_place(lattice, i), 1)};
        pt_bones_set(lattice->bones, i,
                     pt_compose(pose, pt_translation(scale(lattice->internal->items[i].rest, -1))),
                     0);
    }
    pt_bones_upload(lattice->bones);
}
