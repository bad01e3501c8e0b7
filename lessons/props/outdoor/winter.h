// Things for a field of snow.
#ifndef PT_OUTDOOR_WINTER_H
#define PT_OUTDOOR_WINTER_H

#include <pixeltwin/effects/mesh.h>

PtSurface *pt_fir(PtPool *pool);          // 3 m tall, with snow on its branches
PtSurface *pt_marker_pole(PtPool *pool);  // 1 m tall
PtSurface *pt_striped_ball(PtPool *pool); // of radius 1, around the origin

#endif
