// The shaders that keep the mask of tracks.
#ifndef PT_SHADERS_SNOW_TRACK_SHADERS_H
#define PT_SHADERS_SNOW_TRACK_SHADERS_H

#include <pixeltwin/core/frame.h>

// Adds new marks to the old. Textures: the ground's depth, the makers' depth, and the old mask.
typedef struct PtMergeUniforms {
    PtVec2 shift;  // how many texels the window has moved
    float range_m; // from a depth of 0 to one of 1
    float capture_m;
    float refill; // what the old mask loses
    float from_above;
} PtMergeUniforms;

// Copies texels between the mask and the store. Textures: the source.
typedef struct PtCarryUniforms {
    PtVec2 offset; // from a texel of the target to its source
    float added;
} PtCarryUniforms;

extern const PtShader pt_merge_shader, pt_carry_shader;

#endif
