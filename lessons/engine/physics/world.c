// The world, and what happens when shapes touch.
#include "common/base/pool.h"
#include "lessons/engine/physics/internal.h"

#include <stdlib.h>

enum { ITERATIONS = 40, CONTACTS_SOUGHT = 96, CONTACTS_KEPT = 4 };

static const float SLOWEST_IMPACT_M_PER_S = 0.3f, SLOWEST_BOUNCE_M_PER_S = 1;

static void say_nothing(int number, const char *format, va_list arguments) {
    (void)number;
    (void)format;
    (void)arguments;
}

static void finish(void *object) {
    PtPhysics *physics = object;
    while (physics->bodies.next != &physics->bodies) {
        pt_free(physics->bodies.next); // it may lie in another pool
    }
    pt_pool_destroy(physics->pool);
    dGeomDestroy(physics->ray);
    dJointGroupDestroy(physics->contacts);
    dSpaceDestroy(physics->space);
    dWorldDestroy(physics->world);
    dCloseODE();
}

PtPhysics *pt_physics_create(PtPool *pool, float step_s, uint32_t seed) {
    if (!(step_s >= 1e-4f && step_s <= 0.1f)) {
        pt_fail(pool, "a step of the physics lasts from 0.0001 to 0.1 s");
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    if (!own || !dInitODE2(0) || !dAllocateODEDataForThread(dAllocateMaskAll)) {
        pt_fail(pool, "ODE cannot start");
        return NULL;
    }
    PtPhysics *physics = pt_alloc_object(pool, sizeof *physics, finish);
    if (!physics) {
        dCloseODE();
        return NULL;
    }
    dSetMessageHandler(say_nothing);
    *physics = (PtPhysics){.pool = own,
                           .world = dWorldCreate(),
                           .space = dSweepAndPruneSpaceCreate(NULL, dSAP_AXES_XZY),
                           .contacts = dJointGroupCreate(0),
                           .ray = dCreateRay(NULL, 1),
                           .substep_s = (double)step_s / PT_SUBSTEPS,
                           .seed = seed,
                           .bodies = {&physics->bodies, &physics->bodies},
                           .joints = {&physics->joints, &physics->joints}};
    dWorldSetGravity(physics->world, 0, -PT_GRAVITY_M_PER_S2, 0);
    dWorldSetQuickStepNumIterations(physics->world, ITERATIONS);
    dWorldSetCFM(physics->world, 1e-8);
    dWorldSetContactMaxCorrectingVel(physics->world, 1.5);
    dWorldSetContactSurfaceLayer(physics->world, 0.0005);
    dWorldSetMaxAngularSpeed(physics->world, 150);
    dGeomRaySetClosestHit(physics->ray, 1);

    // The ground is a thick slab, so that it is a shape like any other.
    PtMat4 slab = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, -50, 0, 1}};
    PtShapeDesc ground = {.layer = PT_LAYER_FIXED, .meets = PT_ALL_LAYERS, .friction = 1};
    return pt_shape_box(physics, &ground, slab, vec3(20000, 100, 20000)) ? physics : NULL;
}

static vec3 velocity_of(const PtShape *shape, vec3 point) {
    return shape->desc.body ? pt_body_velocity(shape->desc.body, point) : vec3(0);
}

static float inverse_mass(const PtShape *shape) {
    return shape->desc.body && shape->desc.body->mass_kg > 0 ? 1 / shape->desc.body->mass_kg : 0;
}

// A pair may touch in several substeps. The fastest meeting is the one that counts.
static void note_impact(PtPhysics *physics, PtShape *shape, PtShape *other,
                        const dContactGeom *contact, float way) {
    PtImpact impact = {shape, other, pt_from_ode(contact->pos),
                       .normal = scale(pt_from_ode(contact->normal), way),
                       .depth_m = (float)contact->depth};
    impact.velocity = sub(velocity_of(other, impact.position), velocity_of(shape, impact.position));
    impact.speed = dot(impact.velocity, impact.normal);
    impact.impulse = impact.speed / (inverse_mass(shape) + inverse_mass(other));
    if (!shape->desc.owner || impact.speed < SLOWEST_IMPACT_M_PER_S) {
        return;
    }
    for (size_t i = 0; i < physics->impact_count; i++) {
        PtImpact *earlier = &physics->impacts[i];
        if (earlier->shape == shape && earlier->other == other) {
            impact.depth_m = earlier->depth_m = max(earlier->depth_m, impact.depth_m);
            *earlier = impact.speed > earlier->speed ? impact : *earlier;
            return;
        }
    }
    PtImpact *impacts = pt_grow(physics->pool, physics->impacts, &physics->impact_capacity,
                                physics->impact_count + 1, sizeof impact);
    if (impacts) {
        physics->impacts = impacts;
        impacts[physics->impact_count++] = impact;
    }
}

// ODE states a spring and a damper as two other numbers: see "How to use ERP and CFM" in its
// manual.
static dSurfaceParameters surface_between(const PtShapeDesc *a, const PtShapeDesc *b,
                                          double step_s) {
    dSurfaceParameters surface = {.mode = dContactApprox1 | dContactBounce,
                                  .mu = sqrtf(clamp(a->friction * b->friction, 0, 1e4f)),
                                  .bounce = clamp(max(a->bounce, b->bounce), 0, 1),
                                  .bounce_vel = SLOWEST_BOUNCE_M_PER_S};
    const PtShapeDesc *soft = a->damper > 0 ? a : b;
    if (soft->damper > 0) {
        double spring = step_s * clamp(soft->spring, 0, 1e9f);
        double damper = clamp(soft->damper, 1e-3f, 1e9f);
        surface.mode = dContactApprox1 | dContactSoftERP | dContactSoftCFM;
        surface.soft_erp = spring / (spring + damper);
        surface.soft_cfm = 1 / (spring + damper);
    }
    return surface;
}

