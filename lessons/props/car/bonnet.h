// A car's bonnet, to try ways of bending on, and the trestle that it lies on.
#ifndef PT_CAR_BONNET_H
#define PT_CAR_BONNET_H

#include <pixeltwin/effects/mesh.h>

#define PT_BONNET_WIDTH_M 1.36f
#define PT_BONNET_LENGTH_M 1.12f
#define PT_TRESTLE_HEIGHT_M 0.5f

// It faces up, with its rim at about y = 0, in cells of 2.5 cm. It is blue, with two white stripes.
PtSurface *pt_bonnet(PtPool *pool);

// With four morph targets: its left side crushed, its right side, a sag, and a buckle right across.
PtPuppet *pt_bonnet_puppet(PtPool *pool, PtSurface *bonnet);

PtSurface *pt_trestles(PtPool *pool);

#endif
