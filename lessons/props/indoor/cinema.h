// What turns a room into a cinema. Each stands on y = 0, with its front towards +z.
#ifndef PT_INDOOR_CINEMA_H
#define PT_INDOOR_CINEMA_H

#include <pixeltwin/effects/mesh.h>

#define PT_SEAT_WIDTH_M 0.6f

// A row of plush seats, 0.92 m high, with its middle at x = 0.
PtSurface *pt_cinema_seats(PtPool *pool, int count);

// A curtain to each side of an opening, and a pelmet over all. Its back is at z = 0.
PtSurface *pt_cinema_curtains(PtPool *pool, float opening_m, float height_m);

#endif
