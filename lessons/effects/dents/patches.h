// So that a stamp touches only what it reaches, a canvas's triangles and vertices are sorted by the
// tile of the mask that they lie in. A patch is a run of triangles from one tile.
#ifndef PT_DENTS_PATCHES_H
#define PT_DENTS_PATCHES_H

#include <pixeltwin/effects/dents.h>

enum { PT_TILES_A_SIDE = 32, PT_TILE_COUNT = PT_TILES_A_SIDE * PT_TILES_A_SIDE };

typedef struct PtPatch {
    int first_triangle, triangle_count;
    PtVec3 centre; // of a ball that holds it
    float radius;
    PtVec2 low_uv, high_uv; // in the mask
} PtPatch;

typedef struct PtPatches {
    PtMesh *mesh; // with UV padding, and with normals that hard edges share
    PtPatch *items;
    int count;

    int *vertices; // the fine surface's, by the tile in which they read the mask
    int tile_starts[PT_TILE_COUNT + 1];
} PtPatches;

// `push_uvs` has one for each vertex.
PtPatches *pt_patches_create(PtPool *pool, const PtSurface *fine, const PtVec2 *push_uvs,
                             int resolution);

// Along one axis, the tile that a UV lies in, or is nearest to.
int pt_tile_at(float uv);

#endif
