// A garden fountain: a stone frame whose spout drops a curtain of water into a basin. The curtain
// falls in the plane z = 0, and is seen from +z.
#ifndef PT_INDOOR_FOUNTAIN_H
#define PT_INDOOR_FOUNTAIN_H

#include <pixeltwin/effects/mesh.h>

#define PT_SPOUT_HEIGHT_M 2.95f
#define PT_SPOUT_WIDTH_M 4.0f
#define PT_POOL_LEVEL_M 0.2f
#define PT_BASIN_RIM_M 0.28f

// The right-hand pier, and its lantern. The others are their mirror images.
#define PT_PIER_CENTRE ((PtVec3){2.42f, PT_SPOUT_HEIGHT_M / 2, -0.1f})
#define PT_PIER_SIZE ((PtVec3){0.52f, PT_SPOUT_HEIGHT_M, 0.6f})
#define PT_FOUNTAIN_LANTERN ((PtVec3){2.42f, 2.2f, 0.62f})

// The frame, the basin with its water, and the trees behind.
PtSurface *pt_fountain(PtPool *pool, uint32_t seed);

// The two lanterns' glass, to be given a glow.
PtSurface *pt_fountain_lanterns(PtPool *pool);

// Paving on y = 0, around the origin.
PtSurface *pt_fountain_terrace(PtPool *pool, uint32_t seed);

// A copper ball of radius 1 around the origin, on a stem that goes down for ten times that.
PtSurface *pt_fountain_ball(PtPool *pool);

// A bronze bird, a metre high, that stands on y = 0 and faces +x.
PtSurface *pt_heron(PtPool *pool);

#endif
