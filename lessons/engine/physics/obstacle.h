// Simple solids for moving points to run into.
#ifndef PT_OBSTACLE_H
#define PT_OBSTACLE_H

#include "common/maths/vector.h"

#include <stdbool.h>

// A point that is stopped rests this far outside, so that rounding does not put it inside.
#define PT_OBSTACLE_SKIN_M 1e-4f

typedef enum PtObstacleShape {
    PT_OBSTACLE_FLOOR, // everything lower than `centre`
    PT_OBSTACLE_BALL,
    PT_OBSTACLE_BOX, // with its edges along the world's axes
} PtObstacleShape;

// All zeros is a floor at y = 0.
typedef struct PtObstacle {
    PtObstacleShape shape;
    PtVec3 centre;
    float radius_m;   // of a ball
    PtVec3 half_size; // of a box
} PtObstacle;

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
