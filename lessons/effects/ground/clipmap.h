// A square grid that is laid down several times around a player, each time with cells twice as wide
// and a hole for the one before: a geometry clipmap.
#ifndef PT_GROUND_CLIPMAP_H
#define PT_GROUND_CLIPMAP_H

#include "shaders/snow/snow_shaders.h"
#include <pixeltwin/effects/ground.h>

// The mesh has one attribute, `vec2 grid`: whole numbers from -cells / 2 to cells / 2.
typedef struct PtClipmap {
    PtMesh *mesh;
    int cells;
    int starts[6]; // in triangles: of the whole square, of each of the four with a hole, and the
                   // end
} PtClipmap;

// `cells` is a multiple of 4, from 32 to 512.
PtClipmap *pt_clipmap_create(PtPool *pool, int cells);

// Places ring `level`, of which 0 is the finest, around `focus`, which is measured from `origin`.
// It gives `draw` its mesh and its triangles.
PtRing pt_clipmap_place(const PtClipmap *rings, int level, double cell_m, PtPlace origin,
                        PtVec2 focus, PtDraw *draw);

#endif
