// Measures of a surface's triangles. Corner 3t + k is the k-th corner of triangle t, and also names
// the edge from there to the next corner.
#ifndef PT_MESH_TRIANGLE_H
#define PT_MESH_TRIANGLE_H

#include "common/maths/glsl.h"
#include <pixeltwin/effects/mesh.h>

typedef struct PtFace {
    vec3 normal; // of unit length, or zero if the corners are in line
    float area;
} PtFace;

static inline int pt_next_corner(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

static inline const PtSurfaceVertex *pt_corner(const PtSurface *surface, int corner) {
    return &surface->vertices[surface->indices[corner]];
}

static inline vec3 pt_edge(const PtSurface *surface, int corner) {
    return sub(pt_corner(surface, pt_next_corner(corner))->position,
               pt_corner(surface, corner)->position);
}

// Twice the signed area of the triangle with these two sides: positive if b is to the left of a.
static inline float pt_cross2(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline float pt_largest_component(vec3 v) {
    return max(max(fabsf(v.x), fabsf(v.y)), fabsf(v.z));
}

static inline float pt_component(vec3 v, int axis) {
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}

static inline int pt_largest_axis(vec3 v) {
    float largest = pt_largest_component(v);
    return fabsf(v.x) == largest ? 0 : fabsf(v.y) == largest ? 1 : 2;
}

// normalize(v) for a vector of any size, or `fallback` if it is zero or not finite.
vec3 pt_unit_or(vec3 v, vec3 fallback);

PtFace pt_face(const PtSurface *surface, int triangle);
float pt_corner_angle_rad(const PtSurface *surface, int corner);
float pt_longest_edge(const PtSurface *surface);
double pt_total_area(const PtSurface *surface);

// A triangle's area in the picture's UVs, and all triangles' in the mask's.
float pt_uv_area(const PtSurface *surface, int triangle);
double pt_total_mask_area(const PtSurface *surface);

#endif
