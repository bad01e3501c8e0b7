// The deferred renderer: what <pixeltwin/effects/scene.h> keeps private.
#ifndef PT_RENDER_DEFERRED_RENDERER_H
#define PT_RENDER_DEFERRED_RENDERER_H

#include "shaders/theatre/spot.h"
#include <pixeltwin/effects/scene.h>

typedef struct PtTheatreInternal {
    int shadow_size;    // texels along the side of one spot's tile
    PtTexture *shadows; // a square of those tiles
    PtMesh *pyramid;
} PtTheatreInternal;

PtSpot pt_theatre_spot(const PtTheatre *theatre, int index);

// Takes `pyramid`, which has one attribute, `vec3 position`, to the world, where it holds the beam.
PtMat4 pt_spot_volume(const PtSpotLight *light);

#endif
