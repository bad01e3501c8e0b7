// The surface of a deformable as rays meet it. It is brought up to date only when a ray comes, and
// only where a stamp has landed.
#ifndef PT_DENTS_COLLIDER_H
#define PT_DENTS_COLLIDER_H

#include "common/mesh/bvh.h"
#include "lessons/effects/dents/patches.h"

typedef struct PtCollider {
    PtPool *pool;
    PtBackend *backend;
    PtFrame *frame;
    PtTexture *unused; // a pass needs a target, even to capture vertices
    PtSurface *surface;
    PtBvh *bvh;
    bool is_stale[PT_TILE_COUNT]; // for each tile of the mask
    bool has_dents;
    float depth; // that the surface was moved with
} PtCollider;

PtCollider *pt_collider_create(PtPool *pool, const PtCanvas *canvas, PtBackend *private_backend);

// Runs the newest stamp of the object's dents on the private back end.
void pt_collider_take_stamp(const PtDeformable *object);

const PtCollider *pt_collider_of(const PtDeformable *object);

#endif
