// Something round and familiar, for light to play on.
#ifndef PT_PAWN_H
#define PT_PAWN_H

#include "common/mesh/surface.h"

// A chess pawn 1 m tall that stands on y = 0, around the y axis. It is open underneath.
PtSurface *pt_pawn(PtPool *pool);

#endif
