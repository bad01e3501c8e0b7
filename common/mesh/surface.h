// Surfaces: what <pixeltwin/effects/mesh.h> keeps private.
#ifndef PT_MESH_SURFACE_H
#define PT_MESH_SURFACE_H

#include <pixeltwin/effects/mesh.h>

// A picture that has not been read: a file, or bytes from inside the mesh's own. Or neither.
typedef struct PtPictureSource {
    const char *path;
    const void *bytes;
    size_t size;
} PtPictureSource;

enum { PT_MAX_EXTRA_MAPS = 16 };

typedef struct PtExtraMap {
    const char *statement; // without the file's name, as in "map_Bump -bm 2"
    PtPictureSource source;
} PtExtraMap;

// What a material has that is not drawn, in the words of an MTL file.
typedef struct PtMaterialExtras {
    const char *statements; // whole lines, or NULL
    PtExtraMap maps[PT_MAX_EXTRA_MAPS];
    int map_count;
} PtMaterialExtras;

// Where a part's picture is read, for a vertex's UV.
PtVec2 pt_picture_uv(const PtPart *part, PtVec2 uv);

// Hands a new surface the pool that holds its parts' pictures. Returns the surface. If that is
// NULL, or on failure, both are freed.
PtSurface *pt_surface_take_pictures(PtSurface *surface, PtPool *pictures);

// Keeps the pictures and the names of `source` for as long as a new `surface` lives, or until their
// pool ends.
void pt_surface_share_pictures(PtSurface *surface, const PtSurface *source);

#endif
