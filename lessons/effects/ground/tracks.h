// Tracks: what <pixeltwin/effects/ground.h> keeps private.
#ifndef PT_GROUND_TRACKS_H
#define PT_GROUND_TRACKS_H

#include <pixeltwin/effects/ground.h>

typedef struct PtTracksInternal {
    int size;
    double texel_m;
    PtPlace centre, last_centre; // in texels
    float refill;                // in this frame
    int newest;
    PtTexture *ground_depth, *maker_depth, *masks[2];
} PtTracksInternal;

#endif
