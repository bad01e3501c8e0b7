// The per-fragment operations for any target: each sample of a pixel is tested and blended by
// itself.
#include "common/maths/random.h"
#include "ref_cpu/general/general.h"
#include "ref_cpu/pipeline/blend.h"

// OpenGL leaves the places open. These are the patterns that Direct3D and Vulkan fix.
vec2 pt_sample_position(const PtCpuPass *pass, int sample) {
    static const vec2 SIXTEENTHS[] = {{8, 8},  {12, 12}, {4, 4}, {6, 2},   {14, 6},
                                      {2, 10}, {10, 14}, {9, 5}, {7, 11},  {13, 9},
                                      {5, 3},  {3, 13},  {1, 7}, {11, 15}, {15, 1}};
    int count = pass->pass->sample_count;
    const vec2 *measured = count > 1 ? pass->perturbation.sample_positions : NULL;
    return measured ? measured[sample] : scale(SIXTEENTHS[count - 1 + sample], 1.0f / 16);
}

unsigned pt_alpha_coverage(const PtCpuPass *pass, float alpha) {
    int count = pass->pass->sample_count;
    int covered = (int)rintf(
        clamp(clamp(alpha, 0, 1) * (float)count + pass->perturbation.coverage, 0, (float)count));
    return count == 1 || alpha >= 1 ? ~0u : alpha > 0 ? (1u << covered) - 1 : 0;
}

static int index_of(const PtTarget *target, const PtPiece *piece, int x, int y, int sample) {
    int slice = piece->layer * piece->triangle.draw->pass->pass->sample_count + sample;
    return slice * target->slice_pitch + pt_target_index(target, x, y);
}

static float depth_of(const PtPiece *piece, int x, int y, int sample, const float *written) {
    const PtCpuDraw *draw = piece->triangle.draw;
    const PtDepthTest *state = &draw->call->state.depth;
    vec2 place = add(vec2(x, y), draw->call->state.extra.uses_centres
                                     ? vec2(0.5f)
                                     : pt_sample_position(draw->pass, sample));
    float depth =
        written ? clamp(*written, 0, 1)
                : pt_depth_at(&piece->triangle.planes, sub(place, piece->triangle.planes.origin));
    float values[4] = {
        state->clamps ? clamp(depth, min(state->near, state->far), max(state->near, state->far))
                      : depth};
    if (!pt_is_fast_format(draw->pass->depth.format)) {
        pt_texel_round(pt_format_info(draw->pass->depth.format), values);
    }
    return values[0];
}

// A test that lets equal depths pass counts on OpenGL's promise that the same triangle gets the
// same depth twice (appendix A.3). No driver is free to break such a tie, so no perturbation does.
//
// Where the stored depth is the driver's, ours for the same triangle is only close to it. So a few
// roundings' difference is taken for a tie, and reruns try both more and less.
static bool passes_depth(const PtCpuDraw *draw, float depth, float stored) {
    PtCompare test = draw->call->state.depth.test;
    float offset = draw->pass->perturbation.depth;
    if (draw->pass->pass->has_drivers_depth) {
        float reach = offset == 0                                ? 0x1p-21f
                      : test == PT_EQUAL || test == PT_NOT_EQUAL ? offset
                                                                 : -1;
        return pt_passes(test, fabsf(depth - stored) <= reach ? stored : depth + offset, stored);
    }
    return pt_passes(test, depth == stored && test & PT_EQUAL ? depth : depth + offset, stored);
}

unsigned pt_test_samples(const PtPiece *piece, int x, int y, unsigned coverage,
                         const float *written, PtOutcome *outcome) {
    const PtCpuDraw *draw = piece->triangle.draw;
    const PtTarget *target = &draw->pass->depth;
    const PtPipelineState *state = &draw->call->state;
    for (unsigned left = target->words ? coverage : 0; left; left &= left - 1) {
        int sample = __builtin_ctz(left);
        int index = index_of(target, piece, x, y, sample);
        float depth = depth_of(piece, x, y, sample, written);
        bool passes = passes_depth(draw, depth, pt_word_to_float(target->words[index]));
        *outcome = pt_update_depth_stencil(
            draw, piece->triangle.front_facing ? &state->stencil : &state->back_stencil, index,
            depth, passes);
        coverage ^= (unsigned)(*outcome != PT_PASSED) << sample;
    }
    *outcome = coverage ? PT_PASSED : *outcome;
    return coverage;
}

// Whether the result has a share of the stored colour, so that roundings can pile up. A blend that
// only picks one of the two is rounded once, as any fragment is, and the tolerance has room for
// that.
static bool mixes(const PtBlendState *blend, vec4 incoming) {
    bool is_opaque = blend->color.destination == PT_ONE_MINUS_SOURCE_ALPHA && incoming.w >= 1;
    return blend->enabled && blend->color.op != PT_OP_MIN && blend->color.op != PT_OP_MAX &&
           !is_opaque;
}

