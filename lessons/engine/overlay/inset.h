// A texture shown in a frame over the picture, with a label beneath it.
#ifndef PT_OVERLAY_INSET_H
#define PT_OVERLAY_INSET_H

#include "lessons/engine/overlay/overlay.h"

typedef struct PtInset {
    PtTexture *texture;
    PtRect box;
    const char *label; // may be NULL

    // The values that show as black and as white; 0 and 1 by default. One channel shows as grey.
    float black, white;

    float margin; // how far the UVs run on beyond 0 and 1
    int level;
} PtInset;

// Adds a draw to the present pass, and the frame and label to the overlay. It leaves out an inset
// that does not fit in the pass's target.
void pt_inset_draw(PtFrame *frame, PtOverlay *overlay, const PtInset *inset);

#endif
