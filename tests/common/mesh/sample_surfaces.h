// Small surfaces and measures that the mesh tests share.
#ifndef TEST_MESH_SAMPLE_SURFACES_H
#define TEST_MESH_SAMPLE_SURFACES_H

#include "common/mesh/triangle.h"
#include "tests/support/test.h"

#define CHECK_VEC3(actual, x, y, z) CHECK_NEAR(distance(actual, vec3(x, y, z)), 0, 1e-5)
#define CHECK_VEC2(actual, x, y) CHECK_NEAR(distance(actual, vec2(x, y)), 0, 1e-5)

// Separate triangles, from three positions each, with uv = (x, y) and their faces' normals.
PtSurface *sample_triangles(PtPool *pool, const vec3 *positions, int triangle_count);

// 0..1 in x and y, facing +z, with uv = (x, y): cells x cells squares, of two separate triangles.
PtSurface *sample_sheet(PtPool *pool, int cells);

// -1..1 on every axis, as 12 separate triangles. Every face has the whole of 0..1 for its UVs.
PtSurface *sample_cube(PtPool *pool);

// The cube, subdivided and blown up into the unit sphere.
PtSurface *sample_ball(PtPool *pool, float longest_edge);

// A copy of a skinned mesh, moved as its bones are in one of its poses.
PtSurface *sample_posed(PtPool *pool, const PtPuppet *puppet, int pose);

// How many edges, going by positions, are not shared by exactly two triangles.
int count_open_edges(PtPool *pool, const PtSurface *surface);

// Checks, and returns, that both have the same positions, normals and UVs at every corner.
bool check_same_corners(const PtSurface *actual, const PtSurface *expected, float tolerance);

typedef struct MaskTexel {
    bool covered;     // its centre is in a triangle or on the edge of one
    vec3 position;    // by the first such triangle
    int inside_count; // how many hold its centre clear of their edges
} MaskTexel;

// Draws the triangles at their mask_uv, by other means than the atlas uses. Rows run bottom up.
const MaskTexel *draw_mask(PtPool *pool, const PtSurface *surface, int resolution);

// A PNG at test_path(name), one pixel wide and two high, that shows which way up it was read.
void write_red_under_blue(PtPool *pool, const char *name);
bool is_red_under_blue(const PtBitmap *picture);

#endif
