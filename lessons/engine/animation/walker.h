// A person who walks about, scripted or steered.
//
//     pt_gait_step(&walker->gait, scale(pt_orbit_way(orbit, walk), PT_STROLL_M_PER_S), step_s);
//     pt_walker_add(walker, &set);
#ifndef PT_WALKER_H
#define PT_WALKER_H

#include "lessons/engine/animation/gait.h"
#include "lessons/engine/render/draw_list.h"
#include "lessons/props/outdoor/person.h"

#define PT_STROLL_M_PER_S 1.15f

typedef struct PtWalker {
    PtGait gait; // where they are, and their feet
    PtModel *models[PT_PERSON_PIECES];
} PtWalker;

PtWalker *pt_walker_create(PtPool *pool, const PtGaitDesc *desc);

// Adds every piece as it is now posed, or only the two boots, which are all that leaves tracks.
void pt_walker_add(const PtWalker *walker, PtSet *set);
void pt_walker_add_boots(const PtWalker *walker, PtSet *set);

// A script: the velocity that leads to the level circle around `centre`, and then round it,
// anticlockwise from above if the speed is positive.
PtVec3 pt_walker_circling(const PtWalker *walker, PtVec3 centre, float radius_m,
                          float speed_m_per_s);

#endif
