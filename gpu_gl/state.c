// A draw's fixed-function state, in GL's terms.
#include "gpu_gl/internal.h"

const PtPipelineState pt_gl_plain_state = {.depth = {.test = PT_ALWAYS, .far = 1},
                                           .stencil.test = PT_ALWAYS,
                                           .back_stencil.test = PT_ALWAYS,
                                           .point_size = 1,
                                           .line_width = 1,
                                           .color_mask = PT_ALL_CHANNELS};

void pt_gl_set_enabled(GLenum feature, bool enabled) {
    if (enabled) {
        glEnable(feature);
    } else {
        glDisable(feature);
    }
}

void pt_gl_reset_state(void) {
    glDisable(GL_DITHER);
    glDisable(GL_MULTISAMPLE);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

void pt_gl_allow_all_writes(void) {
    glDisable(GL_SCISSOR_TEST);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    glStencilMask(255);
}

GLenum pt_gl_comparison(PtCompare test) {
    static const GLenum tests[] = {
        [PT_LESS] = GL_LESS,       [PT_EQUAL] = GL_EQUAL,        [PT_LESS_EQUAL] = GL_LEQUAL,
        [PT_GREATER] = GL_GREATER, [PT_NOT_EQUAL] = GL_NOTEQUAL, [PT_GREATER_EQUAL] = GL_GEQUAL,
        [PT_ALWAYS] = GL_ALWAYS,   [PT_NEVER] = GL_NEVER,
    };
    return tests[test];
}

static void set_depth(const PtDepthTest *depth, bool has_target) {
    pt_gl_set_enabled(GL_DEPTH_TEST, has_target);
    glDepthFunc(pt_gl_comparison(depth->test));
    glDepthMask(depth->writes);
    pt_gl_set_enabled(GL_POLYGON_OFFSET_FILL, depth->slope_bias != 0 || depth->constant_bias != 0);
    glPolygonOffset(depth->slope_bias, depth->constant_bias);
    pt_gl_set_enabled(GL_DEPTH_CLAMP, depth->clamps);
    glDepthRange(depth->near, depth->far);
}

static void set_stencil(GLenum face, const PtStencilTest *stencil) {
    static const GLenum ops[] = {
        [PT_STENCIL_KEEP] = GL_KEEP,
        [PT_STENCIL_ZERO] = GL_ZERO,
        [PT_STENCIL_REPLACE] = GL_REPLACE,
        [PT_STENCIL_INCREMENT] = GL_INCR,
        [PT_STENCIL_DECREMENT] = GL_DECR,
        [PT_STENCIL_INVERT] = GL_INVERT,
        [PT_STENCIL_INCREMENT_WRAP] = GL_INCR_WRAP,
        [PT_STENCIL_DECREMENT_WRAP] = GL_DECR_WRAP,
    };
    pt_gl_set_enabled(GL_STENCIL_TEST, stencil->enabled);
    glStencilFuncSeparate(face, pt_gl_comparison(stencil->test), stencil->reference,
                          stencil->read_mask);
    glStencilOpSeparate(face, ops[stencil->on_fail], ops[stencil->on_depth_fail],
                        ops[stencil->on_pass]);
    glStencilMaskSeparate(face, stencil->write_mask);
}

static void set_blend(const PtBlendState *blend) {
    static const GLenum factors[] = {
        [PT_FACTOR_ZERO] = GL_ZERO,
        [PT_FACTOR_ONE] = GL_ONE,
        [PT_SOURCE_COLOR] = GL_SRC_COLOR,
        [PT_ONE_MINUS_SOURCE_COLOR] = GL_ONE_MINUS_SRC_COLOR,
        [PT_SOURCE_ALPHA] = GL_SRC_ALPHA,
        [PT_ONE_MINUS_SOURCE_ALPHA] = GL_ONE_MINUS_SRC_ALPHA,
        [PT_DESTINATION_COLOR] = GL_DST_COLOR,
        [PT_ONE_MINUS_DESTINATION_COLOR] = GL_ONE_MINUS_DST_COLOR,
        [PT_DESTINATION_ALPHA] = GL_DST_ALPHA,
        [PT_ONE_MINUS_DESTINATION_ALPHA] = GL_ONE_MINUS_DST_ALPHA,
        [PT_CONSTANT_COLOR] = GL_CONSTANT_COLOR,
        [PT_ONE_MINUS_CONSTANT_COLOR] = GL_ONE_MINUS_CONSTANT_COLOR,
        [PT_CONSTANT_ALPHA] = GL_CONSTANT_ALPHA,
        [PT_ONE_MINUS_CONSTANT_ALPHA] = GL_ONE_MINUS_CONSTANT_ALPHA,
        [PT_SOURCE_ALPHA_SATURATE] = GL_SRC_ALPHA_SATURATE,
        [PT_SOURCE1_COLOR] = GL_SRC1_COLOR,
        [PT_ONE_MINUS_SOURCE1_COLOR] = GL_ONE_MINUS_SRC1_COLOR,
        [PT_SOURCE1_ALPHA] = GL_SRC1_ALPHA,
        [PT_ONE_MINUS_SOURCE1_ALPHA] = GL_ONE_MINUS_SRC1_ALPHA,
    };
    static const GLenum ops[] = {
        [PT_OP_ADD] = GL_FUNC_ADD,
        [PT_OP_SUBTRACT] = GL_FUNC_SUBTRACT,
        [PT_OP_REVERSE_SUBTRACT] = GL_FUNC_REVERSE_SUBTRACT,
        [PT_OP_MIN] = GL_MIN,
        [PT_OP_MAX] = GL_MAX,
    };
    pt_gl_set_enabled(GL_BLEND, blend->enabled);
    glBlendColor(blend->constant.x, blend->constant.y, blend->constant.z, blend->constant.w);
    glBlendEquationSeparate(ops[blend->color.op], ops[blend->alpha.op]);
    glBlendFuncSeparate(factors[blend->color.source], factors[blend->color.destination],
                        factors[blend->alpha.source], factors[blend->alpha.destination]);
}

static void set_rasterization(const PtPipelineState *state, const PtReflectedInterface *reflected) {
    static const GLenum MODES[] = {GL_FILL, GL_LINE, GL_POINT};
    glPolygonMode(GL_FRONT_AND_BACK, MODES[state->polygon_mode]);
    glProvokingVertex(state->first_vertex_provokes ? GL_FIRST_VERTEX_CONVENTION
                                                   : GL_LAST_VERTEX_CONVENTION);
    glPointSize(state->point_size);
    glLineWidth(state->line_width);
    pt_gl_set_enabled(GL_SAMPLE_ALPHA_TO_COVERAGE, state->alpha_to_coverage);
    pt_gl_set_enabled(GL_PROGRAM_POINT_SIZE, reflected && reflected->point_size_row >= 0);
    for (int i = 0; i < PT_GL_CLIP_DISTANCES; i++) {
        pt_gl_set_enabled(GL_CLIP_DISTANCE0 + (GLenum)i, reflected && i < reflected->clip_count);
    }
}

void pt_gl_set_draw_state(const PtRenderPass *pass, const PtDrawCall *draw) {
    PtRect viewport = draw->viewport;
    PtRect scissor = pt_rect_intersect(draw->scissor, viewport);
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    // The specification clips triangles to the viewport, but a driver may let them spill over.
    pt_gl_set_enabled(GL_SCISSOR_TEST,
                      scissor.width != pass->width || scissor.height != pass->height);
    glScissor(scissor.x, scissor.y, scissor.width, scissor.height);

    const PtPipelineState *state = &draw->state;
    pt_gl_set_enabled(GL_CULL_FACE, state->cull != PT_CULL_NONE);
    glCullFace(state->cull == PT_CULL_FRONT ? GL_FRONT : GL_BACK);
    glFrontFace(state->clockwise_front ? GL_CW : GL_CCW);

    set_depth(&state->depth, pass->depth.texture != NULL);
    set_rasterization(state, draw->program.interface.reflected);
    set_stencil(GL_FRONT, &state->stencil);
    set_stencil(GL_BACK, &state->back_stencil);
    set_blend(&state->blend);
    unsigned mask = state->color_mask;
    glColorMask((mask & PT_RED) != 0, (mask & PT_GREEN) != 0, (mask & PT_BLUE) != 0,
                (mask & PT_ALPHA) != 0);
}
