// The things in a scene, as a list that any number of cameras and lights can draw.
#ifndef PT_SET_H
#define PT_SET_H

#include "lessons/engine/render/model.h"

typedef struct PtPlaced {
    const PtModel *model;
    PtMat4 transform; // may scale, alike on all axes
    PtVec3 tint;      // linear; it multiplies the model's colours, unless it is zero
    float glow;       // the light that it gives off itself, as a multiple of its colour
    bool casts_no_shadow;
} PtPlaced;

// It starts as zeros but for the pool. Lower `count` to take the last things off again.
typedef struct PtSet {
    PtPool *pool;
    PtPlaced *items;
    size_t count, capacity;
} PtSet;

// A model that could not be made may be NULL, and is left out.
void pt_set_add(PtSet *set, const PtPlaced *placed);

// False if it lies wholly outside what `to_clip` sees.
bool pt_placed_is_seen(const PtPlaced *placed, PtMat4 to_clip);

// A part's material, with the tint and the scale applied.
PtMaterial pt_placed_material(const PtPlaced *placed, const PtModelPart *part);

// Draws the depth of whatever casts shadows, into the present pass.
void pt_set_cast(const PtSet *set, PtFrame *frame, PtMat4 to_clip, PtRect viewport);

// Draws whatever the stage's camera sees, in its daylight, into the present pass. Nothing glows.
void pt_set_draw(const PtSet *set, PtFrame *frame, const PtStage *stage);

#endif
