// The rest of OpenGL 3.3's pipeline. `simple` and `tiled` draw filled triangles into ordinary
// targets, and any draw that needs more comes here from either. So does any run that the verifier
// perturbs or looks into. It shares their clipping, planes and blending, and where they could draw
// the same thing it gives their bits.
//
//     assemble.c      vertices, strips, the geometry stage
//     primitives.c    points, lines and polygons, as triangles
//     quads.c         coverage, and the fragment shader
//     samples.c       the merger
#ifndef PT_GENERAL_GENERAL_H
#define PT_GENERAL_GENERAL_H

#include "ref_cpu/general/sampler.h"
#include "ref_cpu/interpreter/interpreter.h"
#include "ref_cpu/tiled/tiled.h"

// A vertex, from the last stage before the rasterizer.
typedef struct PtOutputVertex {
    const PtShadedVertex *shaded;
    const float *varyings;
} PtOutputVertex;

// Where a primitive came from.
typedef struct PtPrimitiveSource {
    int instance, number;
    int vertices[3], vertex_count; // in the mesh
} PtPrimitiveSource;

// A triangle in the window, ready to be rasterized. A point or a line is two.
typedef struct PtPiece {
    PtTiledTriangle triangle; // its edges count in subpixels, not in pixels
    float w[3];               // of the vertices whose varyings it has
    int layer;
    uint32_t path; // tells it from other surfaces
    PtPrimitiveSource source;
} PtPiece;

typedef struct PtPieces {
    PtPool *pool;
    const PtCpuDraw *draw;
    PtPiece *items;
    size_t count, capacity;
    unsigned fate; // of the primitive in hand: see survey.c
} PtPieces;

// What is told of each fragment of the one pixel that a pass's region holds.
typedef struct PtRecorder {
    PtProbe probe;
    void (*begin)(struct PtRecorder *recorder, const PtPiece *piece);
    void (*end)(struct PtRecorder *recorder, const PtPiece *piece, const PtFragmentBatch *batch,
                int lane, PtOutcome outcome);
} PtRecorder;

bool pt_draw_general(PtTiler *tiler, const PtCpuDraw *draw);

// ---- primitives.c. With 1, 2 or 3 vertices, of which the last provokes. False if out of memory.

bool pt_add_primitive(PtPieces *pieces, const PtOutputVertex *vertices, int count,
                      PtPrimitiveSource source);

bool pt_may_reach_wanted(const PtCpuDraw *draw, const PtOutputVertex vertices[3]);

// ---- survey.c

// Notes one primitive, which has left the pieces from `first` on. Its fate has these bits.
enum { PT_WAS_IN_VIEW = 1, PT_HAD_AREA = 2, PT_WAS_KEPT = 4, PT_WAS_SCISSORED = 8 };
void pt_survey_primitive(const PtPieces *pieces, size_t first, const PtOutputVertex *vertices,
                         int count);

// ---- perturb.c

void pt_perturb_position(const PtCpuDraw *draw, PtWindowPoint *point);
void pt_jitter_clipped_corner(const PtCpuDraw *draw, PtWindowPoint *point);

// ---- quads.c

bool pt_draw_pieces(PtTiler *tiler, const PtPieces *pieces);

// ---- samples.c. A coverage has a bit for each of a pixel's samples.

vec2 pt_sample_position(const PtCpuPass *pass, int sample);

// Returns the samples that pass. `written` is NULL unless the shader has written a depth.
unsigned pt_test_samples(const PtPiece *piece, int x, int y, unsigned coverage,
                         const float *written, PtOutcome *outcome);
unsigned pt_alpha_coverage(const PtCpuPass *pass, float alpha);
void pt_write_samples(const PtPiece *piece, const PtFragmentBatch *batch, int lane,
                      unsigned coverage, PtOutcome outcome);

// ---- blit.c

// The pass's blit or its transfer, if it has one.
bool pt_transfer(const PtCpuPass *pass, PtCache *cache);
bool pt_make_mipmaps(PtCache *cache, PtTexture *texture);

#endif
