// Arithmetic as another driver might do it, for the verifier's reruns.
//
// GLSL 3.30 says little of precision: section 2.1.1 of OpenGL asks for about one part in 10^5.
// These are the tighter bounds of GLSL 4.10 (section 4.5.1) and, for the trigonometric functions
// that it leaves open, Vulkan's. An error depends only on the value, as it does in a driver, so a
// shader that works the same thing out twice gets the same result.
#include "common/maths/random.h"
#include "ref_cpu/interpreter/machine.h"
#include "ref_cpu/twin/maths.h"

#define UNIT 0x1p-23f // the most that a unit in the last place is, as a share of its float
#define SINE_ERROR 0x1p-11f
#define MEDIUMP_ERROR 0x1p-10f

// From -1 to 1.
PT_INLINE float random_share(uint32_t word, uint32_t seed) {
    return (float)(int32_t)pt_hash(word + seed) * 0x1p-31f;
}

// A double holds the product of two floats exactly.
PT_INLINE double exactly(PtOp op, double a, double b, double c, double d) {
    switch (op) {
    case PT_ADD_OP:
        return a + b;
    case PT_SUB_OP:
        return a - b;
    case PT_MUL_OP:
        return a * b;
    case PT_MUL_ADD_OP:
        return a * b + c;
    case PT_MUL_SUB_OP:
        return a * b - c;
    case PT_SUB_MUL_OP:
        return c - a * b;
    default:
        return a * b + c * d;
    }
}

// An exact result is exact in any order. Any other may have been rounded in other places, each time
// by a share of its largest term.
PT_INLINE void perturb_rounded(const PtMachine *m, const PtInstruction *instruction, PtOp op) {
    const PtPerturbation *perturbation = m->draw->perturbation;
    uint32_t seed = pt_hash(perturbation->noise);
    float size = perturbation->noise ? 2 * UNIT : 0;
    bool fuses = perturbation->fuses;
    for (int block = m->first; block < m->end; block++) {
        const uint32_t *in[4];
        for (int i = 0; i < 4; i++) {
            in[i] = pt_block_of(pt_operand(m, instruction, i), block);
        }
        uint32_t *out = m->registers + instruction->result + (ptrdiff_t)block * PT_BLOCK;
        PT_INDEPENDENT for (int k = 0; k < PT_BLOCK; k++) {
            float a = (PtScalar){.u = in[0][k]}.f;
            float b = (PtScalar){.u = in[1][k]}.f;
            float rounded = (PtScalar){.u = out[k]}.f;
            double exact =
                exactly(op, a, b, (PtScalar){.u = in[2][k]}.f, (PtScalar){.u = in[3][k]}.f);
            float largest = max(fabsf(rounded), op > PT_MUL_OP ? fabsf(a * b) : 0);
            float moved =
                (fuses ? (float)exact : rounded) + largest * size * random_share(out[k], seed);
            out[k] =
                (PtScalar){.f = ((exact != rounded) & (largest < 0x1p127f)) ? moved : rounded}.u;
        }
    }
}

// A driver's sine is a polynomial or a table, whose error changes smoothly. The first two seeds
// give the two extremes.
PT_INLINE float smooth_share(float x, uint32_t noise) {
    float wave = pt_sin1(x * (float)(2 + noise % 7) + (float)noise);
    return noise == 1 ? 1 : noise == 2 ? -1 : wave;
}

PT_INLINE void perturb_function(const PtMachine *m, const PtInstruction *instruction,
                                PtAccuracy accuracy) {
    uint32_t noise = m->draw->perturbation->noise;
    uint32_t seed = pt_hash(noise);
    bool is_division = instruction->op == PT_DIV_OP;
    bool is_logarithm = instruction->op == PT_LOG2_OP;
    for (int block = m->first; block < m->end; block++) {
        const uint32_t *arguments = pt_block_of(pt_operand(m, instruction, 0), block);
        const uint32_t *divisors = pt_block_of(pt_operand(m, instruction, 1), block);
        uint32_t *out = m->registers + instruction->result + (ptrdiff_t)block * PT_BLOCK;
        PT_INDEPENDENT for (int k = 0; k < PT_BLOCK; k++) {
            float x = (PtScalar){.u = arguments[k]}.f;
            float y = (PtScalar){.u = out[k]}.f;
            bool is_exact = is_division & ((divisors[k] & 0x7FFFFF) == 0);
            float error = accuracy == PT_APPROXIMATE ? (is_exact ? 0 : 2.5f * UNIT) * fabsf(y)
                          : accuracy == PT_EXPONENTIAL
                              ? (is_logarithm ? max(3 * UNIT * fabsf(y), 0x1p-21f)
                                              : (3 + 2 * fabsf(x)) * UNIT * y)
                              : SINE_ERROR;
            float share = accuracy == PT_TRIGONOMETRIC
                              ? smooth_share(instruction->op == PT_ATAN2_OP ? y : x, noise)
                              : random_share(out[k], seed);
            out[k] = (PtScalar){.f = fabsf(error) < 0x1p127f ? y + error * share : y}.u;
        }
    }
}

