// An endless, rolling ground, and how to be a long way from home on it.
//
// A float 5 km from zero moves in steps of half a millimetre. So places in the world are doubles,
// and all that is simulated and drawn is measured in floats from an `origin` near the player.
#ifndef PT_HILLS_H
#define PT_HILLS_H

#include "shaders/snow/land.h"

#include <stdint.h>

typedef struct PtPlace {
    double x, z;
} PtPlace;

// Hills that rise and fall by up to `height_m`, measured from `origin`. The same seed gives the
// same land from any origin. At 1.3 m their steepest slope is 30 degrees.
PtHills pt_hills(uint32_t seed, float height_m, PtPlace origin);

// A PtGroundHeight, whose context is a PtHills.
float pt_hill_height(const void *hills, float x, float z);

// The point of the ground at an x and a z, and its normal there.
PtVec3 pt_hill_point(const PtHills *hills, PtVec2 place);
PtVec3 pt_hill_normal(const PtHills *hills, PtVec2 place);

#endif
