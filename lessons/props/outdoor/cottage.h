#ifndef PT_PROPS_COTTAGE_H
#define PT_PROPS_COTTAGE_H

#include <pixeltwin/effects/mesh.h>

// A toy house, about 1 each way, that stands on the origin with its door towards +z. Its colours
// are as the screen shows them.
PtSurface *pt_cottage(PtPool *pool);

#endif
