// Stamps a mask by distance on the surface: draws the mesh in UV space. Texture: the brush.
#ifndef PT_SHADERS_DENTS_SURFACE_STAMP_H
#define PT_SHADERS_DENTS_SURFACE_STAMP_H

#include <pixeltwin/core/frame.h>

typedef struct PtSurfaceStampUniforms {
    PtMat4 to_brush; // where the brush runs from -1 to 1 in x and y, and z leaves the surface
    PtVec4 outside;  // the colour where the brush is 0
    PtVec4 inside;   // and where it is 1

    // As the cosine between the surface's normal and the brush's z falls from the ramp's y to its
    // x, the brush's strength is scaled by 1 at first, and by `behind` at last.
    PtVec2 facing_ramp;
    float behind;
} PtSurfaceStampUniforms;

extern const PtShader pt_surface_stamp_shader;

#endif
