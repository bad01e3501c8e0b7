// Heavy balls to throw at things. A new one takes the oldest one's place.
#ifndef PT_SCENES_SHOTS_H
#define PT_SCENES_SHOTS_H

#include <pixeltwin/effects.h>

enum { PT_MAX_SHOTS = 8 };

#define PT_SHOT_FLIGHT_S 0.2f

typedef struct PtShots {
    PtPhysics *physics;
    PtModel *model;
    float radius_m, mass_kg;
    PtBody *bodies[PT_MAX_SHOTS];
    int thrown;
} PtShots;

PtShots pt_shots(PtPool *pool, PtPhysics *physics, float radius_m, float mass_kg);

// It reaches `point` with `velocity` after PT_SHOT_FLIGHT_S.
void pt_shots_throw(PtShots *shots, PtVec3 point, PtVec3 velocity);

// At whatever is on one of `layers` along a ray. False if there is nothing.
bool pt_shots_throw_along(PtShots *shots, PtRay ray, uint32_t layers, float speed);

void pt_shots_add(const PtShots *shots, PtSet *set);

#endif
