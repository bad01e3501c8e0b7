// PT_LANES numbers side by side, for the loops that a compiler would not vectorize by itself.
#ifndef PT_TILED_LANES_H
#define PT_TILED_LANES_H

#include "ref_cpu/twin/batch.h"

#include <string.h>
#ifdef __SSE__
#include <xmmintrin.h>
#elif defined(__wasm__)
#include <wasm_simd128.h>
#endif

// The compiler's portable vectors: operators work on all lanes, and comparisons give -1 or 0.
typedef int32_t Ints __attribute__((vector_size(PT_LANES * sizeof(int32_t))));
typedef float Floats __attribute__((vector_size(PT_LANES * sizeof(float))));

#ifdef __wasm__
static const Ints LANE = {0, 1, 2, 3};
#else
static const Ints LANE = {0, 1, 2, 3, 4, 5, 6, 7};
#endif

// A bit for each lane. x86 and WebAssembly have an instruction for that.
PT_INLINE unsigned bits_of(const Ints *mask) {
#ifdef __SSE__
    __m128 halves[2];
    memcpy(halves, mask, sizeof halves);
    return (unsigned)(_mm_movemask_ps(halves[0]) | _mm_movemask_ps(halves[1]) << 4);
#elif defined(__wasm__)
    return wasm_i32x4_bitmask((v128_t)*mask);
#else
    Ints flags = *mask & (1 << LANE);
    uint64_t pairs[4];
    memcpy(pairs, &flags, sizeof pairs);
    uint64_t folded = (pairs[0] | pairs[2]) | (pairs[1] | pairs[3]);
    return (unsigned)(folded | folded >> 32);
#endif
}

#endif
