// What any number of panes share: a brush, and a web of fine cracks that the back end bakes.
#ifndef PT_CRACKS_H
#define PT_CRACKS_H

#include "common/frame/frame.h"

#define PT_WEB_SIZE_M 1.6f

typedef struct PtCracks {
    // Change these at any time. The web is then baked again.
    float cell_m;  // the width of one of its cells; 0.045 at first
    float sharpen; // the gain of the high-pass; 1 at first

    uint32_t seed;
    PtTexture *brush, *noise, *web, *blank;
    float baked_cell_m, baked_sharpen;
} PtCracks;

// The web has `size` texels to a side.
PtCracks *pt_cracks_create(PtPool *pool, int size, uint32_t seed);

// Adds the passes "voronoi" and "high-pass", when they are due.
void pt_cracks_bake(PtCracks *cracks, PtFrame *frame);

#endif
