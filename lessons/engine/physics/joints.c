#include "common/base/pool.h"
#include "common/mesh/triangle.h"
#include "lessons/engine/physics/internal.h"

#include <stddef.h>

static const float STRONGEST = 1e7f, FARTHEST_STOP = 1000, LONGEST_ARM_M = 100;

typedef struct {
    PtJoint settings; // first, so that a pointer to it is a pointer to the whole
    PtLink link;
    PtJointKind kind;
    dJointID id;
    dJointFeedback feedback;
    vec3 force_sum;
} Joint;

static void finish(void *object) {
    Joint *joint = object;
    pt_unlink(&joint->link);
    dJointDestroy(joint->id);
}

PtJoint *pt_joint_create(PtPhysics *physics, PtJointKind kind, PtBody *child, PtBody *parent,
                         PtVec3 anchor, PtVec3 axis) {
    static dJointID (*const CREATE[])(dWorldID, dJointGroupID) = {
        dJointCreateFixed, dJointCreateHinge, dJointCreateSlider, dJointCreatePiston};
    if (!child || !parent || child == parent || child->mass_kg == 0) {
        pt_fail(physics->pool, "a joint needs two bodies, of which the child can move");
        return NULL;
    }
    if (!(distance(xyz(pt_body_pose(child).w), anchor) +
              distance(xyz(pt_body_pose(parent).w), anchor) <
          LONGEST_ARM_M)) {
        pt_fail(physics->pool, "a joint's anchor must be within %g m of its bodies", LONGEST_ARM_M);
        return NULL;
    }
    Joint *joint = pt_alloc_object(physics->pool, sizeof *joint, finish);
    if (!joint) {
        return NULL;
    }
    pt_link(&physics->joints, &joint->link);
    joint->kind = kind;
    dJointID id = joint->id = CREATE[kind](physics->world, NULL);
    dJointAttach(id, child->id, parent->id);
    dJointSetData(id, joint);
    dJointSetFeedback(id, &joint->feedback);
    vec3 way = pt_unit_or(axis, vec3(0, 1, 0));
    if (kind == PT_WELD) {
        dJointSetFixed(id);
    } else if (kind == PT_HINGE) {
        dJointSetHingeAnchor(id, anchor.x, anchor.y, anchor.z);
        dJointSetHingeAxis(id, way.x, way.y, way.z);
    } else if (kind == PT_SLIDER) {
        dJointSetSliderAxis(id, way.x, way.y, way.z);
    } else {
        dJointSetPistonAnchor(id, anchor.x, anchor.y, anchor.z);
        dJointSetPistonAxis(id, way.x, way.y, way.z);
    }
    return &joint->settings;
}

float pt_joint_slid(const PtJoint *joint) {
    const Joint *own = (const Joint *)joint;
    return (float)(own->kind == PT_SLIDER  ? dJointGetSliderPosition(own->id)
                   : own->kind == PT_STRUT ? dJointGetPistonPosition(own->id)
                                           : 0);
}

float pt_joint_turned(const PtJoint *joint) {
    const Joint *own = (const Joint *)joint;
    return (float)(own->kind == PT_HINGE   ? dJointGetHingeAngle(own->id)
                   : own->kind == PT_STRUT ? dJointGetPistonAngle(own->id)
                                           : 0);
}

// `group` is 0 for a joint's first freedom, and dParamGroup for its second.
static void set_freedom(void (*set)(dJointID, int, dReal), dJointID id, int group,
                        const PtFreedom *freedom) {
    float low = freedom->low <= freedom->high ? min(freedom->low, FARTHEST_STOP) : 0;
    set(id, group + dParamLoStop, low);
    set(id, group + dParamHiStop, max(max(freedom->high, -FARTHEST_STOP), low));
    set(id, group + dParamVel, clamp(freedom->speed, -150, 150));
    set(id, group + dParamFMax, clamp(freedom->strength, 0, STRONGEST));
    set(id, group + dParamFudgeFactor, 0);
}

static double restoring(const PtFreedom *freedom, float position, double speed) {
    float force = clamp(freedom->spring, 0, STRONGEST) * position +
                  clamp(freedom->damper, 0, STRONGEST) * (float)speed;
    return clamp(-force, -STRONGEST, STRONGEST);
}

// Both forces act at one point, so they add no spin to the pair. With dJointAddPistonForce(), a
// parked car rolls itself over.
static void push_apart(dJointID id, const dVector3 axis, double force) {
    const dReal *at = dBodyGetPosition(dJointGetBody(id, 0));
    for (int end = 0; end < 2; end++) {
        double own = end == 0 ? force : -force;
        dBodyAddForceAtPos(dJointGetBody(id, end), own * axis[0], own * axis[1], own * axis[2],
                           at[0], at[1], at[2]);
    }
}

static void prepare(Joint *joint) {
    const PtJoint *settings = &joint->settings;
    dJointID id = joint->id;
    dVector3 axis;
    float slid = pt_joint_slid(settings);
    if (joint->kind == PT_HINGE) {
        set_freedom(dJointSetHingeParam, id, 0, &settings->turn);
        dJointAddHingeTorque(
            id, restoring(&settings->turn, pt_joint_turned(settings), dJointGetHingeAngleRate(id)));
    } else if (joint->kind == PT_SLIDER) {
        set_freedom(dJointSetSliderParam, id, 0, &settings->slide);
        dJointGetSliderAxis(id, axis);
        push_apart(id, axis, restoring(&settings->slide, slid, dJointGetSliderPositionRate(id)));
    } else if (joint->kind == PT_STRUT) {
        set_freedom(dJointSetPistonParam, id, 0, &settings->slide);
        set_freedom(dJointSetPistonParam, id, dParamGroup, &settings->turn);
        dJointGetPistonAxis(id, axis);
        push_apart(id, axis, restoring(&settings->slide, slid, dJointGetPistonPositionRate(id)));
    }
}

static Joint *joint_of(PtLink *link) {
    return (Joint *)((char *)link - offsetof(Joint, link));
}

void pt_joints_prepare(PtPhysics *physics, bool is_first) {
    for (PtLink *link = physics->joints.next; link != &physics->joints; link = link->next) {
        Joint *joint = joint_of(link);
        joint->force_sum = is_first ? vec3(0) : joint->force_sum;
        prepare(joint);
    }
}

// Summing the vectors cancels the solver's jitter from one substep to the next.
void pt_joints_measure(PtPhysics *physics) {
    for (PtLink *link = physics->joints.next; link != &physics->joints; link = link->next) {
        Joint *joint = joint_of(link);
        joint->force_sum = add(joint->force_sum, pt_from_ode(joint->feedback.f1));
        joint->settings.load = length(joint->force_sum) / PT_SUBSTEPS;
    }
}
