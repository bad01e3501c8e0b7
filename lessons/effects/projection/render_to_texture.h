// Render-to-texture cameras: what <pixeltwin/effects/projection.h> keeps private.
#ifndef PT_PROJECTION_RENDER_TO_TEXTURE_H
#define PT_PROJECTION_RENDER_TO_TEXTURE_H

#include <pixeltwin/effects/projection.h>

typedef struct PtFeedInternal {
    PtTexture *pictures[2]; // RGBA8, for the even frames and the odd ones
    int next_frame[2];      // the frame after the one that each holds, or -1
    PtTexture *blank;
} PtFeedInternal;

#endif
