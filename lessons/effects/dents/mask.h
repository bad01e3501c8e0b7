// A render target in a canvas's UV space, which remembers every stamp that it is given.
#ifndef PT_MASK_H
#define PT_MASK_H

#include "lessons/effects/dents/paintable_mesh.h"

typedef enum PtStampMethod {
    PT_STAMP_SURFACE, // by distance on the surface, so it crosses seams
    PT_STAMP_UV,      // a square around the hit's UV, which is cut off where the island ends
} PtStampMethod;

typedef struct PtStamp {
    PtCanvasPoint point;
    PtTexture *brush;
    float radius; // in the canvas's units
    float turn_rad;
    PtStampMethod method;

    // Paint stays on the side that it is put on. A dent goes through: on the surface, the back of a
    // thin part takes the stamp's negative, and so moves along with the front.
    bool goes_through;

    // It blends in `outside` where the brush is 0, and `inside` where it is 1.
    PtBlend blend;
    PtVec4 outside, inside;
} PtStamp;

typedef struct PtMask PtMask;

// `pass_name` must be unique in a frame. The target is not made until the first stamp.
PtMask *pt_mask_create(PtPool *pool, const PtCanvas *canvas, const char *pass_name,
                       PtFormat format);

// NULL before the first stamp.
PtTexture *pt_mask_texture(const PtMask *mask);

// What it takes on a GPU, with the stencil that stamping on the surface needs.
size_t pt_mask_bytes(const PtMask *mask);

// Queues a stamp for the next pt_mask_describe().
bool pt_mask_stamp(PtMask *mask, const PtStamp *stamp);

// Adds a pass with the queued stamps, if there are any, and empties the queue.
void pt_mask_describe(PtMask *mask, PtFrame *frame);

// Adds a pass with the newest stamp alone, and leaves it queued: for a private back end.
void pt_mask_describe_newest(const PtMask *mask, PtFrame *frame);

#endif
