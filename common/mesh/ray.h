// Where a ray meets a triangle.
#ifndef PT_MESH_RAY_H
#define PT_MESH_RAY_H

#include <pixeltwin/effects/mesh.h>

// A ray with its axes renamed, so that it runs mostly along the last.
typedef struct PtTrace {
    int axes[3];
    double origin[3], direction[3];
} PtTrace;

typedef struct PtRayHit {
    float distance;
    PtVec3 weights; // of the triangle's three vertices: see pt_surface_at()
    int triangle;
} PtRayHit;

PtTrace pt_trace_of(PtRay ray);

// How far a point is from the ray's origin along the renamed axis `k`.
double pt_from_origin(const PtTrace *trace, PtVec3 point, int k);

// True, with the hit's distance and weights filled in, if the ray meets either face at a distance
// of 0 or more. Edges and corners count; a triangle seen edge-on does not. The weights are in the
// corners' order, and add up to 1.
bool pt_meets_triangle(const PtTrace *trace, const PtVec3 corners[3], PtRayHit *hit);

#endif
