// A draw call: a draw as the back ends see it, with nothing left implicit. Unlike in a PtDraw, zero
// means zero. An empty scissor is empty, and a call of no indices draws none.
#ifndef PT_FRAME_DRAW_CALL_H
#define PT_FRAME_DRAW_CALL_H

#include "common/frame/blend_state.h"
#include "common/frame/program.h"
#include "common/frame/storage.h"

// The compatibility profile's GL_CLAMP, as a PtWrap: half of a linear filter can take the border.
#define PT_HALF_BORDER ((PtWrap)(PT_BORDER + 1))

// One texture unit.
typedef struct PtTextureBinding {
    PtTexture *texture;
    const PtSamplerDesc *sampler;
    char swizzle[5];    // as in a PtTextureDesc
    bool is_incomplete; // it lacks levels or faces that the sampler needs
} PtTextureBinding;

// Where one of the program's attributes comes from.
typedef struct PtVertexInput {
    PtMesh *buffer;
    int offset, stride; // in bytes
    PtVertexFormat format;
    int components; // that the shader takes
    bool as_integers, per_instance;
    int first; // the number of the buffer's first vertex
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

// What a GL program can set and a PtDraw cannot. Only the CPU's general pipeline reads it, and all
// zeros is what a frame's draws get.
typedef struct PtExtraState {
    bool is_used;

    // For each colour target.
    uint8_t skipped_outputs[PT_MAX_COLOR_TARGETS]; // target i takes the output i plus this
    uint8_t locked_channels[PT_MAX_COLOR_TARGETS];
    bool is_unblended[PT_MAX_COLOR_TARGETS];

    unsigned locked_samples, disabled_clips; // a bit for each
    const PtVec4 *clip_planes;               // if not NULL, they clip gl_ClipVertex
    PtCompare alpha_test;                    // of the first output, against the reference
    float alpha_reference;
    bool culls_all, offsets_outlines, ignores_point_size, flips_point_coord;
    bool skips_srgb;   // an sRGB target is blended and stored like any other
    bool uses_centres; // GL_MULTISAMPLE is off, so all of a pixel's samples lie at its centre
} PtExtraState;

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
    PtExtraState extra;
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

    // If not NULL, the numbers that its triangles and its vertices have in the draw that it was
    // made from: of quads, or a larger one (common/verify/narrow.h). Only the general pipeline
    // reads them.
    const int *triangle_numbers, *vertex_numbers;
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
    const char *bytes =
        (const char *)input->buffer->vertices + (size_t)(number - input->first) * input->stride;
    pt_attribute_decode(input->format, input->as_integers, bytes + input->offset, values);
}

// The channels of one colour target that a draw writes.
static inline unsigned pt_color_mask(const PtPipelineState *state, int target) {
    return state->color_mask & ~(unsigned)state->extra.locked_channels[target];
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
PtRect pt_rect_union(PtRect a, PtRect b); // the box around both

#endif
