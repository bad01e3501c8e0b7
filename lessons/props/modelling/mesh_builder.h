// Assembles a prop from simple solids. All pieces of one colour become one part, and so one draw.
//
//     PtKit kit = pt_kit(pool);
//     kit.color = vec3(0.3f, 0.15f, 0.06f);
//     pt_kit_box(&kit, vec3(0, 0.45f, 0), vec3(0.4f, 0.04f, 0.4f), 0.01f);
//     pt_kit_cylinder(&kit, vec3(0), vec3(0, 0.44f, 0), 0.03f, 0.02f);
//     PtSurface *stool = pt_kit_finish(&kit);
//
// Pieces may run into each other, but faces of two colours must not share a plane: rounding would
// decide which of them shows.
#ifndef PT_KIT_H
#define PT_KIT_H

#include "common/mesh/surface.h"

typedef struct PtKitTriangle PtKitTriangle;

// The first three apply to the pieces that follow. Change them at any time.
typedef struct PtKit {
    PtVec3 color;     // linear; white at first
    PtMat4 transform; // may turn, move and scale alike on all axes, but not mirror
    int sides;        // of whatever is round; 12 at first

    PtPool *pool;
    PtSurfaceVertex *vertices;
    PtKitTriangle *triangles;
    size_t vertex_count, vertex_capacity, triangle_count, triangle_capacity;
} PtKit;

PtKit pt_kit(PtPool *pool);

// 12 triangles, or 44 with a bevel, which is shaded as if it were round.
void pt_kit_box(PtKit *kit, PtVec3 centre, PtVec3 size, float bevel_m);

// Closed at both ends. With two different radii it is a cone.
void pt_kit_cylinder(PtKit *kit, PtVec3 from, PtVec3 to, float from_radius_m, float to_radius_m);

// With three different radii it is an ellipsoid.
void pt_kit_ball(PtKit *kit, PtVec3 centre, PtVec3 radii);

// Turns an outline about the unit vector `axis`. Its points are a radius and a distance from `base`
// along the axis, with the outside on their right. Bends of more than 45 degrees stay sharp.
void pt_kit_turn(PtKit *kit, PtVec3 base, PtVec3 axis, const PtVec2 *outline, int count);

// Flat and convex, with its corners counter-clockwise from the front.
void pt_kit_polygon(PtKit *kit, const PtVec3 *corners, int count);

// Four corners in order round it, each with its own normal.
void pt_kit_patch(PtKit *kit, const PtVec3 corners[4], const PtVec3 normals[4]);

// The surface, with its parts in the order of their colours' first use, or NULL if the pool has
// failed. It leaves the kit empty.
PtSurface *pt_kit_finish(PtKit *kit);

#endif
