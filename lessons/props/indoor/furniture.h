// Things to stand in a room. Each stands on y = 0 around the y axis, with its front towards +z.
// Sizes are width, height and depth, in metres.
#ifndef PT_INDOOR_FURNITURE_H
#define PT_INDOOR_FURNITURE_H

#include <pixeltwin/effects/mesh.h>

#define PT_TABLE_HEIGHT_M 0.76f
#define PT_CRATE_SIZE_M 0.7f
#define PT_LAMP_BULB_HEIGHT_M 1.6f
#define PT_GLOBE_RADIUS_M 0.6f
#define PT_GLOBE_CENTRE_HEIGHT_M 1.0f

PtSurface *pt_table(PtPool *pool); // 1.6 x 0.76 x 0.9
PtSurface *pt_chair(PtPool *pool); // 0.46 x 0.95 x 0.5
PtSurface *pt_sofa(PtPool *pool);  // 2.1 x 0.9 x 0.9
PtSurface *pt_crate(PtPool *pool);
PtSurface *pt_plant(PtPool *pool, uint32_t seed); // about 1.2 x 1.6 x 1.2; its leaves are two-sided
PtSurface *pt_column(PtPool *pool, float height_m); // 0.62 wide

// A standing lamp. Its shade is apart, so that it can glow, and is two-sided.
PtSurface *pt_lamp_stand(PtPool *pool);
PtSurface *pt_lamp_shade(PtPool *pool);

// Pale and curved, for projecting on.
PtSurface *pt_globe(PtPool *pool); // a ball on a plinth
PtSurface *pt_vase(PtPool *pool);  // 0.76 x 1.3 x 0.76

#endif
