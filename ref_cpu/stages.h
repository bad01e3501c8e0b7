// The pipeline's stages, and the type that each hands to the next:
//
//     vertex.c  ->  PtShadedVertex  ->  clip.c  ->  PtPolygon  ->  setup.c  ->  PtTriangle
//       ->  raster_simple.c or raster_tiled.c  ->  PtFragmentBatch
//       ->  interpolate.c  ->  the fragment shader, with sample.h  ->  merge.c
//
// Window coordinates have y up, and pixel (x, y) has its centre at (x + 0.5, y + 0.5).
#ifndef PT_STAGES_H
#define PT_STAGES_H

#include "common/frame/operations.h"
#include "ref_cpu/texels.h"

// ---- A pass and its draws, with everything looked up (prepare.c)

typedef struct PtAttributeSource {
    const char *first; // the attribute of vertex 0, or of instance 0
    int stride;
    int components;
    bool per_instance;
} PtAttributeSource;

typedef struct PtCpuDraw {
    const struct PtCpuPass *pass;
    const PtDraw *draw;
    PtShaderLoops loops;
    PtBindings bindings;
    PtAttributeSource attributes[PT_MAX_ATTRIBUTES];
    PtVertexRange vertex_range;
    PtRect bounds; // the pixels that it may touch
    int varying_count;
    uint64_t flat_varyings, derived_varyings; // a bit for each float
    bool uses_stencil;

    // How its vertices snap. Only a nudge changes these.
    vec2 shift;
    float steps_per_pixel;
    bool snapped_values;
    uint32_t jostle;
} PtCpuDraw;

typedef struct PtCpuPass {
    PtPool *pool;
    const PtPass *pass;
    PtTarget color[PT_MAX_COLOR_TARGETS], depth;
    PtTarget color_sources[PT_MAX_COLOR_TARGETS], depth_source; // for PT_COPY
    PtRect region;                                              // the pixels to draw
    PtCpuDraw *draws;
    bool wide; // whether to run the shaders' vectorized loops

    // For rehearsals and traces; otherwise zero.
    PtNudge nudge;
    struct PtProbe *probe;
    uint8_t *wanted; // a bit for each pixel, in rows of `wanted_pitch` bytes; NULL for all
    int wanted_pitch;
} PtCpuPass;

// `pass->pool`, `pass->region` and `pass->wide` are set beforehand.
bool pt_prepare_pass(PtCpuPass *pass, PtCopies *copies, const PtPass *description);
bool pt_prepare_draw(PtCpuDraw *draw, const PtCpuPass *pass, PtCopies *copies,
                     const PtDraw *description);

// Clears, keeps or copies part of each target, as the pass says.
void pt_load_targets(const PtCpuPass *pass, PtRect rect);

// ---- Vertices (vertex.c)

enum { PT_SUBPIXEL_BITS = 8, PT_SUBPIXELS = 1 << PT_SUBPIXEL_BITS };

typedef struct PtWindowPoint {
    float x, y, z, inverse_w;
    int32_t grid_x, grid_y; // x and y snapped to whole subpixels
} PtWindowPoint;

typedef struct PtShadedVertex {
    vec4 clip;
    unsigned outside;     // see pt_outside_planes()
    PtWindowPoint window; // only if it is outside none
} PtShadedVertex;

// The vertices of some instances of a draw, one instance after another.
typedef struct PtGeometry {
    const PtCpuDraw *draw;
    int first_instance, instance_count;
    PtShadedVertex *vertices;
    float *varyings; // draw->varying_count for each vertex
} PtGeometry;

// Room for one instance at a time. Free it even after a failure.
bool pt_geometry_allocate(PtGeometry *geometry, const PtCpuDraw *draw);
void pt_geometry_free(const PtGeometry *geometry);

// Shades up to PT_BATCH_SIZE of the geometry's vertices, leaving the results in the batch.
void pt_shade_vertices(const PtGeometry *geometry, int first, int count, PtVertexBatch *batch);

// Moves those results into the geometry.
void pt_store_vertices(const PtGeometry *geometry, int first, const PtVertexBatch *batch);

// The perspective divide and the viewport transform (OpenGL 3.3, section 2.13), then snapping.
PT_INLINE PtWindowPoint pt_to_window(const PtCpuDraw *draw, vec4 clip) {
    PtRect viewport = draw->draw->viewport;
    vec2 half = vec2((float)viewport.width / 2, (float)viewport.height / 2);
    float inverse_w = 1 / clip.w;
    // The clamps only matter when w is so small that its inverse overflows.
    float x = clamp(clip.x * inverse_w, -1, 1) * half.x + (half.x + (float)viewport.x);
    float y = clamp(clip.y * inverse_w, -1, 1) * half.y + (half.y + (float)viewport.y);
    vec2 exact = add(vec2(x, y), draw->shift);
    vec2 steps = scale(exact, draw->steps_per_pixel);
    vec2 snapped = scale(vec2(rintf(steps.x), rintf(steps.y)), 1 / draw->steps_per_pixel);
    return (PtWindowPoint){.x = draw->snapped_values ? snapped.x : exact.x,
                           .y = draw->snapped_values ? snapped.y : exact.y,
                           .z = clip.z * inverse_w * 0.5f + 0.5f,
                           .inverse_w = inverse_w,
                           .grid_x = (int32_t)(snapped.x * PT_SUBPIXELS),
                           .grid_y = (int32_t)(snapped.y * PT_SUBPIXELS)};
}

// ---- Clipping (clip.c)

enum {
    PT_CLIP_PLANES = 6,
    PT_NOT_DRAWABLE = 1 << PT_CLIP_PLANES,
    PT_MAX_POLYGON = 3 + PT_CLIP_PLANES, // each plane can add one corner
    PT_MAX_PIECES = PT_MAX_POLYGON - 2,
};

