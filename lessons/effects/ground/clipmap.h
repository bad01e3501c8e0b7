// A square grid that is laid down several times around a player, each time with cells twice as wide
// and a hole for the one before: a geometry clipmap.
#ifndef PT_RINGS_H
#define PT_RINGS_H

#include "common/frame/frame.h"
#include "lessons/effects/ground/hills.h"
#include "shaders/snow/snow_shaders.h"

// The mesh has one attribute, `vec2 grid`: whole numbers from -cells / 2 to cells / 2.
typedef struct PtRings {
    PtMesh *mesh;
    int cells;
    int starts[6]; // in triangles: of the whole square, of each of the four with a hole, and the
                   // end
} PtRings;

// `cells` is a multiple of 4, from 32 to 512.
PtRings *pt_rings_create(PtPool *pool, int cells);

// Places ring `level`, of which 0 is the finest, around `focus`, which is measured from `origin`.
// It gives `draw` its mesh and its triangles.
PtRing pt_rings_place(const PtRings *rings, int level, double cell_m, PtPlace origin, PtVec2 focus,
                      PtDraw *draw);

#endif
