// A ball and some crates that slide about on hills and shove each other. To each other they are
// discs, which is enough to make tracks with.
#ifndef PT_SCENES_PLAYTHINGS_H
#define PT_SCENES_PLAYTHINGS_H

#include <pixeltwin/effects.h>

enum { PT_MAX_CRATES = 2 };

typedef struct PtPlaythings {
    PtVec2 ball, ball_velocity, crates[PT_MAX_CRATES];
    int crate_count;
    float ball_radius_m;
    float ball_lift_m;        // from the ground to the ball's underside, once it has settled
    float hop_m, hop_m_per_s; // how far it is above that, and how fast it is rising
    PtMat4 ball_turn;
    PtModel *ball_model, *crate_model;
} PtPlaythings;

PtPlaythings *pt_playthings_create(PtPool *pool);

// Sets the ball rolling, so that it comes to rest at `goal` if nothing is in the way.
void pt_playthings_roll(PtPlaythings *things, PtVec2 goal);

// Whatever the person at `walker` runs into gives way.
void pt_playthings_step(PtPlaythings *things, PtVec2 walker, float step_s);

// Adds `offset` to every place, for a world that moves its origin.
void pt_playthings_shift(PtPlaythings *things, PtVec2 offset);

void pt_playthings_add(const PtPlaythings *things, const PtHills *hills, PtSet *set);

#endif
