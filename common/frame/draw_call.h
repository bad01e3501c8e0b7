// A draw call: a draw as the back ends see it, with nothing left implicit. Unlike in a PtDraw, zero
// means zero. An empty scissor is empty, and a call of no triangles draws none.
#ifndef PT_FRAME_DRAW_CALL_H
#define PT_FRAME_DRAW_CALL_H

#include "common/frame/blend_state.h"
#include "common/frame/program.h"
#include "common/frame/storage.h"

// One texture unit.
typedef struct PtTextureBinding {
    PtTexture *texture;
    PtSamplerDesc sampler;
} PtTextureBinding;

// Where one of the program's attributes comes from.
typedef struct PtVertexInput {
    PtMesh *buffer;
    int offset, stride; // in bytes
    int components;     // floats
    bool per_instance;
} PtVertexInput;

// Without a depth target, every fragment passes.
typedef struct PtDepthTest {
    PtCompare test;
    bool writes;
    float slope_bias, constant_bias; // the polygon offset
} PtDepthTest;

typedef struct PtStencilTest {
    bool enabled;
    PtCompare test;
    uint8_t reference, read_mask, write_mask;
    PtStencilOp on_fail, on_depth_fail, on_pass;
} PtStencilTest;

// The fixed-function state.
typedef struct PtPipelineState {
    PtCull cull;
    bool clockwise_front;
    bool no_fill_rule; // see PtDraw
    PtDepthTest depth;
    PtStencilTest stencil;
    PtBlendState blend;
    unsigned color_mask; // PT_RED | ...: the channels that are written
} PtPipelineState;

typedef struct PtDrawCall {
    PtProgram program;
    PtPipelineState state;

    // Each in the order of the program's interface.
    PtBytes uniforms;
    PtTextureBinding textures[PT_MAX_TEXTURES];
    PtVertexInput attributes[PT_MAX_ATTRIBUTES];

    PtMesh *mesh; // supplies the indices
    int first_triangle, triangle_count, instance_count;
    PtRect viewport, scissor;
} PtDrawCall;

// Checks a draw that pt_draw() has recorded in this pass.
bool pt_draw_validate(PtPool *pool, const PtPass *pass, const PtDraw *draw);

// The call for a draw that has passed that check.
PtDrawCall pt_draw_call_of(const PtDraw *draw);

// Finds a shader's attribute in a draw's mesh, or else in its instances. NULL if neither has it.
const PtField *pt_draw_find_attribute(const PtDraw *draw, const char *name, PtMesh **mesh);

bool pt_draw_uses_stencil(const PtDraw *draw);

// The span of the mesh's vertices that the call's triangles use.
PtVertexRange pt_vertex_range_of(const PtDrawCall *call);

// How many mip levels the unit can read.
int pt_levels_in_use(const PtTextureBinding *binding);

PtRect pt_rect_intersect(PtRect a, PtRect b);

#endif
