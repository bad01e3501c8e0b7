// The per-fragment operations (OpenGL 3.3, section 4.1): stencil, depth, blending, write masks.
#include "ref_cpu/stages.h"

static bool compare(PtCompare test, float incoming, float stored) {
    return test & (incoming < stored ? PT_LESS : incoming == stored ? PT_EQUAL : PT_GREATER);
}

static uint8_t apply_stencil_op(const PtStencilState *state, PtStencilOp op, int stored) {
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
    return (uint8_t)((stored & state->locked_bits) | (results[op] & ~state->locked_bits));
}

// A test that lets equal depths pass counts on OpenGL's promise that the same triangle gets the
// same depth twice. No driver is free to break such a tie, so no nudge does.
static float nudged(const PtCpuDraw *draw, float depth, float stored) {
    bool is_promised = depth == stored && draw->draw->depth.test & PT_EQUAL;
    return is_promised ? depth : depth + draw->pass->nudge.depth;
}

PtOutcome pt_test_fragment(const PtCpuDraw *draw, int pixel, float depth) {
    const PtTarget *target = &draw->pass->depth;
    if (!target->words) {
        return PT_PASSED;
    }
    int index = pt_target_index(target, pixel);
    float stored = pt_word_to_float(target->words[index]);
    bool is_near_enough = compare(draw->draw->depth.test, nudged(draw, depth, stored), stored);

    if (draw->uses_stencil) {
        const PtStencilState *state = &draw->draw->stencil;
        uint8_t *stencil = &target->stencil[index];
        if (!compare(state->test, (float)(state->reference & ~state->ignored_bits),
                     (float)(*stencil & ~state->ignored_bits))) {
            *stencil = apply_stencil_op(state, state->on_fail, *stencil);
            return PT_FAILED_STENCIL;
        }
        PtStencilOp op = is_near_enough ? state->on_pass : state->on_depth_fail;
        *stencil = apply_stencil_op(state, op, *stencil);
    }
    if (!is_near_enough) {
        return PT_FAILED_DEPTH;
    }
    if (!draw->draw->depth.read_only) {
        target->words[index] = pt_float_to_word(depth);
    }
    return PT_PASSED;
}

PT_INLINE vec4 blend(PtBlend mode, vec4 incoming, vec4 stored) {
    switch (mode) {
    case PT_BLEND_ALPHA:
        return add(vec4(scale(xyz(incoming), incoming.w), incoming.w),
                   scale(stored, 1 - incoming.w));
    case PT_BLEND_ADD:
        return add(incoming, stored);
    case PT_BLEND_MAX:
        return max(incoming, stored);
    case PT_BLEND_MULTIPLY:
        return mul(incoming, stored);
    case PT_BLEND_NONE:
        break;
    }
    return incoming;
}

// Whether roundings can pile up. A blend that only picks one of the two is rounded once, as any
// fragment is, and the tolerance has room for that.
PT_INLINE bool mixes(PtBlend mode, vec4 incoming) {
    return mode == PT_BLEND_ALPHA ? incoming.w < 1
                                  : mode == PT_BLEND_ADD || mode == PT_BLEND_MULTIPLY;
}

PT_INLINE vec4 color_of(const PtFragmentBatch *batch, int output, int i) {
    return vec4(batch->color[output][0][i], batch->color[output][1][i], batch->color[output][2][i],
                batch->color[output][3][i]);
}

// What is done to one target, and to which of the batch's outputs.
typedef struct {
    PtTarget target;
    int output;
    PtBlend blend;
    unsigned locked;
    bool is_nudged;
    float blend_rounding, store_rounding; // in levels
} Merge;

// Merging in full. It goes one at a time, because two fragments may be for the same pixel.
PT_INLINE void merge_each(Merge merge, const PtFragmentBatch *batch) {
    bool clamps = merge.target.format == PT_R8 || merge.target.format == PT_RGBA8;
    unsigned locked = merge.locked;
    for (int i = 0, count = batch->count; i < count; i++) {
        if (batch->discarded[i]) {
            continue;
        }
        int index = pt_target_index(&merge.target, batch->pixel[i]);
        vec4 incoming = color_of(batch, merge.output, i);
        vec4 stored = pt_target_load(&merge.target, index);
        vec4 mixed = blend(merge.blend, clamps ? clamp(incoming, 0, 1) : incoming, stored);
        if (merge.is_nudged && clamps) {
            bool is_blended = merge.blend_rounding != 0 && mixes(merge.blend, incoming);
            mixed =
                add(mixed, vec4((is_blended ? merge.blend_rounding : merge.store_rounding) / 255));
        }
        pt_target_store(
            &merge.target, index,
            vec4(locked & PT_RED ? stored.x : mixed.x, locked & PT_GREEN ? stored.y : mixed.y,
                 locked & PT_BLUE ? stored.z : mixed.z, locked & PT_ALPHA ? stored.w : mixed.w));
    }
}

