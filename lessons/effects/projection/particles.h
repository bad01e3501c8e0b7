// Particles: what <pixeltwin/effects/physics.h> keeps private.
#ifndef PT_PROJECTION_PARTICLES_H
#define PT_PROJECTION_PARTICLES_H

#include "common/maths/random.h"
#include <pixeltwin/effects/physics.h>

typedef struct PtParticlesInternal {
    float step_s;
    PtRandom random;
    PtMesh *instances;
    bool is_uploaded;
} PtParticlesInternal;

#endif
