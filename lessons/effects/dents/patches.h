// So that a stamp touches only what it reaches, a canvas's triangles are sorted into patches, by
// the tile of the mask that they lie in.
#ifndef PT_DENTS_PATCHES_H
#define PT_DENTS_PATCHES_H

#include <pixeltwin/effects/dents.h>

// What the collider needs to know of a vertex. But for the first, all at one position have the
// same.
typedef struct PtProbe {
    int vertex; // of the fine surface
    PtVec3 position, normal, push;
    PtVec2 uv;               // where it reads the masks
    PtVec3 texel_u, texel_v; // a texel's step along the surface
    float radius;            // of a ball that holds the texels that it reads
} PtProbe;

// A run of triangles, and a run of the probes at their corners. Its bounds hold all of their
// texels.
typedef struct PtPatch {
    int first_triangle, triangle_count;
    int first_probe, probe_count;
    PtVec3 centre; // of a ball
    float radius;
    PtVec2 low_uv, high_uv;
} PtPatch;

typedef struct PtPatches {
    PtMesh *mesh;    // with UV padding, and with normals that hard edges share
    PtProbe *probes; // one for each vertex of the fine surface
    PtPatch *items;
    int count;
} PtPatches;

// For a canvas that has all else.
PtPatches *pt_patches_create(PtPool *pool, const PtCanvas *canvas);

#endif
