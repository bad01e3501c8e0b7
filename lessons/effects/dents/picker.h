// Finds the UV along a ray by rendering: one pixel, seen through a camera that looks down the ray.
#ifndef PT_PICKER_H
#define PT_PICKER_H

#include "common/frame/frame.h"
#include "common/mesh/bvh.h"

typedef struct PtPicker {
    // One RGBA32F pixel: u, v, whether that part has UVs, and whether anything was hit.
    PtTexture *result;
    float pixel_size; // in the surface's units

    PtTexture *depth;
    const PtSurface *surface;
    PtMesh *mesh;
    PtVec3 centre;
    float radius;
} PtPicker;

// The surface must outlive it.
PtPicker *pt_picker_create(PtPool *pool, const PtSurface *surface);

// Adds the pass "pick". The ray is in the surface's own space.
void pt_picker_describe(const PtPicker *picker, PtFrame *frame, PtRay ray);

#endif
