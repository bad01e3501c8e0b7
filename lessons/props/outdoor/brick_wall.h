// Something to hide behind.
#ifndef PT_OUTDOOR_BRICK_WALL_H
#define PT_OUTDOOR_BRICK_WALL_H

#include <pixeltwin/effects/mesh.h>

#define PT_BRICK_WALL_LENGTH_M 1.32f

// It runs along x through the origin, and is 1.25 m high. The seed shuffles the bricks' colours.
PtSurface *pt_brick_wall(PtPool *pool, uint32_t seed);

#endif
