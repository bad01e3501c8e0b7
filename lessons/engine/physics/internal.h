// What the files of the physics share.
#ifndef PT_PHYSICS_INTERNAL_H
#define PT_PHYSICS_INTERNAL_H

#include "common/maths/glsl.h"
#include <pixeltwin/effects/physics.h>

#include <ode/ode.h>

enum { PT_SUBSTEPS = 4 };

// Bodies and joints are each in a ring, so that freeing one takes it out.
typedef struct PtLink {
    struct PtLink *next, *last;
} PtLink;

struct PtPhysics {
    PtPool *pool;
    dWorldID world;
    dSpaceID space;
    dJointGroupID contacts;
    dGeomID ray;
    double substep_s;
    unsigned long seed;
    PtLink bodies, joints;
    PtImpact *impacts;
    size_t impact_count, impact_capacity;
};

struct PtBody {
    PtLink link; // first, so that a pointer to it is a pointer to the whole
    dBodyID id;
    float mass_kg;
    vec3 force;
};

struct PtShape {
    PtShapeDesc desc;
    dGeomID id; // NULL for a mesh with no area
    dTriMeshDataID triangles;
};

static inline void pt_link(PtLink *ring, PtLink *link) {
    *link = (PtLink){ring, ring->last};
    ring->last = ring->last->next = link;
}

static inline void pt_unlink(PtLink *link) {
    link->last->next = link->next;
    link->next->last = link->last;
}

static inline vec3 pt_from_ode(const dReal *v) {
    return vec3((float)v[0], (float)v[1], (float)v[2]);
}

// The vector, cut down to `longest`. What is not finite becomes zero.
vec3 pt_limited(vec3 v, float longest);

// The nearest pose that only turns and moves.
void pt_pose_to_ode(PtMat4 pose, dVector3 position, dMatrix3 rotation);

// Around each substep.
void pt_bodies_prepare(PtPhysics *physics, bool is_last);
void pt_joints_prepare(PtPhysics *physics, bool is_first);
void pt_joints_measure(PtPhysics *physics);

#endif
