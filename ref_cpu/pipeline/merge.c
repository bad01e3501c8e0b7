// The per-fragment operations (OpenGL 3.3, section 4.1): stencil, depth, blending, write masks.
#include "ref_cpu/pipeline/merge.h"

#include "ref_cpu/pipeline/blend.h"

// A PtCompare has a bit for each of the three outcomes that passes.
bool pt_passes(PtCompare test, float incoming, float stored) {
    PtCompare outcome = incoming < stored ? PT_LESS : incoming == stored ? PT_EQUAL : PT_GREATER;
    return (test & outcome) != 0;
}

static uint8_t apply_stencil_op(const PtStencilTest *state, PtStencilOp op, int stored) {
    const int results[] = {
        [PT_STENCIL_KEEP] = stored,
        [PT_STENCIL_ZERO] = 0,
        [PT_STENCIL_REPLACE] = state->reference,
        [PT_STENCIL_INCREMENT] = min(stored + 1, 255),
        [PT_STENCIL_DECREMENT] = max(stored - 1, 0),
        [PT_STENCIL_INVERT] = ~stored,
        [PT_STENCIL_INCREMENT_WRAP] = stored + 1,
        [PT_STENCIL_DECREMENT_WRAP] = stored - 1,
    };
    return (uint8_t)((results[op] & state->write_mask) | (stored & ~state->write_mask));
}

PtOutcome pt_update_depth_stencil(const PtCpuDraw *draw, const PtStencilTest *state, int index,
                                  float depth, bool passes_depth) {
    const PtTarget *target = &draw->pass->depth;
    if (state->enabled) {
        uint8_t *stencil = &target->stencil[index];
        if (!pt_passes(state->test, (float)(state->reference & state->read_mask),
                       (float)(*stencil & state->read_mask))) {
            *stencil = apply_stencil_op(state, state->on_fail, *stencil);
            return PT_FAILED_STENCIL;
        }
        PtStencilOp op = passes_depth ? state->on_pass : state->on_depth_fail;
        *stencil = apply_stencil_op(state, op, *stencil);
    }
    if (!passes_depth) {
        return PT_FAILED_DEPTH;
    }
    if (draw->call->state.depth.writes) {
        target->words[index] = pt_float_to_word(depth);
    }
    return PT_PASSED;
}

PtOutcome pt_test_fragment(const PtCpuDraw *draw, int x, int y, float depth) {
    const PtTarget *target = &draw->pass->depth;
    if (!target->words) {
        return PT_PASSED;
    }
    int index = pt_target_index(target, x, y);
    float stored = pt_word_to_float(target->words[index]);
    bool passes_depth = pt_passes(draw->call->state.depth.test, depth, stored);
    return pt_update_depth_stencil(draw, &draw->call->state.stencil, index, depth, passes_depth);
}

void pt_write_colors(const PtCpuDraw *draw, int x, int y, const vec4 colors[PT_MAX_COLOR_TARGETS]) {
    const PtPipelineState *state = &draw->call->state;
    for (int i = 0; i < draw->pass->pass->color_count; i++) {
        const PtTarget *target = &draw->pass->color[i];
        int index = pt_target_index(target, x, y);
        vec4 source = pt_format_info(target->format)->is_8_bit ? clamp(colors[i], 0, 1) : colors[i];
        vec4 stored = pt_target_load(target, index);
        vec4 blended = pt_blend(state->blend, source, stored);
        pt_target_store(target, index, pt_mask_channels(state->color_mask, blended, stored));
    }
}
