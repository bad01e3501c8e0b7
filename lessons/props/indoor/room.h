// An empty room around the y axis, whose floor is y = 0.
#ifndef PT_INDOOR_ROOM_H
#define PT_INDOOR_ROOM_H

#include <pixeltwin/effects/mesh.h>

// Its walls are at x = -5 and 5, and at z = -4 and 4.
#define PT_ROOM_HALF_WIDTH_M 5.0f
#define PT_ROOM_HALF_DEPTH_M 4.0f
#define PT_ROOM_HEIGHT_M 4.0f

// All of it faces inwards: with back faces culled, a camera outside looks in. The wall at -z is
// pale and bare, to serve as a screen. The floor's planks follow from the seed.
PtSurface *pt_room(PtPool *pool, uint32_t seed);

#endif
