// Fog in a theatre, which shows its spots' beams as shafts. They have their pictures' colours, and
// whatever casts a shadow cuts them. The fog only adds light: it hides nothing.
//
//     pt_theatre_draw_light(theatre, frame, view);
//     pt_fog_draw(fog, frame, theatre, view);
//     pt_view_develop(view, frame);
#ifndef PT_FOG_H
#define PT_FOG_H

#include "lessons/engine/render/deferred_renderer.h"

// Change any of the first six at any time. Each view needs a fog of its own.
typedef struct PtFog {
    float density; // the rate at which it scatters light, per metre; 0.5 at first
    float forward; // 0 scatters alike all round, and nearly 1 straight on; 0.4 at first
    int steps;     // for each ray in each beam, paid for in fours; 8 at first. 4 suit a plain beam
    float jitter;  // 1 at first, which spreads neighbours' samples over a whole step
    bool blurs;    // averages the jitter away; true at first
    int shrink;    // one ray serves this many pixels each way; 2 at first

    PtPool *pool;
    PtTexture *marched, *blurred; // they are made when needed, and follow the view's size
} PtFog;

PtFog *pt_fog_create(PtPool *pool);

// The passes "fog" and "fog-blur", and "shafts", which adds the result to the view's light. Each
// spot is one draw, over the pixels of its own beam. Failures go to the pool.
void pt_fog_draw(PtFog *fog, PtFrame *frame, const PtTheatre *theatre, const PtView *view);

#endif
