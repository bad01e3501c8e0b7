// A camera, and the targets through which a theatre is drawn for it.
#ifndef PT_VIEW_H
#define PT_VIEW_H

#include "common/frame/frame.h"
#include "lessons/engine/render/camera.h"

typedef struct PtView {
    const char *name; // goes before the names of its passes; may be NULL
    PtCamera camera;
    bool is_mirrored; // tells the theatre that the camera swaps left and right

    // What each pixel shows, before any light falls on it.
    PtTexture *albedo;   // RGBA8: the colour, gamma-encoded, and the gloss
    PtTexture *normal;   // RGBA8: see encode_normal()
    PtTexture *position; // RGBA32F: in the world, and the glow
    PtTexture *depth;

    PtTexture *light;   // RGBA32F: linear, and added up
    PtTexture *picture; // RGBA8
} PtView;

// Makes the other targets, of the size of `picture`. The name is not copied.
PtView *pt_view_create(PtPool *pool, const char *name, PtTexture *picture);

// pt_pass(), with the view's name before the pass's: "camera-1-light".
void pt_view_pass(const PtView *view, PtFrame *frame, const PtPass *pass);

// The pass "picture", which turns the light into levels. It has the view's depth, so more can be
// drawn among the things in it.
void pt_view_develop(const PtView *view, PtFrame *frame);

#endif
