// A draw call: a draw as the back ends see it, with nothing left implicit. Unlike in a PtDraw, zero
// means zero. An empty scissor is empty, and a call of no indices draws none.
#ifndef PT_FRAME_DRAW_CALL_H
#define PT_FRAME_DRAW_CALL_H

#include "common/frame/blend_state.h"
#include "common/frame/program.h"
#include "common/frame/storage.h"

// One texture unit.
typedef struct PtTextureBinding {
    PtTexture *texture;
    const PtSamplerDesc *sampler;
} PtTextureBinding;

// Where one of the program's attributes comes from.
typedef struct PtVertexInput {
    PtMesh *buffer;
    int offset, stride; // in bytes
    PtVertexFormat format;
    int components; // that the shader takes
    bool as_integers, per_instance;
} PtVertexInput;

// Without a depth target, every fragment passes.
typedef struct PtDepthTest {
    PtCompare test;
    bool writes;
    float slope_bias, constant_bias; // the polygon offset
    bool clamps;
    float near, far; // the depth range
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
    PtStencilTest stencil, back_stencil;
    PtPolygonMode polygon_mode;
    float point_size, line_width;
    bool first_vertex_provokes, alpha_to_coverage;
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

    PtPrimitive primitive;
    PtMesh *mesh; // supplies the indices. If it has none, each stands for the vertex of its number
    int first_index, index_count, instance_count;
    PtRect viewport, scissor;
} PtDrawCall;

// Checks a draw that pt_draw() has recorded in this pass.
bool pt_draw_validate(PtPool *pool, const PtPass *pass, const PtDraw *draw);

// The call for a draw that has passed that check.
PtDrawCall pt_draw_call_of(const PtDraw *draw);

// Finds a shader's attribute in a draw's mesh, or else in its instances. NULL if neither has it.
const PtField *pt_draw_find_attribute(const PtDraw *draw, const char *name, PtMesh **mesh);

static inline bool pt_is_indexed(const PtDrawCall *call) {
    return call->mesh->desc.index_count > 0;
}

// The four components of an attribute, for one vertex or one instance.
static inline void pt_fetch_attribute(const PtVertexInput *input, int number, float values[4]) {
    const char *bytes = (const char *)input->buffer->vertices + (size_t)number * input->stride;
    pt_attribute_decode(input->format, input->as_integers, bytes + input->offset, values);
}

// How many vertices each of its primitives has, with those that are only adjacent.
int pt_vertices_in(PtPrimitive primitive);

bool pt_draw_uses_stencil(const PtDraw *draw);

// The span of the mesh's vertices that the call's indices use.
PtVertexRange pt_vertex_range_of(const PtDrawCall *call);

// The first mip level that the unit can read, and how many it can.
int pt_base_level(const PtTextureBinding *binding);
int pt_levels_in_use(const PtTextureBinding *binding);

PtRect pt_rect_intersect(PtRect a, PtRect b);

#endif
