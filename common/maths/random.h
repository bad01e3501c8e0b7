// Random numbers made with integers alone, so that a seed means the same on every machine.
#ifndef PT_MATHS_RANDOM_H
#define PT_MATHS_RANDOM_H

#include "common/base/compiler.h"
#include <pixeltwin/core/base.h>

#include <math.h>
#include <stdint.h>

// One step of a 32-bit PCG generator (O'Neill, 2014), used as a hash.
PT_INLINE uint32_t pt_hash(uint32_t value) {
    uint32_t state = value * 747796405u + 2891336453u;
    uint32_t word = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
    return (word >> 22u) ^ word;
}

// The top 24 bits, which a float holds exactly, as a number in [0, 1).
PT_INLINE float pt_unit_float(uint32_t bits) {
    return (float)(int32_t)(bits >> 8u) / 16777216.0f;
}

typedef struct PtRandom {
    uint32_t seed;
    uint32_t drawn;
} PtRandom;

// The next number in [low, high). Call it once a statement: C does not fix the order in which a
// function's arguments are evaluated, and compilers do differ.
PT_INLINE float pt_random(PtRandom *random, float low, float high) {
    return low + (high - low) * pt_unit_float(pt_hash(pt_hash(random->seed) + random->drawn++));
}

// A unit vector. A sphere has as much area at one height as at any other, so all are as likely.
static inline PtVec3 pt_random_direction(PtRandom *random) {
    float y = pt_random(random, -1, 1);
    float angle = pt_random(random, 0, 6.2831853f);
    float girth = sqrtf(1 - y * y);
    PtVec3 direction = {girth * cosf(angle), y, girth * sinf(angle)};
    return direction;
}

#endif
