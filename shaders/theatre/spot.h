// A spot light.
#ifndef PT_SHADERS_THEATRE_SPOT_H
#define PT_SHADERS_THEATRE_SPOT_H

#include <pixeltwin/effects/scene.h>

#include <stdalign.h>

typedef struct PtSpot {
    alignas(16) PtMat4 to_clip; // its w is the distance along the beam
    PtVec3 position;
    float throw_m;
    PtVec3 color;   // on a white wall at throw_m
    float lift_rad; // a shadow is looked up this far above a surface, for each metre from the lens
    PtVec3 tile;    // of its shadow map, in texels: the centre, and half the width
    float near_m;
    float range_m;
} PtSpot;

// For the PT_LAYOUT of uniforms that have a member `spot`.
#define PT_SPOT_FIELDS                                                                             \
    spot.to_clip, spot.position, spot.throw_m, spot.color, spot.lift_rad, spot.tile, spot.near_m,  \
        spot.range_m

#endif
