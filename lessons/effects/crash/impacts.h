// A model that keeps a list of its hits in a small float target, two texels to each. The vertex
// shader goes through the whole list in every frame. When it is full, a new hit takes the oldest
// one's place, and that dent vanishes.
#ifndef PT_IMPACTS_H
#define PT_IMPACTS_H

#include "lessons/engine/render/model.h"

typedef struct PtImpacts {
    // Change these at any time. The middle two change the dents that are there already.
    PtMat4 transform; // it only turns and moves
    float radius_m;
    float limit_m; // no vertex moves as far as this
    bool shows_heat;

    const PtModel *model;
    PtTexture *target;
    const char *pass_name;
    int capacity, count, next;
    PtVec3 *texels; // as they have been drawn, or are about to be
    bool *is_queued;
} PtImpacts;

// The target has any size with at least two texels. Many may share one model. Its pass is
// "record-NAME".
PtImpacts *pt_impacts_create(PtPool *pool, const char *name, const PtModel *model, int width,
                             int height);

// Both are in the world. `push` is how far the force of the hit moves the middle of its dent.
void pt_impacts_add(PtImpacts *impacts, PtVec3 point, PtVec3 push);

// By how much the model's bounds must grow to hold its dents.
float pt_impacts_growth(const PtImpacts *impacts);

// Adds a pass for the hits since the last call, if there are any.
void pt_impacts_record(PtImpacts *impacts, PtFrame *frame);

void pt_impacts_draw(const PtImpacts *impacts, PtFrame *frame, const PtStage *stage,
                     bool is_shadow);

#endif
