// The stages of pt_surface_atlas(). Each leaves its working memory in `scratch`.
#ifndef PT_ATLAS_UNWRAP_H
#define PT_ATLAS_UNWRAP_H

#include <pixeltwin/effects/dents.h>

// Sets `*fault` as PtAtlas describes it. Returns false only when out of memory.
bool pt_find_uv_fault(PtPool *scratch, const PtSurface *surface, int resolution,
                      const char **fault);

// For each triangle, the number of its island in mask space, counting from 0.
int *pt_number_islands(PtPool *scratch, const PtSurface *surface, int *count);

// Whether two islands come so close that filtering at the border of one would read the other.
// Returns false only when out of memory.
bool pt_find_crowding(PtPool *scratch, const PtSurface *surface, const int *islands, int resolution,
                      bool *is_crowded);

// A connected, nearly flat piece of a surface, which becomes one island.
typedef struct PtChart {
    int first, count; // its run of PtCharts.triangles
    PtVec3 origin;
    PtVec3 right, up; // unit axes of the plane that it is projected on
    PtVec2 low, size; // its bounding box in that plane
    PtVec2 place;     // where packing put `low`, in texels
} PtChart;

typedef struct PtCharts {
    PtChart *items;
    int count;
    int *triangles;        // all of the surface's, chart by chart
    float texels_per_unit; // of length: set by packing
    int resolution;        // set by packing
} PtCharts;

bool pt_grow_charts(PtPool *scratch, const PtSurface *surface, int resolution, PtCharts *charts);

// Turns each chart to a small bounding box, sorts them, and gives them places and a common scale.
bool pt_pack_charts(PtPool *scratch, const PtSurface *surface, int resolution, PtCharts *charts);

// Enlarges packed charts as far as they still fit when their outlines may interlock.
bool pt_nest_charts(PtPool *scratch, const PtSurface *surface, PtCharts *charts);

// Where a point lies in a chart's plane.
PtVec2 pt_chart_project(const PtChart *chart, PtVec3 position);

#endif
