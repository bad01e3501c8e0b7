// Things for a paved yard: a standing mirror, a tree in a tub, a hedge, and an arrow for a map of
// it.
#ifndef PT_OUTDOOR_COURTYARD_H
#define PT_OUTDOOR_COURTYARD_H

#include <pixeltwin/effects/mesh.h>

// A white frame on two legs. Its origin is the middle of the glass, which faces +z, and the ground
// is `height_m` below that.
PtSurface *pt_mirror_stand(PtPool *pool, PtVec2 glass_m, float height_m);

// The board that closes that frame, just behind the glass.
PtSurface *pt_mirror_back(PtPool *pool, PtVec2 glass_m);

// About 2.3 m tall, on y = 0.
PtSurface *pt_tub_tree(PtPool *pool, uint32_t seed);

// Clipped, 1.1 m tall, and in flower. It runs along z, with its middle at the origin.
PtSurface *pt_hedge(PtPool *pool, float length_m, uint32_t seed);

// Flat, 1 m long, and seen from above. It points to -z.
PtSurface *pt_map_arrow(PtPool *pool);

#endif
