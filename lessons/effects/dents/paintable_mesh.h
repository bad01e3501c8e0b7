// Paintable meshes: what <pixeltwin/effects/dents.h> keeps private.
#ifndef PT_DENTS_PAINTABLE_MESH_H
#define PT_DENTS_PAINTABLE_MESH_H

#include <pixeltwin/effects/dents.h>

typedef struct PtCanvasInternal {
    PtSurface *padded; // the same with UV padding, and normals that hard edges share
    PtMesh *padded_mesh;
    float mask_uv_per_unit; // on average
    int *piece_counts;      // how many of its triangles each of the surface's became
    PtVec3 *pushes;         // the direction in which each of its vertices bulges
    PtUvGradients *gradients;
    PtModel *model;
    PtTexture *blank_mask, *blank_coat; // stand in for masks that have not been made yet
    PtTexture *wear;
} PtCanvasInternal;

#endif
