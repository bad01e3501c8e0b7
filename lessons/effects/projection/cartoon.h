// A film that needs no file: four seconds of animation, which loop. Each frame is drawn by a pass
// from the time alone, so frames that are not shown cost nothing.
#ifndef PT_PROJECTION_CARTOON_H
#define PT_PROJECTION_CARTOON_H

#include <pixeltwin/core/frame.h>

enum { PT_CARTOON_FRAMES_PER_SECOND = 24, PT_CARTOON_FRAMES = 96 };

// A 4:3 render target to draw it in.
PtTexture *pt_cartoon_target(PtPool *pool);

// Adds the pass "cartoon". The seed places the sun, and sets where the loop begins.
void pt_cartoon_draw(PtTexture *target, PtFrame *frame, float time_s, uint32_t seed);

#endif
