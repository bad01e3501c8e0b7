// Surfaces: what <pixeltwin/effects/mesh.h> keeps private.
#ifndef PT_MESH_SURFACE_H
#define PT_MESH_SURFACE_H

#include <pixeltwin/effects/mesh.h>

// Hands a new surface the pool that holds its parts' pictures. Returns the surface. If that is
// NULL, or on failure, both are freed.
PtSurface *pt_surface_take_pictures(PtSurface *surface, PtPool *pictures);

// Keeps the pictures of `source` for as long as a new `surface` lives, or until their pool ends.
void pt_surface_share_pictures(PtSurface *surface, const PtSurface *source);

#endif
