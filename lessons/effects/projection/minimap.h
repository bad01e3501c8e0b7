// The stage from straight above, in a box of the picture.
#ifndef PT_MINIMAP_H
#define PT_MINIMAP_H

#include "lessons/engine/render/draw_list.h"

typedef struct PtMinimap {
    PtVec3 centre;
    PtVec3 up;     // the level direction that points up the map
    float width_m; // of the ground that it shows
    PtRect box;    // not empty, and inside the target
} PtMinimap;

// The pass "minimap", which leaves `color` as it is outside the box, and clears `depth`.
void pt_minimap_draw(const PtMinimap *map, PtFrame *frame, const PtStage *stage, const PtSet *set,
                     PtTexture *color, PtTexture *depth);

#endif
