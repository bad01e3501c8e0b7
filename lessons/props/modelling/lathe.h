// Lays UV islands out on surfaces of revolution. The mesh builder makes their triangles.
#ifndef PT_MODELLING_LATHE_H
#define PT_MODELLING_LATHE_H

#include <pixeltwin/effects/mesh.h>

// In UV units: kept clear around every island, so that neighbours are twice this apart.
#define PT_ISLAND_MARGIN 0.014f

// A smooth run of an outline, which becomes one UV island. Runs meet in hard edges.
typedef struct PtLatheRun {
    const PtVec2 *points; // radius and height; with the outside on the right, so upwards on a side
    int count;
    PtVec2 uv_low, uv_high; // the island's box
    bool is_disc;           // seen from above; otherwise unrolled, with its seam towards -z
    bool is_even;           // in quads with diagonals just under 3.5 cm, ready for denting
} PtLatheRun;

// The first two members of a run, from an array.
#define PT_OUTLINE(array) .points = (array), .count = (int)(sizeof(array) / sizeof *(array))

// The width and height of the run laid flat. An unrolled run is as wide as its widest ring.
PtVec2 pt_lathe_flat_size(const PtLatheRun *run);

// The outline's point at `distance` along it, or the nearer of its ends.
PtVec2 pt_lathe_point_at(const PtLatheRun *run, float distance);

// Sets the island's box, to scale, with the lower left corner of its margin at `corner`. Returns
// the upper right corner of its margin, beyond which other islands may go.
PtVec2 pt_lathe_place(PtLatheRun *run, PtVec2 corner, float uv_per_m);

// Turns the runs once around the y axis, in `segments` steps.
PtSurface *pt_lathe(PtPool *pool, const PtLatheRun *runs, int run_count, int segments);

#endif
