// Brushes: textures from 0 to 1 that give a stamp its shape. All are 0 around their border.
#ifndef PT_BRUSH_H
#define PT_BRUSH_H

#include "common/frame/resources.h"
#include "common/image/image.h"

typedef enum PtBrushShape {
    PT_BRUSH_GLOW,    // round and soft
    PT_BRUSH_SQUARE,  // with hard edges
    PT_BRUSH_CRUMPLE, // creases around a pit, different for each seed
} PtBrushShape;

PtTexture *pt_brush_create(PtPool *pool, PtBrushShape shape, uint32_t seed);

// White presses hardest; black and transparent do not press. A black shape on a transparent
// ground counts as a white one. Any other picture without light in it is refused.
PtTexture *pt_brush_of_picture(PtPool *pool, const PtBitmap *picture);

#endif
