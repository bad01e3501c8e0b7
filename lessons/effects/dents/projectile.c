#include <pixeltwin/effects/dents.h>

#include "common/maths/glsl.h"

static const vec3 GRAVITY = {0, -9.81f, 0};

static vec3 travel(vec3 velocity, float time_s) {
    return add(scale(velocity, time_s), scale(GRAVITY, time_s * time_s / 2));
}

void pt_projectile_aim(PtProjectile *projectile, PtVec3 point, PtVec3 velocity, float time_s) {
    projectile->position = add(point, travel(velocity, -time_s));
    projectile->velocity = sub(velocity, scale(GRAVITY, time_s));
}

// The shares of its speed that a ball keeps, out of a surface and along it.
typedef struct {
    float rebound, slide;
} Bounce;

static const Bounce DENTING = {0.08f, 0.15f}, GLANCING = {0.4f, 0.98f}, ON_GROUND = {0.3f, 0.85f};

static vec3 bounce(vec3 velocity, vec3 normal, Bounce kept) {
    vec3 into = scale(normal, dot(velocity, normal));
    return sub(scale(sub(velocity, into), kept.slide), scale(into, kept.rebound));
}

// A fast ball goes many times its own size in a step, so it is the path that is tested.
bool pt_projectile_step(PtProjectile *projectile, PtDeformable *const *objects, int count,
                        float step_s, PtHit *hit) {
    vec3 path = travel(projectile->velocity, step_s);
    projectile->velocity = add(projectile->velocity, scale(GRAVITY, step_s));
    if (length(path) > 0 &&
        pt_deformables_trace(objects, count, (PtRay){projectile->position, normalize(path)},
                             length(path) + projectile->radius_m, hit)) {
        bool dents = !projectile->spent;
        if (dents) {
            pt_deformable_strike(hit, &projectile->deformer, projectile->velocity);
        }
        projectile->spent = true;
        projectile->position = add(hit->position, scale(hit->normal, projectile->radius_m));
        projectile->velocity =
            bounce(projectile->velocity, hit->normal, dents ? DENTING : GLANCING);
        return dents;
    }
    projectile->position = add(projectile->position, path);
    if (projectile->position.y < projectile->radius_m && projectile->velocity.y < 0) {
        projectile->position.y = projectile->radius_m;
        projectile->velocity = bounce(projectile->velocity, vec3(0, 1, 0), ON_GROUND);
    }
    return false;
}
