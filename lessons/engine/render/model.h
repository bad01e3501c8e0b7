// A surface made ready to draw: a mesh, and a material for each of its parts.
#ifndef PT_MODEL_H
#define PT_MODEL_H

#include "lessons/engine/render/forward_renderer.h"
#include "shaders/shared/material.h"

typedef struct PtModelPart {
    int first_triangle, triangle_count;
    PtMaterial material;
    PtTexture *picture; // plain white if the part has none
} PtModelPart;

typedef struct PtModel {
    PtMesh *mesh;
    PtModelPart *parts;
    int part_count;
    PtVec3 centre; // of a ball that holds it all
    float radius_m;
    PtCull cull; // none at first; PT_CULL_BACK saves work on a closed surface
} PtModel;

// The vertices of a surface as they are, for any shader that takes their members as attributes.
PtMesh *pt_surface_mesh(PtPool *pool, const char *name, const PtSurface *surface);

// `gloss` is 0 for a matt surface and 1 for fresh paint.
PtModel *pt_model_create(PtPool *pool, const char *name, const PtSurface *surface, float gloss);

// The same around a mesh of the caller's, which has the surface's triangles in the same order.
PtModel *pt_model_of_mesh(PtPool *pool, PtMesh *mesh, const PtSurface *surface, float gloss);

// For the stage's shadow pass and its scene pass. `transform` may scale, alike on all axes.
void pt_model_cast(const PtModel *model, PtFrame *frame, const PtStage *stage, PtMat4 transform);
void pt_model_draw(const PtModel *model, PtFrame *frame, const PtStage *stage, PtMat4 transform);

// One part, in a material of the caller's.
void pt_model_draw_part(const PtModel *model, PtFrame *frame, const PtStage *stage,
                        PtMat4 transform, const PtModelPart *part, PtMaterial material);

#endif
