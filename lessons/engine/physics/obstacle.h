// Obstacles: what <pixeltwin/effects/physics.h> keeps private.
#ifndef PT_PHYSICS_OBSTACLE_H
#define PT_PHYSICS_OBSTACLE_H

#include <pixeltwin/effects/physics.h>

typedef struct PtContact {
    float share; // of the move, made before touching
    PtVec3 normal;
} PtContact;

// The corners of a box that holds it.
void pt_obstacle_bounds(const PtObstacle *obstacle, PtVec3 *low, PtVec3 *high);

// How far inside a point is; negative outside. If it is inside, `normal` is the shortest way out.
float pt_obstacle_depth(const PtObstacle *obstacle, PtVec3 point, PtVec3 *normal);

// Follows a point from outside along the whole of `move`, so that no speed takes it through. If it
// touches before `contact->share`, this replaces the contact and returns true.
bool pt_obstacle_sweep(const PtObstacle *obstacle, PtVec3 from, PtVec3 move, PtContact *contact);

#endif
