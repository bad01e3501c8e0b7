// Prints a picture as a grid of dots, which grow with its brightness: either all of it, or only
// where chosen objects are.
//
//     PtHalftone halftone = {.pool = pool};
//     PtHalftoneLook look = pt_halftone_look();
//     pt_halftone_picture(&halftone, frame, &look, picture, target);
#ifndef PT_HALFTONE_H
#define PT_HALFTONE_H

#include "lessons/engine/render/draw_list.h"

// Any wider, and a dot would reach past the cells next to its own.
#define PT_WIDEST_DOT 2.5f

typedef struct PtHalftoneLook {
    float circles;     // along the picture's longer side; but a cell is never under 2 pixels
    float largest;     // the width of white's circle, in cells, up to PT_WIDEST_DOT
    float density;     // at 1, area is in proportion to brightness; more fattens the middle tones
    float angle_deg;   // of the rows, anticlockwise
    float accent_from; // dots with more than this share of the largest's area take the accent
    bool squares;      // of the same areas as the circles
    bool bleeds;       // a dot overlaps the cells around it, and is not cut off at its own
    bool per_pixel;    // a fault to learn from: each pixel sizes the dots by its own brightness
    PtVec3 paper, ink, accent; // as the screen shows them
} PtHalftoneLook;

// Yellow and pink on dark blue.
PtHalftoneLook pt_halftone_look(void);

// It starts as zeros but for the pool, and serves one picture in each frame.
typedef struct PtHalftone {
    PtPool *pool;
    PtTexture *cells; // R32F, a texel to a cell; made again when the grid changes size
} PtHalftone;

// The passes "cells" and "halftone". The two textures have one size, and `picture` is RGBA8.
void pt_halftone_picture(PtHalftone *halftone, PtFrame *frame, const PtHalftoneLook *look,
                         PtTexture *picture, PtTexture *target);

// The objects to print, and the scene that they are part of. All the textures have one size.
typedef struct PtChosen {
    const PtSet *set;
    PtMat4 to_clip;
    PtTexture *scene, *scene_depth;

    // The set drawn alone, over zeros, into RGBA8. Use the scene's camera and vertex shader, so
    // that where an object is in view its two depths are the same to the last bit.
    PtTexture *picture, *depth;

    PtTexture *stencil; // PT_DEPTH32F_STENCIL8, to be drawn into
    bool x_ray;         // print the hidden parts too
} PtChosen;

// The passes "stencil", "cells" and "halftone". `target` becomes the scene, with the dots over it.
void pt_halftone_chosen(PtHalftone *halftone, PtFrame *frame, const PtHalftoneLook *look,
                        const PtChosen *chosen, PtTexture *target);

#endif