static int deepest_first(const void *a, const void *b) {
    const dContactGeom *ours = a;
    const dContactGeom *theirs = b;
    return ours->depth != theirs->depth
               ? (ours->depth < theirs->depth ? 1 : -1)
               : (ours->side1 + ours->side2) - (theirs->side1 + theirs->side2);
}

static bool is_moving(const PtShape *shape) {
    return inverse_mass(shape) > 0 && dBodyIsEnabled(shape->desc.body->id);
}

static bool can_collide(const PtShape *a, const PtShape *b) {
    bool mesh_is_fine = (!a->triangles || dGeomGetClass(b->id) == dSphereClass) &&
                        (!b->triangles || dGeomGetClass(a->id) == dSphereClass);
    return a->desc.layer & b->desc.meets && b->desc.layer & a->desc.meets &&
           (is_moving(a) || is_moving(b)) && mesh_is_fine;
}

// Two things that crumple hook into each other, and do not glance off as their balls would. So
// their contact pushes mostly against the way that they came.
static void hook_on(const PtShape *a, const PtShape *b, dContactGeom *contact) {
    vec3 point = pt_from_ode(contact->pos);
    vec3 normal = pt_from_ode(contact->normal);
    vec3 approach = pt_limited(sub(velocity_of(b, point), velocity_of(a, point)), 3);
    if (a->desc.damper > 0 && b->desc.damper > 0 && dot(approach, normal) > 0) {
        normal = normalize(add(normal, approach));
        contact->normal[0] = normal.x;
        contact->normal[1] = normal.y;
        contact->normal[2] = normal.z;
    }
}

static bool is_sound(const dContactGeom *contact) {
    return fabsf(length(pt_from_ode(contact->normal)) - 1) < 0.01f &&
           pt_is_finite(pt_from_ode(contact->pos)) && isfinite(contact->depth);
}

static void collide(void *context, dGeomID first, dGeomID second) {
    PtPhysics *physics = context;
    PtShape *a = dGeomGetData(first);
    PtShape *b = dGeomGetData(second);
    dContactGeom found[CONTACTS_SOUGHT];
    int count =
        can_collide(a, b) ? dCollide(first, second, CONTACTS_SOUGHT, found, sizeof *found) : 0;
    qsort(found, (size_t)count, sizeof *found, deepest_first);
    for (int i = 0; i < min(count, CONTACTS_KEPT); i++) {
        if (!is_sound(&found[i])) {
            continue;
        }
        hook_on(a, b, &found[i]);
        dContact contact = {surface_between(&a->desc, &b->desc, physics->substep_s),
                            .geom = found[i]};
        dJointAttach(dJointCreateContact(physics->world, physics->contacts, &contact),
                     dGeomGetBody(first), dGeomGetBody(second));
        if (i == 0) {
            note_impact(physics, a, b, found, 1);
            note_impact(physics, b, a, found, -1);
        }
    }
}

// The solver shuffles its work with ODE's one random generator, so each world keeps its own seed.
void pt_physics_step(PtPhysics *physics) {
    physics->impact_count = 0;
    dRandSetSeed(physics->seed);
    for (int i = 0; i < PT_SUBSTEPS; i++) {
        pt_bodies_prepare(physics, i == PT_SUBSTEPS - 1);
        pt_joints_prepare(physics, i == 0);
        dSpaceCollide(physics->space, physics, collide);
        if (!dWorldQuickStep(physics->world, physics->substep_s)) {
            pt_fail(physics->pool, "out of memory (in the physics)");
        }
        dJointGroupEmpty(physics->contacts);
        pt_joints_measure(physics);
    }
    physics->seed = dRandGetSeed();
}

const PtImpact *pt_physics_impacts(const PtPhysics *physics, int *count) {
    *count = (int)physics->impact_count;
    return physics->impacts;
}

typedef struct {
    uint32_t layers;
    double nearest_m;
    PtImpact *found;
} Trace;

static void trace_shape(void *context, dGeomID a, dGeomID b) {
    Trace *trace = context;
    dGeomID ray = dGeomGetClass(a) == dRayClass ? a : b;
    PtShape *shape = dGeomGetData(ray == a ? b : a);
    dContactGeom hit;
    if (shape->desc.layer & trace->layers && dCollide(ray, shape->id, 1, &hit, sizeof hit) &&
        hit.depth < trace->nearest_m) {
        trace->nearest_m = hit.depth;
        *trace->found =
            (PtImpact){shape, .position = pt_from_ode(hit.pos), .normal = pt_from_ode(hit.normal)};
    }
}

bool pt_physics_trace(const PtPhysics *physics, PtRay ray, float reach_m, uint32_t layers,
                      PtImpact *found) {
    if (!pt_is_finite(ray.origin) || !(fabsf(length(ray.direction) - 1) < 0.01f)) {
        return false;
    }
    dGeomRaySetLength(physics->ray, clamp(reach_m, 0, 1e4f));
    dGeomRaySet(physics->ray, ray.origin.x, ray.origin.y, ray.origin.z, ray.direction.x,
                ray.direction.y, ray.direction.z);
    Trace trace = {layers, INFINITY, found};
    dSpaceCollide2(physics->ray, (dGeomID)physics->space, &trace, trace_shape);
    if (trace.nearest_m < INFINITY && dot(found->normal, ray.direction) < 0) {
        found->normal = scale(found->normal, -1);
    }
    return trace.nearest_m < INFINITY;
}
