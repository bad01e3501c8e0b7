// A texture unit, as a shader on the CPU has it: a texture's memory, and how to sample it.
#ifndef PT_TWIN_TEXTURE_UNIT_H
#define PT_TWIN_TEXTURE_UNIT_H

#include "common/maths/glsl.h"
#include <stdint.h>

// Textures are stored as words: RGBA8 as one, R8, R32F and depth as a float, any other as four.
typedef union PtWord {
    float number;
    uint32_t bytes;
} PtWord;

typedef enum PtTextureDefect { PT_NO_DEFECT, PT_FEEDBACK_LOOP, PT_INCOMPLETE } PtTextureDefect;

// The flags are each 0 or 1.
typedef struct PtTextureUnit {
    const uint32_t *words;
    int width, height, last_layer, last_level;
    int row_pitch, layer_pitch; // in texels
    int is_rgba8, is_rgba32f;
    int is_nearest, repeats;

    // pt_bind() sets these where the compiler can see them as constants.
    int is_wide;          // the loop is vectorized, and samples with sample_wide.h
    int has_one_level;    // it reads level 0 alone
    uint32_t *needs_more; // its top bit is set by a sample that needs more. May be NULL

    const struct PtSampling *sampling; // what any other loop calls
    int slot, is_8_bit;

    // If it is not plain, the members above do not tell all, and only the general sampler can read
    // it, but for the usual shadow map and cube map, which vectorized loops can read too.
    const struct PtTextureBinding *binding;
    int is_plain, is_usual_shadow_map, is_usual_cube_map;
    PtTextureDefect defect;
} PtTextureUnit;

// The unit goes by value. If a shader's loop gave its address away, it could not stay in registers.
typedef struct PtSampling {
    // `is_implicit` tells that the level came from derivatives.
    PtVec4 (*filter)(PtTextureUnit unit, vec2 uv, int layer, float lod, int is_implicit);
    PtVec4 (*fetch)(PtTextureUnit unit, int x, int y, int layer, int level);

    // A cube map or a shadow sampler is never plain, so only the general sampler has these.
    PtVec4 (*filter_cube)(PtTextureUnit unit, vec3 way, float lod, int is_implicit);
    float (*compare)(PtTextureUnit unit, vec3 point, int right, int up);
} PtSampling;

// The two texels along one axis that a coordinate falls between, and the second one's share.
typedef struct PtTaps {
    int first, second;
    float weight;
} PtTaps;

// `size >> times`. WebAssembly cannot shift each lane by a count of its own, but it can multiply.
PT_INLINE int pt_halved(int size, int times) {
#ifdef __wasm__
    if (!__builtin_constant_p(times)) {
        return (int)((float)size * (PtWord){.bytes = (uint32_t)(127 - times) << 23}.number);
    }
#endif
    return size >> times;
}

// All levels of a texture have the same row pitch and lie one above another. Level n starts at
// this row, which leaves room for the levels before it however their heights round.
PT_INLINE int pt_first_row_of_level(int height, int level) {
    return 2 * height - pt_halved(2 * height, level) + level;
}

#endif
