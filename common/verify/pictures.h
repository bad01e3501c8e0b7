// Pictures of a verdict.
#ifndef PT_VERIFY_PICTURES_H
#define PT_VERIFY_PICTURES_H

#include <pixeltwin/core/verify.h>

PtVec3 pt_class_color(PtClass kind);

// Each pixel in the colour of its class. Identical ones show the CPU's picture, very dimly.
PtImage *pt_class_map(PtPool *pool, const PtPassVerdict *pass);

// The CPU's first target, the tested back end's, and the class map, side by side under titles.
// A small target is magnified.
PtImage *pt_side_by_side(PtPool *pool, const PtPassVerdict *pass);

#endif
