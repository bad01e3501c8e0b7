// A bounding volume hierarchy: a tree of boxes that spares a ray most of a surface's triangles.
#ifndef PT_MESH_BVH_H
#define PT_MESH_BVH_H

#include "common/mesh/ray.h"

typedef struct PtBvh PtBvh;

// The tree reads `surface` whenever it is used, so the surface must outlive it. pt_free() frees it.
PtBvh *pt_bvh_create(PtPool *pool, const PtSurface *surface);

// The same tree, for a copy of its surface.
PtBvh *pt_bvh_copy(PtPool *pool, const PtBvh *bvh, const PtSurface *surface);

// Fits the boxes again after the surface's vertices have moved.
void pt_bvh_refit(PtBvh *bvh);

// The same for a copy of `original`, if all that have moved lie within `box` in the original's
// surface.
void pt_bvh_refit_within(PtBvh *copy, const PtBvh *original, PtBounds box);

// The nearest hit within `reach` (which may be INFINITY), on a front or a back face. No ray slips
// between triangles that share an edge or a vertex.
bool pt_bvh_trace(const PtBvh *bvh, PtRay ray, float reach, PtRayHit *hit);

#endif
