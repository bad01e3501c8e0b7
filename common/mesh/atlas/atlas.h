// UV atlases: what <pixeltwin/effects/dents.h> keeps private.
#ifndef PT_ATLAS_H
#define PT_ATLAS_H

#include <pixeltwin/effects/dents.h>

enum {
    PT_ATLAS_PADDING = 3,  // texels around an island: for a bilinear tap, a texel to either side
    PT_PADDING_ROUNDS = 2, // every island gets a narrow strip, and then every island a wide one
    PT_MAX_ATLAS_RESOLUTION = 4096,
};

// Copies uv to mask_uv if it can serve for a mask of `resolution` texels a side. Otherwise cuts
// the surface into nearly flat islands and packs them, each with its padding, into 0..1.
bool pt_surface_atlas(PtPool *pool, const PtSurface *surface, int resolution, PtAtlas *atlas);

// UV padding, or dilation: the surface's triangles, followed by a strip PT_ATLAS_PADDING texels
// wide around every island. A strip continues its triangle's positions past the border, so that
// whatever is drawn in mask space carries on into the texels that filtering reads there. Strips
// overlap islands and each other: draw in order, and let a texel's first writer keep it. They wind
// either way, so cull nothing.
PtSurface *pt_surface_with_padding(PtPool *pool, const PtSurface *surface, int resolution);

// For each vertex, the average over its triangles, at right angles to its normal.
PtUvGradients *pt_surface_mask_gradients(PtPool *pool, const PtSurface *surface);

#endif
