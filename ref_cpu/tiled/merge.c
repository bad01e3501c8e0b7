// The output merger for a batch: pipeline/merge.c, with faster loops for the usual cases.
#include "ref_cpu/pipeline/blend.h"
#include "ref_cpu/tiled/tiled.h"

PT_INLINE int index_of(const PtTarget *target, int pixel) {
    return pt_target_index(target, pt_pixel_x(pixel), pt_pixel_y(pixel));
}

PT_INLINE vec4 color_of(const PtFragmentBatch *batch, int output, int i) {
    return vec4(batch->color[output][0][i], batch->color[output][1][i], batch->color[output][2][i],
                batch->color[output][3][i]);
}

// What is done to one target, and to which of the batch's outputs.
typedef struct {
    PtTarget target;
    int output;
    PtBlendState blend;
    int preset; // see pt_find_blend_preset()
    unsigned color_mask;
} Merge;

// Merging in full. It goes one at a time, because two fragments may be for the same pixel.
PT_INLINE void merge_each(Merge merge, const PtFragmentBatch *batch) {
    bool clamps = merge.target.format == PT_R8 || merge.target.format == PT_RGBA8;
    for (int i = 0, count = batch->count; i < count; i++) {
        if (batch->discarded[i]) {
            continue;
        }
        int index = index_of(&merge.target, batch->pixel[i]);
        vec4 incoming = color_of(batch, merge.output, i);
        vec4 stored = pt_target_load(&merge.target, index);
        vec4 mixed = pt_blend(merge.blend, clamps ? clamp(incoming, 0, 1) : incoming, stored);
        pt_target_store(&merge.target, index, pt_mask_channels(merge.color_mask, mixed, stored));
    }
}

// The same loop, compiled for a format and a blend that are constants, and so without its branches.
PT_INLINE bool try_merge(Merge merge, const PtFragmentBatch *batch, PtFormat format, PtBlend mode) {
    if (merge.target.format != format || merge.preset != (int)mode ||
        merge.color_mask != PT_ALL_CHANNELS) {
        return false;
    }
    Merge known = {merge.target, merge.output, pt_blend_preset(mode),
                   .color_mask = PT_ALL_CHANNELS};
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
        indices[i] = index_of(&target, batch->pixel[i]);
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
        kept |= (~merge.color_mask >> channel & 1) * 255u << 8 * channel;
    }
    for (int i = 0; i < pt_whole_lanes(count); i++) {
        indices[i] = index_of(&merge.target, batch->pixel[first + i]);
        words[i] = 0;
    }
    for (int i = 0; i < count; i++) {
        words[i] = merge.target.words[indices[i]];
    }
    for (int i = 0; i < pt_whole_lanes(count); i++) {
        vec4 incoming = clamp(color_of(batch, merge.output, first + i), 0, 1);
        uint32_t mixed =
            pt_pack_rgba8(pt_blend(pt_blend_preset(mode), incoming, pt_unpack_rgba8(words[i])));
        uint32_t unchanged = kept | -(uint32_t)(batch->discarded[first + i] != 0);
        words[i] = (words[i] & unchanged) | (mixed & ~unchanged);
    }
    for (int i = 0; i < count; i++) {
        merge.target.words[indices[i]] = words[i];
    }
}

PT_INLINE bool try_runs(Merge merge, const PtFragmentBatch *batch, const int *run_ends,
                        PtBlend mode) {
    if (!run_ends || merge.target.format != PT_RGBA8 || merge.preset != (int)mode) {
        return false;
    }
    for (int first = 0; first < batch->count; first = *run_ends++) {
        blend_run_rgba8(merge, mode, batch, first, *run_ends - first);
    }
    return true;
}

PT_CLONES void pt_merge_colors(const PtCpuDraw *draw, const PtFragmentBatch *batch,
                               const int *run_ends) {
    const PtPipelineState *state = &draw->call->state;
    bool replaces = !state->blend.enabled && state->color_mask == PT_ALL_CHANNELS &&
                    !draw->call->program.interface.discards;
    for (int output = 0; output < draw->pass->pass->color_count; output++) {
        Merge merge = {.target = draw->pass->color[output],
                       .output = output,
                       .blend = state->blend,
                       .preset = pt_find_blend_preset(&state->blend),
                       .color_mask = state->color_mask};
        for (int i = 0; merge.target.nan_marks && i < batch->count; i++) {
            vec4 color = color_of(batch, output, i);
            int index = index_of(&merge.target, batch->pixel[i]);
            if (!batch->discarded[i] &&
                (merge.target.nan_marks[index] || isnan(color.x + color.y + color.z + color.w))) {
                pt_mark_nans(&merge.target, index, state->color_mask, state->blend.enabled, color);
            }
        }
        if (replaces && merge.target.format == PT_RGBA8) {
            replace_rgba8(merge.target, batch, output);
        } else if (!try_runs(merge, batch, run_ends, PT_BLEND_ALPHA) &&
                   !try_runs(merge, batch, run_ends, PT_BLEND_ADD) &&
                   !try_merge(merge, batch, PT_RGBA32F, PT_BLEND_NONE) &&
                   !try_merge(merge, batch, PT_RGBA32F, PT_BLEND_ADD) &&
                   !try_merge(merge, batch, PT_RGBA32F, PT_BLEND_ALPHA)) {
            merge_each(merge, batch);
        }
    }
}
