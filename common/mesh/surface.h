// A triangle mesh as geometry to work on: loaded or generated, then subdivided, unwrapped and
// traced. (What a draw takes is a PtMesh, whose vertices may be of any type.)
#ifndef PT_SURFACE_H
#define PT_SURFACE_H

#include "common/image/image.h"
#include "common/maths/vector.h"

enum { PT_MAX_TRIANGLES = 10000000 };

typedef struct PtSurfaceVertex {
    PtVec3 position;
    PtVec3 normal;  // of unit length
    PtVec2 uv;      // for the artwork, with v up; zero in a part that has none
    PtVec2 mask_uv; // for masks, where every point needs a texel of its own: see atlas.h
} PtSurfaceVertex;

// A run of triangles with one material. Parts are in order, and cover every triangle once.
typedef struct PtPart {
    int first_triangle, triangle_count;
    bool has_uvs;
    PtVec3 base_color;       // linear; it multiplies the picture
    const PtBitmap *picture; // gamma-encoded, or NULL; several parts may point to one
} PtPart;

// Front faces wind counter-clockwise. A surface made from another shares its pictures, which
// pt_free() frees with the last surface that has them.
typedef struct PtSurface {
    PtSurfaceVertex *vertices;
    uint32_t *indices; // three to a triangle
    PtPart *parts;
    int vertex_count, triangle_count, part_count;
    struct PtPictureSet *pictures; // NULL if they are the caller's to free
} PtSurface;

typedef struct PtBounds {
    PtVec3 low, high;
} PtBounds;

// Zeroed vertices and indices, and one white part with UVs. One allocation: see pt_free().
PtSurface *pt_surface_create(PtPool *pool, int vertex_count, int triangle_count);

// The same with room for several parts, which the caller fills in.
PtSurface *pt_surface_create_parts(PtPool *pool, int vertex_count, int triangle_count,
                                   int part_count);

// Hands a new surface the pool that holds its parts' pictures. Returns the surface. If that is
// NULL, or on failure, both are freed.
PtSurface *pt_surface_take_pictures(PtSurface *surface, PtPool *pictures);

// Keeps the pictures of `source` for as long as a new `surface` lives, or until their pool ends.
void pt_surface_share_pictures(PtSurface *surface, const PtSurface *source);

PtSurface *pt_surface_copy(PtPool *pool, const PtSurface *surface);
PtBounds pt_surface_bounds(const PtSurface *surface);
const PtPart *pt_surface_part_of(const PtSurface *surface, int triangle);

// The blend of a triangle's three vertices by `weights`, which add up to 1.
PtSurfaceVertex pt_surface_at(const PtSurface *surface, int triangle, PtVec3 weights);

// Moves positions and normals. A transform that mirrors also reverses the winding, so that the
// outside stays the front.
void pt_surface_transform(PtSurface *surface, PtMat4 transform);

#endif
