// Masks: what <pixeltwin/effects/dents.h> keeps private.
#ifndef PT_DENTS_MASK_H
#define PT_DENTS_MASK_H

#include <pixeltwin/effects/dents.h>

// How a stamp moves things, besides marking them. Lengths are in the brush's radii.
typedef struct PtBlow {
    PtVec3 way;  // back to where it came from, or zero if the stamp is no blow
    float bend;  // 0 presses the brush in, and 1 makes a broad, smooth curve
    PtVec2 fade; // the move dies away between these two distances along `way`
} PtBlow;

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

    PtBlow blow; // for a stamp on the surface that adds
} PtStamp;

// `pass_name` must be unique in a frame. The target is not made until the first stamp.
PtMask *pt_mask_create(PtPool *pool, const PtCanvas *canvas, const char *pass_name,
                       PtFormat format);

// Queues a stamp for the next pt_mask_describe().
bool pt_mask_stamp(PtMask *mask, const PtStamp *stamp);

// The second target, which blows are stamped into; NULL before the first.
PtTexture *pt_mask_blows(const PtMask *mask);

// Adds a pass with the newest stamp alone, and leaves it queued: for a private back end. It sets
// `is_touched` for each tile of the mask in which a filtered read may change.
void pt_mask_describe_newest(const PtMask *mask, PtFrame *frame, bool *is_touched);

// Adds a pass with the queued stamps, if there are any, and empties the queue.
void pt_mask_describe(PtMask *mask, PtFrame *frame);

#endif
