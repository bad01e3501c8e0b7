// Deformables: what <pixeltwin/effects/dents.h> keeps private.
#ifndef PT_DENTS_DEFORMABLE_H
#define PT_DENTS_DEFORMABLE_H

#include "lessons/engine/render/scene_pass.h"
#include <pixeltwin/effects/dents.h>

typedef struct PtDeformableInternal {
    PtMesh *mesh;     // the canvas's, unless it has been given a skin
    PtTexture *bones; // see pt_skin()
    struct PtCollider *collider;
} PtDeformableInternal;

// Of the deepest dent that it can show, in its own units.
float pt_deformable_depth(const PtDeformable *object);

void pt_deformable_draw_in(const PtDeformable *object, PtFrame *frame, const PtScenePass *pass);

#endif
