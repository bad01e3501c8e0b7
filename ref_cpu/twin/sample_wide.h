// Sampling for vectorized shaders. It gives the bits of ref_cpu/pipeline/sample.c, which is the one
// to read first.
//
// It is all inline because it becomes part of each shader's loop, and has to vectorize with it.
// For the same reason it never branches on a texture's format, filter or wrap: those are numbers
// that are 0 or 1, and enter the arithmetic.
#ifndef PT_TWIN_SAMPLE_WIDE_H
#define PT_TWIN_SAMPLE_WIDE_H

#include "ref_cpu/twin/texture_unit.h"

// `choice ? a : b` for a choice of 0 or 1, in a form that no compiler turns into a branch.
PT_INLINE float pt_choose(int choice, float a, float b) {
    uint32_t mask = 0u - (uint32_t)choice;
    PtWord first = {.number = a};
    PtWord second = {.number = b};
    return (PtWord){.bytes = (first.bytes & mask) | (second.bytes & ~mask)}.number;
}

// Notes a sample for which the quick loop will not do, because `room` is negative. It goes by the
// sign bit, as a comparison of uniforms would keep the loop from vectorizing.
PT_INLINE void pt_note_needing_more(const PtTextureUnit *unit, float room, uint32_t mask) {
    if (unit->needs_more) {
        *unit->needs_more |= (PtWord){.number = room}.bytes & mask;
    }
}

// The same, but only if the texture has mipmaps.
PT_INLINE void pt_note_minifying(const PtTextureUnit *unit, float room) {
    pt_note_needing_more(unit, room, 0u - (uint32_t)unit->last_level);
}

// WebAssembly has no gather, so there an address is summed as a number, for all lanes at once.
PT_INLINE uint32_t pt_gather(const uint32_t *words, unsigned index) {
#ifdef __wasm__
    return *(const uint32_t *)((uintptr_t)words + sizeof *words * index);
#else
    return words[index];
#endif
}

// One channel of a texel: 0 to 255 for RGBA8, and the value itself otherwise.
PT_INLINE float pt_wide_fetch_channel(const PtTextureUnit *unit, int texel, int channel) {
    // All channels have one index, which is then taken out of its vector only once.
    const uint32_t *words = unit->words + channel * unit->is_rgba32f;
    PtWord word = {.bytes = pt_gather(words, (unsigned)texel << 2 * unit->is_rgba32f)};
    return pt_choose(unit->is_rgba8, (float)(int)(word.bytes >> 8 * channel & 255), word.number);
}

PT_INLINE vec4 pt_wide_fetch(const PtTextureUnit *unit, int x, int y, int layer, int level) {
    int row = pt_first_row_of_level(unit->height, level) + y;
    int texel = layer * unit->layer_pitch + row * unit->row_pitch + x;
    return vec4(pt_wide_fetch_channel(unit, texel, 0), pt_wide_fetch_channel(unit, texel, 1),
                pt_wide_fetch_channel(unit, texel, 2), pt_wide_fetch_channel(unit, texel, 3));
}

// Turns fetched or filtered channels into what a shader sees. One channel reads as (r, 0, 0, 1).
PT_INLINE vec4 pt_wide_texel_value(const PtTextureUnit *unit, vec4 channels) {
    vec4 value = scale(channels, pt_choose(unit->is_rgba8, 1.0f / 255, 1));
    int has_four = unit->is_rgba8 | unit->is_rgba32f;
    return vec4(value.x, pt_choose(has_four, value.y, 0), pt_choose(has_four, value.z, 0),
                pt_choose(has_four, value.w, 1));
}

PT_INLINE PtTaps pt_wide_taps(const PtTextureUnit *unit, float coordinate, int size) {
    float wrapped = clamp(coordinate - pt_choose(unit->repeats, floorf(coordinate), 0), 0, 1);
    float position = wrapped * (float)size - pt_choose(unit->is_nearest, 0, 0.5f);
    float below = floorf(position);
    int first = (int)below;
    int second = first + 1 - unit->is_nearest;

    // A tap can now be one texel outside. It steps back in, or across to the far side.
    int last = size - 1;
    int step_inside = 1 + last * unit->repeats;
    return (PtTaps){
        .first = min(first + (-(first < 0) & step_inside), last),
        .second = max(second - (-(second > last) & step_inside), 0),
        .weight = pt_choose(unit->is_nearest, 0, position - below),
    };
}

// Nearest filtering is the case where both weights are 0.
PT_INLINE vec4 pt_wide_filter_level(const PtTextureUnit *unit, vec2 uv, int layer, int level) {
    PtTaps x = pt_wide_taps(unit, uv.x, max(pt_halved(unit->width, level), 1));
    PtTaps y = pt_wide_taps(unit, uv.y, max(pt_halved(unit->height, level), 1));
    vec4 lower = mix(pt_wide_fetch(unit, x.first, y.first, layer, level),
                     pt_wide_fetch(unit, x.second, y.first, layer, level), x.weight);
    vec4 upper = mix(pt_wide_fetch(unit, x.first, y.second, layer, level),
                     pt_wide_fetch(unit, x.second, y.second, layer, level), x.weight);
    return mix(lower, upper, y.weight);
}

PT_INLINE vec4 pt_wide_filter(const PtTextureUnit *unit, vec2 uv, int layer, float lod) {
    // textureLod(t, uv, 0) is the common case, and the compiler can tell it at no cost.
    if (unit->has_one_level || (__builtin_constant_p(lod) && lod == 0)) {
        return pt_wide_texel_value(unit, pt_wide_filter_level(unit, uv, layer, 0));
    }
    float clamped = clamp(lod, 0, (float)unit->last_level);
    int level = (int)clamped;
    vec4 finer = pt_wide_filter_level(unit, uv, layer, level);
    vec4 coarser = pt_wide_filter_level(unit, uv, layer, min(level + 1, unit->last_level));
    return pt_wide_texel_value(unit, mix(finer, coarser, clamped - (float)level));
}

// 1 if `depth` is no further than what a shadow map holds at a texel, or at the nearest to it.
PT_INLINE float pt_wide_compare_texel(const PtTextureUnit *unit, int x, int y, float depth) {
    int texel = clamp(y, 0, unit->height - 1) * unit->row_pitch + clamp(x, 0, unit->width - 1);
    return pt_choose(depth <= (PtWord){.bytes = pt_gather(unit->words, (unsigned)texel)}.number, 1,
                     0);
}

// A shadow sampler compares point.z with four texels, and filters the answers. Where a shader
// calls this with several offsets, the compiler fetches the texels that they share only once.
PT_INLINE float pt_wide_compare(const PtTextureUnit *unit, vec3 point, int right, int up) {
    vec2 position =
        sub(mul(clamp(xy(point), -64, 65), vec2(unit->width, unit->height)), vec2(0.5f));
    vec2 below = vec2(floorf(position.x), floorf(position.y));
    vec2 weight = sub(position, below);
    int x = (int)below.x + right, y = (int)below.y + up;
    float lower = mix(pt_wide_compare_texel(unit, x, y, point.z),
                      pt_wide_compare_texel(unit, x + 1, y, point.z), weight.x);
    float upper = mix(pt_wide_compare_texel(unit, x, y + 1, point.z),
                      pt_wide_compare_texel(unit, x + 1, y + 1, point.z), weight.x);
    return mix(lower, upper, weight.y);
}

#endif
