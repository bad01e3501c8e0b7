// A vertex shader can only move the vertices that there are, so coarse meshes get more.
#ifndef PT_MESH_SUBDIVIDE_H
#define PT_MESH_SUBDIVIDE_H

#include <pixeltwin/effects/mesh.h>

// The same shape, with edges halved until none is longer than `longest_edge`. It leaves no
// T-junctions, and both sides of a seam get the same new positions, bit for bit. If that would add
// more than `extra_triangle_limit` triangles, the edges are left just as much longer as it takes.
PtSurface *pt_surface_subdivide(PtPool *pool, const PtSurface *surface, float longest_edge,
                                int extra_triangle_limit);

// The same. A triangle's pieces follow one another, and `piece_counts` gets how many each has.
PtSurface *pt_surface_subdivide_counting(PtPool *pool, const PtSurface *surface, float longest_edge,
                                         int extra_triangle_limit, int *piece_counts);

#endif
