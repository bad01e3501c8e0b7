// A set drawn with one grid shader in place of all its materials.
#ifndef PT_BLUEPRINT_H
#define PT_BLUEPRINT_H

#include "lessons/engine/render/draw_list.h"

// What the pass should be cleared to, since a blueprint has no sky.
#define PT_BLUEPRINT_PAPER ((PtVec3){0.03f, 0.08f, 0.22f})

typedef struct PtBlueprint {
    float cell_m;        // between lines; those on the ground are five times as far apart
    size_t first_marked; // the set's things from this one on stand out in amber; none at first
    PtModel *ground;
} PtBlueprint;

PtBlueprint *pt_blueprint_create(PtPool *pool);

// Draws whatever the stage's camera sees, and the ground, into the present pass.
void pt_blueprint_draw(const PtBlueprint *blueprint, PtFrame *frame, const PtStage *stage,
                       const PtSet *set);

#endif
