// Pictures for surfaces of revolution, painted in metres on the surface instead of in texels.
#ifndef PT_MODELLING_LATHE_PAINT_H
#define PT_MODELLING_LATHE_PAINT_H

#include "lessons/props/modelling/lathe.h"

// Where a texel lies on its run.
typedef struct PtPaintPoint {
    PtVec2 flat_m;  // from the middle of the island, which on a side faces +z
    float height_m; // above the ground; on a disc, only roughly
} PtPaintPoint;

// Returns the gamma-encoded colour of a spot.
typedef PtVec3 PtPainter(const void *context, PtPaintPoint spot);

// A square of one colour, to paint islands on.
PtBitmap *pt_primed_picture(PtPool *pool, int size, PtVec3 color);

// Paints the run's island and carries on into its margin, which filtering reads too.
void pt_lathe_paint(PtBitmap *picture, const PtLatheRun *run, PtPainter *painter,
                    const void *context);

#endif
