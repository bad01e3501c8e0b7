// From clip coordinates to the window (OpenGL 3.3, section 2.13). Both traversals use this.
#ifndef PT_PIPELINE_VIEWPORT_H
#define PT_PIPELINE_VIEWPORT_H

#include "common/maths/glsl.h"
#include <pixeltwin/core/frame.h>

enum { PT_SUBPIXEL_BITS = 8, PT_SUBPIXELS = 1 << PT_SUBPIXEL_BITS };

// A place in the window, in whole subpixels.
typedef struct PtGridPoint {
    int32_t x, y;
} PtGridPoint;

typedef struct PtWindowPoint {
    float x, y; // in pixels
    float z;    // the depth, from 0 to 1
    float inverse_w;
    PtGridPoint grid; // x and y, snapped to the nearest subpixel
} PtWindowPoint;

// The perspective divide, the viewport transform, and snapping.
PT_INLINE PtWindowPoint pt_to_window(PtRect viewport, vec4 clip) {
    vec2 half = vec2((float)viewport.width / 2, (float)viewport.height / 2);
    float inverse_w = 1 / clip.w;
    // The clamps only matter when w is so small that its inverse overflows.
    float x = clamp(clip.x * inverse_w, -1, 1) * half.x + (half.x + (float)viewport.x);
    float y = clamp(clip.y * inverse_w, -1, 1) * half.y + (half.y + (float)viewport.y);
    return (PtWindowPoint){
        .x = x,
        .y = y,
        .z = clip.z * inverse_w * 0.5f + 0.5f,
        .inverse_w = inverse_w,
        .grid = {(int32_t)rintf(x * PT_SUBPIXELS), (int32_t)rintf(y * PT_SUBPIXELS)}};
}

#endif
