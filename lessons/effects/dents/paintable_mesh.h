// A surface made ready for masks: unwrapped, subdivided, and with all that the shaders need to
// move it. Any number of objects can share one canvas, each with masks of its own.
#ifndef PT_CANVAS_H
#define PT_CANVAS_H

#include "common/mesh/atlas/atlas.h"
#include "lessons/engine/render/model.h"

typedef struct PtCanvasDesc {
    const PtSurface *surface;
    int mask_resolution; // 512 by default; doubled if the islands need more room
    float longest_edge;  // in the surface's units; a fortieth of its diagonal by default
    float gloss;
    bool closed; // back faces can then be culled
} PtCanvasDesc;

typedef struct PtCanvas {
    PtAtlas atlas;      // the surface as it was given, with its mask UVs
    PtSurface *skirted; // the same with skirts, and normals that hard edges share
    PtMesh *skirted_mesh;
    float mask_uv_per_unit; // on average

    PtSurface *fine;   // subdivided: what is drawn and hit
    int *piece_counts; // how many of its triangles each of the surface's became
    PtVec3 *pushes;    // the direction in which each of its vertices bulges
    PtUvGradients *gradients;
    PtModel *model;

    PtTexture *blank_mask, *blank_coat; // stand in for masks that have not been made yet
    PtTexture *wear;
} PtCanvas;

PtCanvas *pt_canvas_create(PtPool *pool, const PtCanvasDesc *desc);

// A place on the undented surface, in its own space.
typedef struct PtCanvasPoint {
    PtVec3 position, push;
    PtVec2 uv, mask_uv;
    PtUvGradients gradients;
} PtCanvasPoint;

// `triangle` is one of the fine surface's.
PtCanvasPoint pt_canvas_at(const PtCanvas *canvas, int triangle, PtVec3 weights);

#endif
