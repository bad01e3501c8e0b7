// What the rasterizer hands a shader: a batch of vertices or fragments, with each value in an
// array of its own so that a loop over the batch can be vectorized.
#ifndef PT_TWIN_BATCH_H
#define PT_TWIN_BATCH_H

#include "ref_cpu/twin/texture_unit.h"
#include <pixeltwin/core/frame.h>

// Floats in a vector register.
#ifdef __wasm__
enum { PT_LANES = 4 };
#else
enum { PT_LANES = 8 };
#endif

enum {
    PT_BATCH_SIZE = 128,
    // Loops run to a whole number of lanes. What they make of the extra items is never used.
    PT_BATCH_ROOM = PT_BATCH_SIZE + 2 * PT_LANES,
};

typedef struct PtBindings {
    const void *uniforms;
    PtTextureUnit units[PT_MAX_TEXTURES];
    struct PtInterpreted *interpreted; // NULL for a twin
    bool is_wide;                      // the interpreter may sample as vectorized twins do
} PtBindings;

// A thread's registers for the interpreter, and whose uniforms they hold.
typedef struct PtRoom {
    uint32_t *words;
    const struct PtInterpreted *draw;
    int stage;
} PtRoom;

typedef struct PtVertexBatch {
    float attributes[PT_MAX_ATTRIBUTE_FLOATS][PT_BATCH_ROOM];
    int vertex_id[PT_BATCH_ROOM];
    int instance_id[PT_BATCH_ROOM];
    float position[4][PT_BATCH_ROOM];
    float varyings[PT_MAX_VARYING_FLOATS][PT_BATCH_ROOM];
    int count;

    // For the interpreter.
    PtRoom *room;
    uint32_t undefined[PT_BATCH_ROOM];
} PtVertexBatch;

// A vertex from a geometry stage: its position, and then its varyings.
typedef struct PtEmitted {
    float values[4 + PT_MAX_VARYING_FLOATS];
    uint32_t origin;
    bool ends_strip;
} PtEmitted;

// For a geometry stage, which only the interpreter has.
typedef struct PtPrimitiveBatch {
    float inputs[6 * (4 + PT_MAX_VARYING_FLOATS)][PT_BATCH_ROOM];
    int primitive_id[PT_BATCH_ROOM];
    float outputs[4 + PT_MAX_VARYING_FLOATS][PT_BATCH_ROOM];
    uint32_t undefined[PT_BATCH_ROOM];
    int emitted_counts[PT_BATCH_ROOM];
    PtEmitted *emitted; // as many for each primitive as the stage may emit
    int count;
    PtRoom *room;
} PtPrimitiveBatch;

enum { PT_VALUE, PT_DDX, PT_DDY };

// The fragments may come from many triangles, of one draw.
typedef struct PtFragmentBatch {
    int pixel[PT_BATCH_ROOM]; // see pt_pixel()
    float depth[PT_BATCH_ROOM];
    float inverse_w[PT_BATCH_ROOM];
    int front_facing[PT_BATCH_ROOM];
    float varyings[3][PT_MAX_VARYING_FLOATS][PT_BATCH_ROOM]; // PT_VALUE, PT_DDX and PT_DDY
    float color[PT_MAX_COLOR_TARGETS][4][PT_BATCH_ROOM];
    int discarded[PT_BATCH_ROOM];
    int count;
    uint64_t derived;      // a bit for each float of the varyings whose derivative the shader took
    bool uses_derivatives; // for more than to choose a mip level
    bool needs_more;       // than the quick loop reads: see pt_shade_wide()

    // For the interpreter.
    PtRoom *room;
    int primitive_id[PT_BATCH_ROOM];
    float point_coord[2][PT_BATCH_ROOM];
    float written_depth[PT_BATCH_ROOM];
    uint32_t undefined[PT_BATCH_ROOM], path[PT_BATCH_ROOM];
    float watched[4][PT_BATCH_ROOM];
} PtFragmentBatch;

typedef void PtFragmentLoop(const PtBindings *bindings, PtFragmentBatch *batch);

// A shader's stages, each as a loop over a batch.
typedef struct PtShaderLoops {
    void (*vertices)(const PtBindings *bindings, PtVertexBatch *batch);
    PtFragmentLoop *fragments;
    void (*primitives)(const PtBindings *bindings, PtPrimitiveBatch *batch);
} PtShaderLoops;

// A twin's code.
typedef struct PtExecutor {
    PtShaderLoops plain; // one item after another, sampling through each unit's `sampling`
    PtShaderLoops wide;  // vectorized, with the same results
} PtExecutor;

// Both coordinates in one int. Adding n to it moves n pixels to the right.
PT_INLINE int pt_pixel(int x, int y) {
    return y * 65536 + x; // a helper may lie at y = -1
}

PT_INLINE int pt_pixel_x(int pixel) {
    return pixel & 0xFFFF;
}

PT_INLINE int pt_pixel_y(int pixel) {
    return pixel >> 16;
}

PT_INLINE int pt_whole_lanes(int count) {
    return (count + PT_LANES - 1) & -PT_LANES;
}

#endif
