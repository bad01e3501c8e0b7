// Meshes in files.
#ifndef PT_MESH_FILE_H
#define PT_MESH_FILE_H

#include "common/mesh/surface.h"

// Reads OBJ, glTF, GLB, FBX, PLY or STL, in the file's own units, with node transforms applied
// and base-colour pictures decoded. An OBJ's UVs are as its `vt` lines have them. Normals are made
// where the file has none. mask_uv is left zero.
//
// A material or picture that cannot be read does not stop the load: `*note` is then one line that
// says so, and NULL otherwise. `note` may be NULL.
PtSurface *pt_surface_load(PtPool *pool, const char *path, const char **note);

// Writes positions, normals and, for the parts that have them, UVs. Vertices at one position share
// a `v` line, so a closed surface is closed in the file too.
bool pt_surface_save_obj(PtPool *pool, const PtSurface *surface, const char *path);

// The same pair for a mesh that may lie far from its origin, as on a map, where floats would lose
// its detail. The surface is measured from `origin`, which is zero unless the mesh is that far.
PtSurface *pt_surface_load_near(PtPool *pool, const char *path, PtVec3 *origin, const char **note);
bool pt_surface_save_obj_at(PtPool *pool, const PtSurface *surface, PtVec3 origin,
                            const char *path);

#endif
