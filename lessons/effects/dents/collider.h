// The surface of a deformable as rays meet it. It keeps no masks. Each stamp is worked out again
// for just the vertices that it reaches, as the vertex shader will come to read it.
#ifndef PT_DENTS_COLLIDER_H
#define PT_DENTS_COLLIDER_H

#include "common/mesh/bvh.h"
#include "lessons/effects/dents/stamp.h"

typedef struct PtCollider {
    PtPool *pool;
    PtBackend *backend; // to read brushes through
    PtSurface *surface;
    PtBvh *bvh;
    PtVec3 *moves; // what the stamps ask of each of the patches' probes; NULL before the first
    float depth;   // that the surface was moved with
} PtCollider;

PtCollider *pt_collider_create(PtPool *pool, const PtCanvas *canvas, PtBackend *private_backend);

// For a stamp that adds to the object's dents.
void pt_collider_stamp(const PtDeformable *object, const PtStamp *stamp);

// Brought up to date with the object's depth, and with its bones.
const PtCollider *pt_collider_of(const PtDeformable *object);

#endif
