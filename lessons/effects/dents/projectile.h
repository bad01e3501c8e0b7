// A thrown ball, which dents the first deformable that it hits and then bounces away.
#ifndef PT_PROJECTILE_H
#define PT_PROJECTILE_H

#include "lessons/effects/dents/deformable.h"

typedef struct PtProjectile {
    PtVec3 position, velocity;
    float radius_m;
    PtDeformer deformer;
    bool spent; // it has made its dent
} PtProjectile;

// Places it so that, under gravity, it reaches `point` with `velocity` after `time_s`.
void pt_projectile_aim(PtProjectile *projectile, PtVec3 point, PtVec3 velocity, float time_s);

// Moves it on, above ground at y = 0. Returns true, and fills in `hit`, when it makes its dent.
bool pt_projectile_step(PtProjectile *projectile, PtDeformable *const *objects, int count,
                        float step_s, PtHit *hit);

#endif
