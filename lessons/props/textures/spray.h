// Painting with round strokes, on a bitmap that starts transparent. Lengths are in its pixels.
#ifndef PT_TEXTURES_SPRAY_H
#define PT_TEXTURES_SPRAY_H

#include <pixeltwin/core/base.h>

typedef struct PtSprayEnd {
    PtVec2 point;
    float radius;
    PtVec3 color; // gamma-encoded
} PtSprayEnd;

// Lays `color`, which has alpha, over one pixel.
void pt_spray_pixel(PtBitmap *bitmap, int x, int y, PtVec4 color);

// The radius and the colour change evenly from end to end. The edge fades over `soft` pixels.
void pt_spray(PtBitmap *bitmap, PtSprayEnd from, PtSprayEnd to, float soft);

#endif
