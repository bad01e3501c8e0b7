#include "common/frame/blend_state.h"

static bool is_same(PtBlendEquation a, PtBlendEquation b) {
    return a.op == b.op && a.source == b.source && a.destination == b.destination;
}

int pt_find_blend_preset(const PtBlendState *state) {
    if (!state->enabled) {
        return PT_BLEND_NONE;
    }
    for (PtBlend blend = PT_BLEND_ALPHA; blend <= PT_BLEND_MULTIPLY; blend++) {
        PtBlendState preset = pt_blend_preset(blend);
        if (is_same(state->color, preset.color) && is_same(state->alpha, preset.alpha)) {
            return (int)blend;
        }
    }
    return PT_BLEND_PRESETS;
}
