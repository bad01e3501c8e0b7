#include "common/base/pool.h"
#include "common/mesh/triangle.h"
#include "lessons/engine/physics/internal.h"

static const float FARTHEST_M = 1e5f, LIGHTEST_KG = 1e-3f, HEAVIEST_KG = 1e6f;

vec3 pt_limited(vec3 v, float longest) {
    return length(v) <= longest ? v : scale(pt_unit_or(v, vec3(0)), longest);
}

void pt_pose_to_ode(PtMat4 pose, dVector3 position, dMatrix3 rotation) {
    vec3 place = pt_limited(xyz(pose.w), FARTHEST_M);
    position[0] = place.x;
    position[1] = place.y;
    position[2] = place.z;
    vec3 x = pt_unit_or(xyz(pose.x), vec3(0));
    vec3 y = pt_unit_or(xyz(pose.y), vec3(0));
    dRSetIdentity(rotation);
    if (length(cross(x, y)) > 0.01f) {
        dRFrom2Axes(rotation, x.x, x.y, x.z, y.x, y.y, y.z);
    }
}

static void finish(void *object) {
    PtBody *body = object;
    // Contacts are joints too, but they last only within a step.
    while (dBodyGetNumJoints(body->id) > 0) {
        pt_free(dJointGetData(dBodyGetJoint(body->id, 0)));
    }
    while (dBodyGetFirstGeom(body->id)) {
        pt_free(dGeomGetData(dBodyGetFirstGeom(body->id)));
    }
    pt_unlink(&body->link);
    dBodyDestroy(body->id);
}

PtBody *pt_body_create(PtPhysics *physics, const PtBodyDesc *desc) {
    PtBody *body = pt_alloc_object(desc->owner ? desc->owner : physics->pool, sizeof *body, finish);
    if (!body) {
        return NULL;
    }
    pt_link(&physics->bodies, &body->link);
    body->id = dBodyCreate(physics->world);
    pt_body_place(body, desc->pose);
    if (desc->mass_kg > 0) {
        // A needle is too easy to spin for the solver, so no side counts as very thin.
        vec3 size = clamp(desc->size_m, 0.01f, 100);
        size = max(size, vec3(0.2f * pt_largest_component(size)));
        body->mass_kg = clamp(desc->mass_kg, LIGHTEST_KG, HEAVIEST_KG);
        dMass mass;
        dMassSetBoxTotal(&mass, body->mass_kg, size.x, size.y, size.z);
        dBodySetMass(body->id, &mass);
    } else {
        dBodySetKinematic(body->id);
    }
    dBodySetGravityMode(body->id, body->mass_kg > 0 && !desc->is_weightless);
    dBodySetGyroscopicMode(body->id, 0);
    dBodySetFiniteRotationMode(body->id, 1);
    dBodySetAngularDamping(body->id, clamp(desc->spin_drag * (float)physics->substep_s, 0, 1));
    dBodySetAutoDisableFlag(body->id, desc->can_sleep);
    dBodySetAutoDisableLinearThreshold(body->id, 0.05);
    dBodySetAutoDisableAngularThreshold(body->id, 0.5);
    dBodySetAutoDisableSteps(body->id, 30);
    return body;
}

// ODE lists a rotation by rows of four.
PtMat4 pt_body_pose(const PtBody *body) {
    const dReal *r = dBodyGetRotation(body->id);
    return (PtMat4){vec4((float)r[0], (float)r[4], (float)r[8], 0),
                    vec4((float)r[1], (float)r[5], (float)r[9], 0),
                    vec4((float)r[2], (float)r[6], (float)r[10], 0),
                    vec4(pt_from_ode(dBodyGetPosition(body->id)), 1)};
}

PtVec3 pt_body_velocity(const PtBody *body, PtVec3 point) {
    dVector3 velocity;
    dBodyGetPointVel(body->id, point.x, point.y, point.z, velocity);
    return pt_from_ode(velocity);
}

void pt_body_place(PtBody *body, PtMat4 pose) {
    dVector3 position;
    dMatrix3 rotation;
    pt_pose_to_ode(pose, position, rotation);
    dBodySetPosition(body->id, position[0], position[1], position[2]);
    dBodySetRotation(body->id, rotation);
    dBodyEnable(body->id);
}

void pt_body_set_velocity(PtBody *body, PtVec3 m_per_s, PtVec3 rad_per_s) {
    vec3 velocity = pt_limited(m_per_s, PT_FASTEST_M_PER_S);
    vec3 spin = pt_limited(rad_per_s, (float)dBodyGetMaxAngularSpeed(body->id));
    dBodySetLinearVel(body->id, velocity.x, velocity.y, velocity.z);
    dBodySetAngularVel(body->id, spin.x, spin.y, spin.z);
    dBodyEnable(body->id);
}

void pt_body_push(PtBody *body, PtVec3 force) {
    body->force = pt_limited(add(body->force, force), 1e8f);
    dBodyEnable(body->id);
}

void pt_bodies_prepare(PtPhysics *physics, bool is_last) {
    for (PtLink *link = physics->bodies.next; link != &physics->bodies; link = link->next) {
        PtBody *body = (PtBody *)link;
        vec3 velocity = pt_from_ode(dBodyGetLinearVel(body->id));
        if (length(velocity) > PT_FASTEST_M_PER_S) {
            pt_body_set_velocity(body, velocity, pt_from_ode(dBodyGetAngularVel(body->id)));
        }
        dBodyAddForce(body->id, body->force.x, body->force.y, body->force.z);
        body->force = is_last ? vec3(0) : body->force;
    }
}
