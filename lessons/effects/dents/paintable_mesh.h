// Paintable meshes: what <pixeltwin/effects/dents.h> keeps private.
#ifndef PT_DENTS_PAINTABLE_MESH_H
#define PT_DENTS_PAINTABLE_MESH_H

#include "common/mesh/bvh.h"
#include "lessons/effects/dents/patches.h"

typedef struct PtCanvasInternal {
    PtPatches *patches;     // what stamps draw
    PtBvh *bvh;             // of the fine surface, undented
    float mask_uv_per_unit; // on average
    int *piece_counts;      // how many of its triangles each of the surface's became
    PtVec3 *pushes;         // the direction in which each of its vertices bulges
    PtVec2 *push_uvs;       // and where it reads the masks for that
    PtUvGradients *gradients;
    PtModel *model;
    PtTexture *blank_mask, *blank_coat; // stand in for masks that have not been made yet
    PtTexture *wear;
} PtCanvasInternal;

// The weights of a triangle's corners at a point in it.
PtVec3 pt_shares_in(const PtSurface *surface, int triangle, PtVec3 point);

// For vertices that are one struct followed by another. Its fields are kept in `fields`.
PtLayout pt_layout_joined(PtLayout first, PtLayout second, PtField fields[PT_MAX_ATTRIBUTES]);

#endif
