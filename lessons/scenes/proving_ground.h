// A proving ground: a lane with bumps in it that leads to the middle, and a ring of concrete
// blocks.
#ifndef PT_SCENES_PROVING_GROUND_H
#define PT_SCENES_PROVING_GROUND_H

#include <pixeltwin/effects.h>

// Adds it all to both. The lane runs down the z axis.
void pt_proving_ground(PtPool *pool, PtPhysics *physics, PtSet *set, float bump_height_m);

#endif
