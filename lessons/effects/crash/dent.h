// One dent, as a way of moving all of space. Whatever it is applied to bends together: paint, trim,
// glass and colliders.
#ifndef PT_DENT_H
#define PT_DENT_H

#include "common/maths/vector.h"

typedef struct PtDent {
    PtVec3 centre;
    PtVec3 way; // of unit length
    float depth_m, radius_m;
    float falloff; // from 2, for a bowl, to 6, for a spike
} PtDent;

// How sheet metal answers a blow. Impulses are in N s.
typedef struct PtMetal {
    float yield;     // what it springs back from
    float stiffness; // how much more it takes for each metre of depth
    float radius_m, falloff;
} PtMetal;

// Its depth is 0 if the impulse is below the yield.
PtDent pt_metal_dent(const PtMetal *metal, PtVec3 point, PtVec3 way, float impulse);

// The greatest depth at which space does not fold over.
float pt_dent_deepest(const PtDent *dent);

// Moves a point, and turns the normal there, which may be NULL.
void pt_dent_apply(const PtDent *dent, PtVec3 *position, PtVec3 *normal);

#endif
