// A post effect for one box of a picture: the ripples and the brown of an old looking-glass.
#ifndef PT_ANTIQUE_H
#define PT_ANTIQUE_H

#include "common/frame/frame.h"

typedef struct PtAntique {
    float
        ripple; // how far the picture is pushed aside, as a share of the box's width; 0.25 at most
    float age;  // 0 leaves the colours alone, and 1 is all sepia
} PtAntique;

// Draws into the same box of the present pass, and reads nothing outside it. `picture` is RGBA8,
// and has the size of the pass's target.
void pt_antique_draw(const PtAntique *antique, PtFrame *frame, PtTexture *picture, PtRect box);

#endif
