// Light animation: what <pixeltwin/effects/projection.h> keeps private.
#ifndef PT_ANIMATION_LIGHT_ANIMATION_H
#define PT_ANIMATION_LIGHT_ANIMATION_H

#include <pixeltwin/effects/projection.h>

typedef struct PtLightPose {
    float right, ahead; // how far it leans that way, from -1 to 1
    float level;        // of brightness, from 0 to 1
} PtLightPose;

// Every style repeats when `cycles` has grown by 1.
PtLightPose pt_animate_light(PtStyle style, int index, float cycles);

#endif
