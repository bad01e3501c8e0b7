// An object that dents where it is hit, and can be painted and wiped. A hit stamps its mask, and
// the vertex shader moves its surface by the mask.
//
//     if (pt_deformables_trace(objects, count, ray, INFINITY, &hit)) {
//         pt_deformable_strike(&hit, &deformer, velocity);
//     }
//     pt_deformable_describe_stamps(object, frame);   // then cast and draw it on a stage
#ifndef PT_DEFORMABLE_H
#define PT_DEFORMABLE_H

#include "common/frame/backend.h"
#include "lessons/effects/dents/mask.h"

// What a projectile or a tool does to whatever it hits.
typedef struct PtDeformer {
    PtTexture *brush;
    float radius_m;
    float strength_m; // how deep it dents steel, head on, at 10 m/s
    float turn_rad;   // of the brush
    PtStampMethod method;
} PtDeformer;

// How an object takes a hit.
typedef struct PtToughness {
    float min_speed;    // in m/s, into the surface; a slower hit leaves no mark
    float stiffness;    // 1 for steel; twice as stiff dents half as deep
    float durability_m; // the most that it can give
} PtToughness;

extern const PtToughness PT_STEEL, PT_WOOD, PT_PLASTIC;

typedef struct PtDeformable {
    // These may be changed at any time.
    PtMat4 transform; // it may scale, alike on all axes
    PtToughness toughness;
    float multiplier;            // 0 leaves the shape alone, and below that it bulges
    float scratches, dirt, glow; // how strongly the dent mask drives each; 1 is plenty
    bool keeps_normals;          // a fault to learn from: the light ignores the dents
    PtTexture *picture;          // if not NULL, it stands in for every part's own

    const PtCanvas *canvas;
    PtMesh *mesh;     // the canvas's, unless it has been given a skin
    PtTexture *bones; // see skin.h
    PtMask *dents;    // R32F: 1 is a dent of the full durability
    PtMask *coat;     // RGBA32F: paint, multiplied by its alpha
    struct PtCollider *collider;
} PtDeformable;

// It starts as steel, at the origin, with a multiplier of 1. Its passes are "stamp-NAME" and
// "paint-NAME". `private_backend` is a CPU back end, other than any on show, on which it works out
// the dented surface for later hits.
PtDeformable *pt_deformable_create(PtPool *pool, const char *name, const PtCanvas *canvas,
                                   PtBackend *private_backend);

typedef struct PtHit {
    PtDeformable *object;
    float distance_m;
    PtVec3 position, normal; // in the world, on the dented surface; the normal faces the ray
    bool from_behind;        // it met a back face
    PtCanvasPoint point;
} PtHit;

// A line trace: the nearest of the objects along a ray, within `reach_m`.
bool pt_deformables_trace(PtDeformable *const *objects, int count, PtRay ray, float reach_m,
                          PtHit *hit);

// Dents the object by the part of `velocity` that goes into its surface. Returns the depth asked
// for, in metres, which is 0 if the hit was too slow.
float pt_deformable_strike(const PtHit *hit, const PtDeformer *deformer, PtVec3 velocity);

// `color` is linear, and its alpha is how well one stamp covers. The tool's strength is not used.
void pt_deformable_paint(const PtHit *hit, const PtDeformer *tool, PtVec4 color);

// Takes `share` of the paint off.
void pt_deformable_wipe(const PtHit *hit, const PtDeformer *tool, float share);

// Adds the passes for the stamps since the last call. Call it every frame, before the stage's.
void pt_deformable_describe_stamps(PtDeformable *object, PtFrame *frame);

// The dented surface in the object's own space, captured from a back end that has run its stamps.
PtSurface *pt_deformable_capture(const PtDeformable *object, PtBackend *backend, PtPool *pool);

// ---- Drawing (deformable_draw.c)

// Of the deepest dent that it can show, in its own units.
float pt_deformable_depth(const PtDeformable *object);

void pt_deformable_cast(const PtDeformable *object, PtFrame *frame, const PtStage *stage);
void pt_deformable_draw(const PtDeformable *object, PtFrame *frame, const PtStage *stage);

// The shape alone, coloured by its vertices' normals. With a skin, only its depth is of use.
void pt_deformable_draw_shape(const PtDeformable *object, PtFrame *frame, PtMat4 view_projection);

// Its UV islands and what its masks hold there, in a square of the present pass.
void pt_deformable_draw_islands(const PtDeformable *object, PtFrame *frame, PtRect square);

#endif
