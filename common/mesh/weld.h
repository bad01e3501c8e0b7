// A hard edge or a UV seam is stored as several vertices at one position. Welding finds them.
#ifndef PT_MESH_WELD_H
#define PT_MESH_WELD_H

#include <pixeltwin/effects/mesh.h>

// For each vertex, the index of the first vertex at exactly its position.
uint32_t *pt_surface_weld(PtPool *pool, const PtSurface *surface);

// The same, but the vertices must have one mask_uv too: this joins hard edges and not mask seams.
uint32_t *pt_surface_weld_islands(PtPool *pool, const PtSurface *surface);

// Gives vertices that differ by rounding alone (a millionth of the surface's size) one position.
bool pt_surface_close_gaps(PtPool *pool, PtSurface *surface);

// For each vertex, a unit normal that all vertices at its position share, bit for bit. Each of
// `smoothing_steps` averages it with its neighbours', which irons out ridges and rims.
PtVec3 *pt_surface_shared_normals(PtPool *pool, const PtSurface *surface, const uint32_t *weld,
                                  int smoothing_steps);

#endif