// A bit for each side of the view volume, -w <= x, y, z <= w, that the point is beyond. Or
// PT_NOT_DRAWABLE, if it is not finite or is the one point that has no direction, (0, 0, 0, 0).
PT_INLINE unsigned pt_outside_planes(vec4 p) {
    unsigned outside = (p.x < -p.w) | (p.x > p.w) << 1 | (p.y < -p.w) << 2 | (p.y > p.w) << 3 |
                       (p.z < -p.w) << 4 | (p.z > p.w) << 5;
    bool finite = p.x * 0 + p.y * 0 + p.z * 0 + p.w * 0 == 0;
    return finite && (outside || p.w > 0) ? outside : PT_NOT_DRAWABLE;
}

// A corner of a clipped triangle. It needs no varyings of its own: it is a blend of the whole
// triangle's vertices, and `weights` are the shares of the second and the third.
typedef struct PtCorner {
    PtWindowPoint window;
    vec2 weights;
} PtCorner;

typedef struct PtPolygon {
    PtCorner corners[PT_MAX_POLYGON];
    int count;
} PtPolygon;

void pt_clip_triangle(const PtCpuDraw *draw, const PtShadedVertex *vertices[3], PtPolygon *polygon);

// ---- Triangle setup (setup.c)

// Pixel (x, y) is on the inner side if a * x + b * y + c >= 0.
typedef struct PtEdge {
    int32_t a, b;
    int64_t c;
} PtEdge;

// A value that is linear on the screen.
typedef struct PtPlane {
    float at_origin, per_x, per_y;
} PtPlane;

typedef struct PtTriangle {
    PtEdge edges[3];
    int16_t left, bottom, right, top; // the pixels that it may cover, inclusive
    vec2 origin;                      // of the planes
    PtPlane depth, inverse_w;
    PtPlane weights_over_w[2]; // of the second and third vertex
    bool front_facing;
    const PtCpuDraw *draw;
    const float *varyings[3];
} PtTriangle;

// Assembles, clips, culls and sets up one triangle of one of the geometry's instances (both
// counted from 0). Returns how many pieces are left to rasterize.
int pt_setup_triangle(const PtGeometry *geometry, int instance, int triangle,
                      PtTriangle pieces[PT_MAX_PIECES]);

// From the planes' origin to a pixel's centre.
PT_INLINE vec2 pt_offset_of(const PtTriangle *triangle, int x, int y) {
    return sub(vec2((float)x + 0.5f, (float)y + 0.5f), triangle->origin);
}

PT_INLINE float pt_plane_at(PtPlane plane, vec2 offset) {
    return (plane.at_origin + plane.per_y * offset.y) + plane.per_x * offset.x;
}

PT_INLINE float pt_depth_at(const PtTriangle *triangle, vec2 offset) {
    return clamp(pt_plane_at(triangle->depth, offset), 0, 1);
}

// ---- Fragments (interpolate.c and merge.c)

// The shares of the second and third vertex at a pixel, corrected for perspective.
vec2 pt_weights_at(const PtTriangle *triangle, int x, int y);

// Fills in the shader's inputs for fragments of one triangle, whose pixels are in the batch. It may
// write up to PT_LANES - 1 items too many, so a batch is filled from its start to its end.
void pt_interpolate(const PtTriangle *triangle, PtFragmentBatch *batch, int first, int count);

// Runs the stencil and depth tests on one fragment, and updates both buffers.
PtOutcome pt_test_fragment(const PtCpuDraw *draw, int pixel, float depth);

// Blends the batch's fragments that are not discarded into the colour targets, in order.
// `run_ends` tells where each triangle's fragments end. It only adds speed, and may be NULL.
void pt_merge_colors(const PtCpuDraw *draw, const PtFragmentBatch *batch, const int *run_ends);

// Something that a twin did without saying so in its PT_SHADER(). After a discard its depth would
// have been written too early, and a derivative would not have been worked out.
typedef struct PtUndeclared {
    const PtCpuDraw *draw; // NULL if there is nothing
    uint64_t derived;      // as in a batch; 0 for a discard
} PtUndeclared;

// Looks at a batch that has just been shaded.
void pt_find_undeclared(const PtCpuDraw *draw, const PtFragmentBatch *batch, PtUndeclared *found);

// Fails if there is something, and forgets it.
bool pt_check_undeclared(PtUndeclared *found);

// ---- The two traversals

bool pt_raster_simple(const PtCpuPass *pass);
bool pt_covers(const PtTriangle *triangle, int x, int y);
PtOutcome pt_draw_fragment(const PtTriangle *triangle, int pixel, PtFragmentBatch *fragment);

// Keeps its working memory from pass to pass.
typedef struct PtTiler PtTiler;
PtTiler *pt_tiler_create(PtPool *pool, int threads);
bool pt_raster_tiled(PtTiler *tiler, const PtCpuPass *pass);

// ---- Running a pass again (rehearse.c and trace.c)

// Narrows `region` and `wanted` to a rehearsal's list of pixels.
bool pt_choose_pixels(PtCpuPass *pass, const PtPass *description, const PtRehearsal *rehearsal);

// pt_prepare_pass(), but with scratch memory in place of the targets.
bool pt_prepare_rehearsal(PtCpuPass *pass, PtCopies *copies, const PtPass *description);
void pt_read_rehearsal(const PtCpuPass *pass, const PtRehearsal *rehearsal);

// For a rehearsal that has a probe, and one pixel as its region. The result is in the probe's pool.
PtHistory *pt_trace_pixel(const PtCpuPass *pass);

#endif
