// Assembles a prop from simple solids. All pieces of one colour become one part, and so one draw.
//
//     PtMeshBuilder builder = pt_mesh_builder(pool);
//     builder.color = vec3(0.3f, 0.15f, 0.06f);
//     pt_builder_box(&builder, vec3(0, 0.45f, 0), vec3(0.4f, 0.04f, 0.4f), 0.01f);
//     pt_builder_cylinder(&builder, vec3(0), vec3(0, 0.44f, 0), 0.03f, 0.02f);
//     PtSurface *stool = pt_builder_finish(&builder);
//
// Pieces may run into each other, but faces of two colours must not share a plane: rounding would
// decide which of them shows.
#ifndef PT_MODELLING_MESH_BUILDER_H
#define PT_MODELLING_MESH_BUILDER_H

#include <pixeltwin/effects/mesh.h>

typedef struct PtBuilderTriangle PtBuilderTriangle;

// The first three apply to the pieces that follow. Change them at any time.
typedef struct PtMeshBuilder {
    PtVec3 color;     // linear; white at first
    PtMat4 transform; // may turn, move and scale alike on all axes, but not mirror
    int sides;        // of whatever is round; 12 at first

    PtPool *pool;
    PtSurfaceVertex *vertices;
    PtBuilderTriangle *triangles;
    size_t vertex_count, vertex_capacity, triangle_count, triangle_capacity;
} PtMeshBuilder;

PtMeshBuilder pt_mesh_builder(PtPool *pool);

// 12 triangles, or 44 with a bevel, which is shaded as if it were round.
void pt_builder_box(PtMeshBuilder *builder, PtVec3 centre, PtVec3 size, float bevel_m);

// Closed at both ends. With two different radii it is a cone.
void pt_builder_cylinder(PtMeshBuilder *builder, PtVec3 from, PtVec3 to, float from_radius_m,
                         float to_radius_m);

// With three different radii it is an ellipsoid.
void pt_builder_ball(PtMeshBuilder *builder, PtVec3 centre, PtVec3 radii);

// Turns an outline about the unit vector `axis`. Its points are a radius and a distance from `base`
// along the axis, with the outside on their right. Bends of more than 45 degrees stay sharp.
void pt_builder_revolve(PtMeshBuilder *builder, PtVec3 base, PtVec3 axis, const PtVec2 *outline,
                        int count);

// Flat and convex, with its corners counter-clockwise from the front.
void pt_builder_polygon(PtMeshBuilder *builder, const PtVec3 *corners, int count);

// Four corners in order round it, each with its own normal.
void pt_builder_patch(PtMeshBuilder *builder, const PtVec3 corners[4], const PtVec3 normals[4]);

// A circle of vertices that follow each other in a builder. The last repeats the first, with other
// UVs.
typedef struct PtRing {
    uint32_t first;
    int segments;
} PtRing;

// For surfaces of revolution whose rings are laid out elsewhere. The first turns a point of an
// outline, and its normal, to the direction `out`. The second adds a vertex with no transform, and
// the third fills the band between two rings, which may have different numbers of segments.
PtSurfaceVertex pt_revolved(PtVec3 base, PtVec3 axis, PtVec3 out, PtVec2 point, PtVec2 normal);
uint32_t pt_builder_vertex(PtMeshBuilder *builder, PtSurfaceVertex vertex);
void pt_builder_stitch(PtMeshBuilder *builder, PtRing from, PtRing to);

// The surface, with its parts in the order of their colours' first use, or NULL if the pool has
// failed. It leaves the builder empty.
PtSurface *pt_builder_finish(PtMeshBuilder *builder);

// The builder's box from -1 to 1, alone. Every face has UVs from 0 to 1, upright on the sides.
PtSurface *pt_box(PtPool *pool);

#endif