static void perturb_mediump(const PtMachine *m, const PtInstruction *instruction) {
    uint32_t seed = pt_hash(m->draw->perturbation->noise);
    for (int lane = m->first * PT_BLOCK; lane < m->end * PT_BLOCK; lane++) {
        uint32_t *word = &m->registers[instruction->result + (uint32_t)lane];
        bool fits_a_half = (*word & 0x1FFF) == 0;
        *word = (PtScalar){.f = (PtScalar){.u = *word}.f *
                                (1 + (fits_a_half ? 0 : MEDIUMP_ERROR) * random_share(*word, seed))}
                    .u;
    }
}

// The nearest float of 16 bits. Adding a large number pushes the bits that do not fit off the end.
static float nearest_half(float x) {
    float size = fabsf(x);
    float large = (PtScalar){.u = (PtScalar){.f = max(size, 0x1p-14f)}.u & 0x7F800000}.f * 0x1p13f;
    return isnan(x) ? x : copysignf(size < 65520 ? size + large - large : INFINITY, x);
}

// Phones really do work out mediump in 16 bits, and so does llvmpipe. That is far from random: a
// texture's coordinate moves in steps, and fract() comes out as exactly 0. So it is tried as it is.
static void redo_in_halves(const PtMachine *m, const PtInstruction *instruction) {
    const PtPerturbation *perturbation = m->draw->perturbation;
    PtOp op = instruction->op;
    PtOpInfo info = pt_op_info(op);
    bool splits = info.accuracy == PT_ROUNDED && op > PT_MUL_OP && !perturbation->fuses;
    float error = perturbation->noise && info.accuracy > PT_ROUNDED ? MEDIUMP_ERROR : 0;
    uint32_t seed = pt_hash(perturbation->noise);
    for (int lane = m->first * PT_BLOCK; lane < m->end * PT_BLOCK; lane++) {
        PtScalar in[4] = {0};
        for (int i = 0; i < info.operand_count; i++) {
            in[i].u = pt_block_of(pt_operand(m, instruction, i), lane / PT_BLOCK)[lane % PT_BLOCK];
            in[i].f = op == PT_OF_INT_OP || op == PT_OF_UINT_OP ? in[i].f : nearest_half(in[i].f);
        }
        for (int i = 0; splits && i + 1 < info.operand_count; i += 2) {
            in[i].f = nearest_half(in[i].f * in[i + 1].f);
            in[i + 1].f = 1;
        }
        PtScalar result = pt_evaluate(op, in);
        result.f = nearest_half(result.f * (1 + error * random_share(result.u, seed)));
        m->registers[instruction->result + (uint32_t)lane] = result.u;
    }
}

PT_CLONES void pt_perturb_result(PtMachine *m, const PtInstruction *instruction) {
    PtAccuracy accuracy =
        instruction->op < PT_CONSTANT_OP ? pt_op_info(instruction->op).accuracy : PT_NOT_A_FLOAT;
    bool is_noisy = m->draw->perturbation->noise != 0;
    if (m->draw->perturbation->halves && instruction->is_mediump && accuracy >= PT_EXACT) {
        redo_in_halves(m, instruction);
        return;
    }
#define ROUNDED(name)                                                                              \
    if (instruction->op == PT_##name##_OP) {                                                       \
        perturb_rounded(m, instruction, PT_##name##_OP);                                           \
    }
    // clang-format off
    ROUNDED(ADD) ROUNDED(SUB) ROUNDED(MUL) ROUNDED(MUL_ADD) ROUNDED(MUL_SUB) ROUNDED(SUB_MUL) ROUNDED(DOT2)
    if (is_noisy && accuracy == PT_TRIGONOMETRIC) {
        // clang-format on
        perturb_function(m, instruction, PT_TRIGONOMETRIC);
    }
    else if (is_noisy && accuracy > PT_ROUNDED) {
        perturb_function(m, instruction,
                         accuracy == PT_APPROXIMATE ? PT_APPROXIMATE : PT_EXPONENTIAL);
    }
    if (is_noisy && instruction->is_mediump && accuracy >= PT_ROUNDED) {
        perturb_mediump(m, instruction);
    }
}