// The same loop, compiled for a format and a blend that are constants, and so without its branches.
PT_INLINE bool try_merge(Merge merge, const PtFragmentBatch *batch, PtFormat format, PtBlend mode) {
    if (merge.target.format != format || merge.blend != mode || merge.locked || merge.is_nudged) {
        return false;
    }
    Merge known = {merge.target, merge.output, mode, .locked = 0, .is_nudged = false};
    known.target.format = format;
    merge_each(known, batch);
    return true;
}

// The usual case needs nothing from the target, so all but the last step vectorizes.
PT_INLINE void replace_rgba8(PtTarget target, const PtFragmentBatch *batch, int output) {
    uint32_t words[PT_BATCH_ROOM];
    int indices[PT_BATCH_ROOM];
    int count = batch->count;
    for (int i = 0; i < count; i++) {
        words[i] = pt_pack_rgba8(color_of(batch, output, i));
        indices[i] = pt_target_index(&target, batch->pixel[i]);
    }
    for (int i = 0; i < count; i++) {
        target.words[indices[i]] = words[i];
    }
}

// The fragments of one triangle are all for different pixels. So they can all be read before any
// is written, and the loop in between vectorizes.
PT_INLINE void blend_run_rgba8(Merge merge, PtBlend mode, const PtFragmentBatch *batch, int first,
                               int count) {
    uint32_t words[PT_BATCH_ROOM];
    int indices[PT_BATCH_ROOM];
    uint32_t kept = 0;
    for (int channel = 0; channel < 4; channel++) {
        kept |= (merge.locked >> channel & 1) * 255u << 8 * channel;
    }
    for (int i = 0; i < pt_whole_lanes(count); i++) {
        indices[i] = pt_target_index(&merge.target, batch->pixel[first + i]);
        words[i] = 0;
    }
    for (int i = 0; i < count; i++) {
        words[i] = merge.target.words[indices[i]];
    }
    for (int i = 0; i < pt_whole_lanes(count); i++) {
        vec4 incoming = clamp(color_of(batch, merge.output, first + i), 0, 1);
        uint32_t mixed = pt_pack_rgba8(blend(mode, incoming, pt_unpack_rgba8(words[i])));
        uint32_t unchanged = kept | -(uint32_t)(batch->discarded[first + i] != 0);
        words[i] = (words[i] & unchanged) | (mixed & ~unchanged);
    }
    for (int i = 0; i < count; i++) {
        merge.target.words[indices[i]] = words[i];
    }
}

PT_INLINE bool try_runs(Merge merge, const PtFragmentBatch *batch, const int *run_ends,
                        PtBlend mode) {
    if (!run_ends || merge.target.format != PT_RGBA8 || merge.blend != mode || merge.is_nudged) {
        return false;
    }
    for (int first = 0; first < batch->count; first = *run_ends++) {
        blend_run_rgba8(merge, mode, batch, first, *run_ends - first);
    }
    return true;
}

// Stored in a byte, a NaN looks like an honest 0.
static void mark_not_numbers(const PtDraw *state, PtTarget target, const PtFragmentBatch *batch,
                             int output) {
    unsigned written =
        (target.format == PT_R8 ? PT_RED : PT_ALL_CHANNELS) & ~state->locked_channels;
    for (int i = 0; i < batch->count; i++) {
        uint8_t *mark = &target.not_numbers[pt_target_index(&target, batch->pixel[i])];
        unsigned found = 0;
        for (int channel = 0; channel < 4; channel++) {
            found |= (unsigned)(isnan(batch->color[output][channel][i]) != 0) << channel;
        }
        if (!batch->discarded[i]) {
            *mark = (uint8_t)((state->blend ? *mark : *mark & ~written) | (found & written));
        }
    }
}

PT_CLONES void pt_merge_colors(const PtCpuDraw *draw, const PtFragmentBatch *batch,
                               const int *run_ends) {
    const PtDraw *state = draw->draw;
    const PtNudge *nudge = &draw->pass->nudge;
    bool is_nudged = nudge->rounding != 0 || nudge->store_rounding != 0;
    bool replaces =
        !is_nudged && !state->blend && !state->locked_channels && !state->shader->discards;
    for (int output = 0; output < draw->pass->pass->color_count; output++) {
        Merge merge = {draw->pass->color[output], output,    state->blend,
                       state->locked_channels,    is_nudged, nudge->rounding,
                       nudge->store_rounding};
        if (merge.target.not_numbers) {
            mark_not_numbers(state, merge.target, batch, output);
        }
        if (replaces && merge.target.format == PT_RGBA8) {
            replace_rgba8(merge.target, batch, output);
        } else if (!try_runs(merge, batch, run_ends, PT_BLEND_ALPHA) &&
                   !try_runs(merge, batch, run_ends, PT_BLEND_ADD) &&
                   !try_merge(merge, batch, PT_RGBA32F, PT_BLEND_NONE) &&
                   !try_merge(merge, batch, PT_RGBA32F, PT_BLEND_ADD)) {
            merge_each(merge, batch);
        }
    }
}
