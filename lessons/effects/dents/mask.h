// Masks: what <pixeltwin/effects/dents.h> keeps private.
#ifndef PT_DENTS_MASK_H
#define PT_DENTS_MASK_H

#include "lessons/effects/dents/stamp.h"

// `pass_name` must be unique in a frame. The target is not made until the first stamp.
PtMask *pt_mask_create(PtPool *pool, const PtCanvas *canvas, const char *pass_name,
                       PtFormat format);

// Queues a stamp for the next pt_mask_describe().
bool pt_mask_stamp(PtMask *mask, const PtStamp *stamp);

// The second target, which blows are stamped into; NULL before the first.
PtTexture *pt_mask_blows(const PtMask *mask);

// Adds a pass with the queued stamps, if there are any, and empties the queue.
void pt_mask_describe(PtMask *mask, PtFrame *frame);

#endif
