// Works out how a blow moves a canvas: which way, how far around, and whether it dents or bends.
#ifndef PT_DENTS_BLOW_H
#define PT_DENTS_BLOW_H

#include "lessons/effects/dents/stamp.h"

// `flight` is the unit vector along which the blow travels, and `depth` is how deep it asks to go.
// Both are in the canvas's space.
PtBlow pt_blow_of(const PtCanvas *canvas, const PtStamp *stamp, PtVec3 flight, float depth);

#endif
