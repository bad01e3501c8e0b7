// A mask needs a texel of its own for every point of a surface. Artists' UVs often share texels,
// leave 0..1 or are missing, so masks have their own coordinates: mask_uv.
#ifndef PT_ATLAS_H
#define PT_ATLAS_H

#include "common/mesh/surface.h"

enum {
    PT_ATLAS_PADDING = 3, // texels around an island: for a bilinear tap, a texel to either side
    PT_MAX_ATLAS_RESOLUTION = 4096,
};

typedef struct PtAtlas {
    PtSurface *surface; // the same triangles in the same order, with mask_uv filled in
    int resolution;     // the one asked for, doubled as often as the islands needed to fit
    int island_count;
    // NULL if the surface's own UVs serve. Otherwise why not: "are missing", "overlap",
    // "leave 0..1", "have no area"...
    const char *uv_fault;
} PtAtlas;

// Copies uv to mask_uv if it can serve for a mask of `resolution` texels a side. Otherwise cuts
// the surface into nearly flat islands and packs them, each with its padding, into 0..1.
bool pt_surface_atlas(PtPool *pool, const PtSurface *surface, int resolution, PtAtlas *atlas);

// The surface's triangles, followed by a skirt PT_ATLAS_PADDING texels wide around every island.
// A skirt continues its triangle's positions past the border, so that whatever is drawn in mask
// space from positions carries on into the texels that filtering reads there.
// Skirts overlap islands and each other: draw in order, and let a texel's first writer keep it.
// They wind either way, so cull nothing.
PtSurface *pt_surface_with_skirts(PtPool *pool, const PtSurface *surface, int resolution);

// How fast mask_uv changes along the surface, per unit of length. With these, a mask's slope in
// UV space becomes a slope on the surface: d/du * u + d/dv * v.
typedef struct PtUvGradients {
    PtVec3 u, v;
} PtUvGradients;

// For each vertex, the average over its triangles, at right angles to its normal.
PtUvGradients *pt_surface_mask_gradients(PtPool *pool, const PtSurface *surface);

#endif
