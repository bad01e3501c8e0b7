// How someone walks: where their feet, knees and hips are from one moment to the next. A foot on
// the ground stays exactly where it is, while the other arcs to its next place.
#ifndef PT_GAIT_H
#define PT_GAIT_H

#include "common/maths/vector.h"

#include <stdbool.h>

#define PT_LEG_BONE_M 0.37f // the thigh and the shin alike
#define PT_ANKLE_HEIGHT_M 0.10f
#define PT_HALF_STANCE_M 0.10f
#define PT_TOP_SPEED_M_PER_S 1.8f

enum { PT_LEFT, PT_RIGHT };

// The ground's height at (x, z). Slopes up to about 30 degrees can be walked on.
typedef float PtGroundHeight(const void *context, float x, float z);

typedef struct PtGaitDesc {
    PtVec3 position;        // its y is taken from the ground
    float heading_rad;      // around the y axis: 0 faces -z, and a quarter turn faces -x
    float lift_m;           // how high a foot is raised: 0.09 by default, and 0.4 at most
    PtGroundHeight *ground; // NULL for level ground at y = 0
    const void *context;
} PtGaitDesc;

typedef struct PtFoot {
    PtMat4 pose; // of the point on the sole that is under the ankle, with the toes towards -z
    bool is_planted;

    PtVec3 place; // on the ground under it
    float heading_rad;
} PtFoot;

typedef struct PtGait {
    PtVec3 position; // on the ground, under the hips
    float heading_rad, speed_m_per_s;
    PtFoot feet[2]; // PT_LEFT and PT_RIGHT
    float lift_m;   // may be changed at any time

    int last_raised;
    float swing; // how far that foot has come, from 0 to 1
    PtGroundHeight *ground;
    const void *context;
} PtGait;

typedef struct PtLeg {
    PtVec3 hip, knee, ankle;
} PtLeg;

// At rest, with the feet side by side.
PtGait pt_gait_standing(const PtGaitDesc *desc);

// Turns towards the wanted velocity, whose y is ignored, and speeds up or slows down to match it.
// Given zero, it stops, draws its feet together, and then nothing changes any more.
void pt_gait_step(PtGait *gait, PtVec3 wanted_m_per_s, float step_s);

// Adds `offset` to every position, for a world that moves its origin. From then on the ground is
// asked about the new positions.
void pt_gait_shift(PtGait *gait, PtVec3 offset);

// The point between the hips, facing -z. It sinks as far as it must for both feet to be in reach.
PtMat4 pt_gait_pelvis(const PtGait *gait);

PtLeg pt_gait_leg(const PtGait *gait, int side);

#endif
