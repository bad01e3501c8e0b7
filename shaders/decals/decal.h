// Paints a picture over the surfaces inside a box. Textures: a view's normal and position, then
// the picture, with its levels side by side (see lessons/effects/projection/decal_picture.h).
#ifndef PT_SHADERS_DECALS_DECAL_H
#define PT_SHADERS_DECALS_DECAL_H

#include <pixeltwin/core/frame.h>

#include <stdalign.h>

// The box runs from -1 to 1. The picture lies across its x and y, and is thrown down its -z.
typedef struct PtDecalUniforms {
    PtMat4 box_to_clip;
    PtMat4 to_box;  // applied to offsets from its centre, which keep more digits
    PtVec3 outward; // the box's z, in the world
    float opacity;
    PtVec3 tint; // gamma-encoded
    float last_level;
    PtVec3 eye;
    float least_facing; // the cosine of the most glancing view that blurs the picture further
    alignas(16) PtVec3 centre;
    alignas(16) PtVec3 ahead;
    alignas(16) PtVec3 pixel_right; // the step to the next pixel, a metre ahead of the eye
    alignas(16) PtVec3 pixel_up;
    alignas(16) PtVec2 size; // of the picture, in texels
    PtVec2 fade;             // cosines: where a face gets no paint, and where it gets all
} PtDecalUniforms;

extern const PtShader pt_decal_shader;

#endif