static vec4 map_color(float (*function)(float), vec4 color) {
    return vec4(function(color.x), function(color.y), function(color.z), color.w);
}

static vec4 color_of(const float channels[4][PT_BATCH_ROOM], int lane) {
    return vec4(channels[0][lane], channels[1][lane], channels[2][lane], channels[3][lane]);
}

static vec4 blend(const PtCpuDraw *draw, const PtFormatInfo *format, bool is_enabled, vec4 source,
                  vec4 second, vec4 stored) {
    const PtPerturbation *perturbation = &draw->pass->perturbation;
    PtBlendState state = draw->call->state.blend;
    state.enabled = is_enabled;
    if (format->encoding <= PT_SNORM) {
        float low = format->encoding == PT_SNORM ? -1 : 0;
        source = clamp(source, low, 1);
        second = clamp(second, low, 1);
        state.constant = clamp(state.constant, low, 1);
    }
    bool is_srgb = format->encoding == PT_SRGB && !draw->call->state.extra.skips_srgb;
    vec4 mixed =
        pt_blend_two(state, source, second,
                     is_srgb && state.enabled ? map_color(pt_srgb_to_linear, stored) : stored);
    mixed = is_srgb ? map_color(pt_linear_to_srgb, clamp(mixed, 0, 1)) : mixed;
    float rounding = perturbation->blend_rounding != 0 && mixes(&state, source)
                         ? perturbation->blend_rounding
                         : perturbation->store_rounding;
    return format->is_8_bit && rounding != 0 ? add(mixed, vec4(rounding / 255)) : mixed;
}

// What a rerun keeps beside the targets. A fragment that hides those before it takes their place.
static void keep_evidence(const PtPiece *piece, const PtFragmentBatch *batch, int lane,
                          unsigned coverage, PtOutcome outcome) {
    const PtCpuDraw *draw = piece->triangle.draw;
    const PtCpuPass *pass = draw->pass;
    const PtPipelineState *state = &draw->call->state;
    PtRect region = pass->pass->region;
    int pixel = (pt_pixel_y(batch->pixel[lane]) - region.y) * region.width +
                pt_pixel_x(batch->pixel[lane]) - region.x;
    bool hides = coverage == (1u << pass->pass->sample_count) - 1 && !state->blend.enabled &&
                 state->color_mask == PT_ALL_CHANNELS && pass->pass->layer_count == 1;
    if (pass->paths && coverage) {
        pass->paths[pixel] =
            pt_hash(hides ? 0 : pass->paths[pixel]) + piece->path + batch->path[lane] + coverage;
    }
    // Whether a fragment exists at all may be what is undefined.
    bool counts = coverage || outcome >= PT_DISCARDED ||
                  draw->call->program.interface.reflected->writes_depth;
    if (pass->tracking && counts &&
        (hides || batch->undefined[lane] > pass->tracking->pixels[pixel].origin)) {
        pass->tracking->pixels[pixel] = (PtFault){batch->undefined[lane], draw->number};
    }
    if (pass->watched && coverage && (hides || !isnan(batch->watched[0][lane]))) {
        pass->watched[pixel] =
            isnan(batch->watched[0][lane]) ? vec4(NAN) : color_of(batch->watched, lane);
    }
}

void pt_write_samples(const PtPiece *piece, const PtFragmentBatch *batch, int lane,
                      unsigned coverage, PtOutcome outcome) {
    const PtCpuDraw *draw = piece->triangle.draw;
    const PtPipelineState *state = &draw->call->state;
    int x = pt_pixel_x(batch->pixel[lane]);
    int y = pt_pixel_y(batch->pixel[lane]);
    keep_evidence(piece, batch, lane, coverage, outcome);
    for (int output = 0; output < draw->pass->pass->color_count; output++) {
        const PtTarget *target = &draw->pass->color[output];
        const PtFormatInfo *format = pt_format_info(target->format);
        vec4 color = color_of(batch->color[output + state->extra.skipped_outputs[output]], lane);
        unsigned mask = pt_color_mask(state, output);
        bool blends = state->blend.enabled && !state->extra.is_unblended[output];
        bool is_usual = coverage == 1 && !blends && mask == PT_ALL_CHANNELS;
        if (is_usual && target->format == PT_RGBA8 && !target->nan_marks) {
            target->words[index_of(target, piece, x, y, 0)] = pt_pack_rgba8(color);
            continue;
        }
        for (unsigned left = coverage; left; left &= left - 1) {
            int index = index_of(target, piece, x, y, __builtin_ctz(left));
            vec4 stored = pt_target_load(target, index);
            vec4 mixed = format->is_integer ? color
                                            : blend(draw, format, blends, color,
                                                    color_of(batch->color[1], lane), stored);
            pt_target_store_any(target, index, pt_mask_channels(mask, mixed, stored));
            if (target->nan_marks) {
                pt_mark_nans(target, index, mask, blends, color);
            }
        }
    }
}
