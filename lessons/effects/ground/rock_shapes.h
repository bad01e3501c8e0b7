// Rock shapes: what <pixeltwin/effects/ground.h> keeps private.
#ifndef PT_GROUND_ROCK_SHAPES_H
#define PT_GROUND_ROCK_SHAPES_H

#include <pixeltwin/effects/ground.h>

typedef struct PtRockShapesInternal {
    float gain, bias; // of the direction map
    PtRockRecipe baked;
    PtRockDirections baked_directions;
} PtRockShapesInternal;

PtRockShapes *pt_rock_shapes_create(PtPool *pool, int count, uint32_t seed);

#endif
