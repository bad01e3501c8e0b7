// Things to climb. Each stands on y = 0, with its back against the plane z = 0.
#ifndef PT_INDOOR_CLIMBING_H
#define PT_INDOOR_CLIMBING_H

#include <pixeltwin/effects/mesh.h>

PtSurface *pt_steps(PtPool *pool);  // four of them, 1.3 m wide, each 0.18 m high and 0.3 m deep
PtSurface *pt_ladder(PtPool *pool); // it leans from 1 m out to 3.2 m up

#endif
