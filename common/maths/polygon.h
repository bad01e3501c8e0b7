// Convex polygons in a plane, and Voronoi cells. They are in doubles, so that two which share an
// edge still agree on it once they are rounded to floats.
#ifndef PT_MATHS_POLYGON_H
#define PT_MATHS_POLYGON_H

#include <pixeltwin/core/base.h>

enum { PT_MAX_POLYGON_CORNERS = 64, PT_NO_NEIGHBOUR = -1 };

typedef struct PtPolygonCorner {
    double x, y;
    int neighbour; // what lies across the edge from here to the next corner
} PtPolygonCorner;

// Its corners run counter-clockwise.
typedef struct PtPolygon {
    int count;
    PtPolygonCorner corners[PT_MAX_POLYGON_CORNERS];
} PtPolygon;

// Keeps what lies to the left of the line from `from` to `to`. The new edge gets `from`'s
// neighbour.
void pt_polygon_cut(PtPolygon *polygon, PtPolygonCorner from, PtPolygonCorner to);

double pt_polygon_area(const PtPolygon *polygon);

// The points of the rectangle from zero to `size` that are nearer to one site than to any other. A
// neighbour is a site's index, or PT_NO_NEIGHBOUR at the border. No two sites may be equal.
PtPolygon pt_voronoi_cell(const PtVec2 *sites, int count, int index, PtVec2 size);

#endif
