// Something round and familiar, for light to play on.
#ifndef PT_INDOOR_PAWN_H
#define PT_INDOOR_PAWN_H

#include <pixeltwin/effects/mesh.h>

// A chess pawn 1 m tall that stands on y = 0, around the y axis. It is open underneath.
PtSurface *pt_pawn(PtPool *pool);

#endif
