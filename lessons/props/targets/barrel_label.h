// What is printed on the barrel's band: a hazard diamond, with lettering to either side.
#ifndef PT_TARGETS_BARREL_LABEL_H
#define PT_TARGETS_BARREL_LABEL_H

#include <pixeltwin/core/base.h>

// How much ink there is on each texel of the lettering.
PtImage *pt_barrel_lettering(PtPool *pool);

// `color` with the label printed over it, at `point_m` from the label's middle.
PtVec3 pt_barrel_label(const PtImage *lettering, PtVec2 point_m, PtVec3 color);

#endif
