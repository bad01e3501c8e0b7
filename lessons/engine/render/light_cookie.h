// What a spot light shines through: a picture, cut to the shape of the beam. It is drawn once a
// frame into a small square target, so that all who look along the beam only have to read that.
#ifndef PT_GATE_H
#define PT_GATE_H

#include "common/frame/frame.h"

// Change any of the first five at any time.
typedef struct PtGate {
    PtTexture *picture;  // RGBA8 and gamma-encoded: a slide, or a render target. White at first
    bool is_round;       // a cone, which the picture covers; or a pyramid, which it fits inside
    float width, height; // 1 at first, which keeps the picture's aspect
    float blur;          // of the edge, as a share of the beam's radius

    PtTexture *target;
} PtGate;

PtGate *pt_gate_create(PtPool *pool, const char *name, int size);

// How far the picture goes from the middle of the beam, whose sides are at 1. Beyond it is black.
PtVec2 pt_gate_reach(const PtGate *gate);

// Adds a pass that has the gate's name.
void pt_gate_draw(const PtGate *gate, PtFrame *frame);

#endif
