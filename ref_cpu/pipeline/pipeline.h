// The `simple` traversal: OpenGL's pipeline in plain C, one vertex, one triangle and one pixel at a
// time. draw.c calls the stages in order, and is the place to start reading.
//
//     shade.c (the vertex shader) -> clip.c -> viewport.h -> rasterize.c -> interpolate.c
//         -> shade.c (the fragment shader, which calls sample.c) -> merge.c
//
// Window coordinates have y up, and pixel (x, y) has its centre at (x + 0.5, y + 0.5).
#ifndef PT_PIPELINE_H
#define PT_PIPELINE_H

#include "ref_cpu/pipeline/clip.h"
#include "ref_cpu/pipeline/merge.h"
#include "ref_cpu/pipeline/planes.h"

// What the vertex shader makes of one vertex.
typedef struct PtVertexOutput {
    vec4 clip;
    float *varyings;
} PtVertexOutput;

// A triangle in the window. After clipping, it may be only a piece of the mesh's triangle.
typedef struct PtTriangle {
    const PtCpuDraw *draw;
    PtGridPoint corners[3]; // counter-clockwise
    bool front_facing;
    PtPlanes planes;
    const float *varyings[3]; // of the whole triangle's vertices
} PtTriangle;

// One pixel's worth of one triangle.
typedef struct PtFragmentValues {
    // Interpolation fills these in,
    int x, y;
    float depth, inverse_w;
    bool front_facing;
    float varyings[PT_MAX_VARYING_FLOATS];
    float ddx[PT_MAX_VARYING_FLOATS], ddy[PT_MAX_VARYING_FLOATS]; // their change for each pixel

    // and the fragment shader these.
    vec4 colors[PT_MAX_COLOR_TARGETS];
    bool is_discarded;
} PtFragmentValues;

// ---- draw.c

bool pt_raster_simple(PtCpuPass *pass);

// Clips and sets up one of the draw's triangles. Returns how many pieces are left to rasterize.
int pt_assemble_triangle(const PtCpuDraw *draw, const PtVertexOutput *vertices, int number,
                         PtTriangle pieces[PT_MAX_PIECES]);

// Takes a covered pixel through the rest of the pipeline, and leaves its values in `fragment`.
PtOutcome pt_draw_fragment(const PtTriangle *triangle, int x, int y, PtFragmentValues *fragment);

// ---- shade.c

// Around all shading in a pass. The second fails if a shader broke its own declaration.
bool pt_begin_shading(PtCpuPass *pass);
bool pt_end_shading(const PtCpuPass *pass);

// Runs the vertex shader on each vertex of the draw's range. pt_free() frees the result.
PtVertexOutput *pt_shade_instance(const PtCpuDraw *draw, int instance);

void pt_shade_fragment(const PtCpuDraw *draw, PtFragmentValues *fragment);

// ---- rasterize.c

// False if the triangle is culled, or has no area.
bool pt_set_up_triangle(const PtCpuDraw *draw, PtCorner a, PtCorner b, PtCorner c,
                        PtTriangle *triangle);
PtRect pt_bounding_box(const PtTriangle *triangle);
bool pt_covers(const PtTriangle *triangle, int x, int y);

// ---- interpolate.c

vec2 pt_perspective_weights(const PtPlanes *planes, vec2 offset);
void pt_interpolate(const PtTriangle *triangle, int x, int y, PtFragmentValues *fragment);

#endif
