// Lets bones carry a deformable, with its dents and its paint.
//
//     PtMesh *mesh = pt_skin_mesh(pool, canvas, influences);
//     pt_skin(object, mesh, bones);   // then set and upload the bones in each frame
#ifndef PT_SKIN_H
#define PT_SKIN_H

#include "common/mesh/rigged_mesh.h"
#include "lessons/effects/dents/deformable.h"
#include "lessons/engine/animation/bones.h"

// `influences` has one for each vertex of the surface that the canvas was made from. Returns one
// for each vertex of its fine surface.
PtInfluence *pt_skin_refine(PtPool *pool, const PtCanvas *canvas, const PtSurface *surface,
                            const PtInfluence *influences);

// The canvas's mesh, with an influence for each vertex of its fine surface.
PtMesh *pt_skin_mesh(PtPool *pool, const PtCanvas *canvas, const PtInfluence *influences);

// From now on it is drawn from that mesh. Rays meet it as it is posed, if the vertices are still in
// the canvas's order.
void pt_skin(PtDeformable *object, PtMesh *mesh, const PtBones *bones);

#endif
