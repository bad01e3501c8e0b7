// The interpreter's instruction set. Every value is one 32-bit word in each lane: a float, an
// integer, or a truth value, which is all ones or all zeros.
#ifndef PT_INTERPRETER_OPS_H
#define PT_INTERPRETER_OPS_H

#include <stdint.h>

typedef union PtScalar {
    float f;
    int32_t i;
    uint32_t u;
} PtScalar;

// How far a driver's result may be from ours: see noise.c.
typedef enum PtAccuracy {
    PT_NOT_A_FLOAT,
    PT_EXACT,
    PT_ROUNDED,     // it may be fused or reordered with its neighbours
    PT_APPROXIMATE, // good to a few units in the last place
    PT_EXPONENTIAL,
    PT_TRIGONOMETRIC,
} PtAccuracy;

// The instructions that are functions of their operands, a to d:
// X(name, operand count, accuracy, the result's member, its value).
// clang-format off
#define PT_PURE_OPS(X)                                                                  \
    X(MOVE,     1, NOT_A_FLOAT,   u, a.u)                                               \
    X(SELECT,   3, NOT_A_FLOAT,   u, (a.u & b.u) | (~a.u & c.u))                        \
    X(ADD,      2, ROUNDED,       f, a.f + b.f)                                         \
    X(SUB,      2, ROUNDED,       f, a.f - b.f)                                         \
    X(MUL,      2, ROUNDED,       f, a.f * b.f)                                         \
    X(MUL_ADD,  3, ROUNDED,       f, a.f * b.f + c.f)                                   \
    X(MUL_SUB,  3, ROUNDED,       f, a.f * b.f - c.f)                                   \
    X(SUB_MUL,  3, ROUNDED,       f, c.f - a.f * b.f)                                   \
    X(DOT2,     4, ROUNDED,       f, a.f * b.f + c.f * d.f)                             \
    X(DIV,      2, APPROXIMATE,   f, a.f / b.f)                                         \
    X(SQRT,     1, APPROXIMATE,   f, sqrtf(a.f))                                        \
    X(EXP2,     1, EXPONENTIAL,   f, pt_exp2_1(a.f))                                    \
    X(LOG2,     1, EXPONENTIAL,   f, pt_log2_1(a.f))                                    \
    X(SIN,      1, TRIGONOMETRIC, f, pt_sin1(a.f))                                      \
    X(COS,      1, TRIGONOMETRIC, f, pt_cos1(a.f))                                      \
    X(ATAN2,    2, TRIGONOMETRIC, f, pt_atan_of_point1(a.f, b.f))                       \
    X(NEGATE,   1, EXACT,         f, -a.f)                                              \
    X(ABS,      1, EXACT,         f, fabsf(a.f))                                        \
    X(FLOOR,    1, EXACT,         f, floorf(a.f))                                       \
    X(CEIL,     1, EXACT,         f, ceilf(a.f))                                        \
    X(TRUNC,    1, EXACT,         f, truncf(a.f))                                       \
    X(ROUND,    1, EXACT,         f, rintf(a.f))                                        \
    X(MIN,      2, EXACT,         f, a.f < b.f ? a.f : b.f)                             \
    X(MAX,      2, EXACT,         f, a.f > b.f ? a.f : b.f)                             \
    X(CLAMP,    3, EXACT,         f, pt_clamp1(a.f, b.f, c.f))                          \
    X(LESS,     2, NOT_A_FLOAT,   i, -(a.f < b.f))                                      \
    X(AT_MOST,  2, NOT_A_FLOAT,   i, -(a.f <= b.f))                                     \
    X(EQUAL,    2, NOT_A_FLOAT,   i, -(a.f == b.f))                                     \
    X(IS_NAN,   1, NOT_A_FLOAT,   i, -((a.u & 0x7FFFFFFF) > 0x7F800000))                \
    X(TO_INT,   1, NOT_A_FLOAT,   i, pt_float_to_int(a.f))                              \
    X(TO_UINT,  1, NOT_A_FLOAT,   u, pt_float_to_uint(a.f))                             \
    X(OF_INT,   1, EXACT,         f, (float)a.i)                                        \
    X(OF_UINT,  1, EXACT,         f, (float)a.u)                                        \
    X(IADD,     2, NOT_A_FLOAT,   u, a.u + b.u)                                         \
    X(ISUB,     2, NOT_A_FLOAT,   u, a.u - b.u)                                         \
    X(IMUL,     2, NOT_A_FLOAT,   u, a.u * b.u)                                         \
    X(IDIV,     2, NOT_A_FLOAT,   i, pt_divide_ints(a.i, b.i))                          \
    X(UDIV,     2, NOT_A_FLOAT,   u, a.u / (b.u + (b.u == 0)))                          \
    X(IMIN,     2, NOT_A_FLOAT,   i, a.i < b.i ? a.i : b.i)                             \
    X(IMAX,     2, NOT_A_FLOAT,   i, a.i > b.i ? a.i : b.i)                             \
    X(UMIN,     2, NOT_A_FLOAT,   u, a.u < b.u ? a.u : b.u)                             \
    X(UMAX,     2, NOT_A_FLOAT,   u, a.u > b.u ? a.u : b.u)                             \
    X(ILESS,    2, NOT_A_FLOAT,   i, -(a.i < b.i))                                      \
    X(ULESS,    2, NOT_A_FLOAT,   i, -(a.u < b.u))                                      \
    X(IEQUAL,   2, NOT_A_FLOAT,   i, -(a.u == b.u))                                     \
    X(LEFT,     2, NOT_A_FLOAT,   u, a.u << (b.u & 31))                                 \
    X(RIGHT,    2, NOT_A_FLOAT,   u, a.u >> (b.u & 31))                                 \
    X(IRIGHT,   2, NOT_A_FLOAT,   i, a.i >> (b.u & 31))                                 \
    X(AND,      2, NOT_A_FLOAT,   u, a.u & b.u)                                         \
    X(OR,       2, NOT_A_FLOAT,   u, a.u | b.u)                                         \
    X(XOR,      2, NOT_A_FLOAT,   u, a.u ^ b.u)                                         \
    X(NOT,      1, NOT_A_FLOAT,   u, ~a.u)
// clang-format on

#define PT_OP_NAME(name, ...) PT_##name##_OP,

// Beside each of the others are its operands, and after a semicolon what its `immediate` is.
typedef enum PtOp {
    PT_PURE_OPS(PT_OP_NAME)

    // These have a result, and do nothing else.
    PT_CONSTANT_OP,    // ; the word
    PT_UNIFORM_OP,     // an offset; a word of the uniforms, which that is added to
    PT_TABLE_OP,       // an offset; the same in the code's table of constants
    PT_DEPTH_RANGE_OP, // ; 0 for near, 1 for far
    PT_TOP_ROW_OP,     // ; the number of the target's last row
    PT_INPUT_OP,       // ; where a row is in the batch, in words
    PT_DDX_OP,         // a value
    PT_DDY_OP,         // a value
    PT_SIZE_OP,        // a level; a slot * 4 + an axis. Axis 3 is the samples
    PT_ADDRESS_OP,     // x, y, layer, level; a slot
    PT_TEXEL_OP,       // an address; a slot * 4 + a channel
    PT_UNWRITTEN_OP,   // a value that is undefined, until it is read and gets a site
    PT_READ_OP,        // a variable's value
    PT_TAINT_OP,       // a value, where it becomes undefined, and up to two values to show

    // These also depend on what has run before them.
    PT_PHI_OP,      // a value that a loop changes: its first
    PT_LOAD_OP,     // an address in the lane's memory; one that is added to it
    PT_ARGUMENT_OP, // the argument before, and a value; its PtSampleArgument
    PT_SAMPLE_OP,   // the last argument, and the mask; a slot * 4 + a PtLodSource
    PT_SAMPLED_OP,  // the sample; a channel

    // These have no result.
    PT_CARRY_OP,  // a phi, and its value for the next time round
    PT_STORE_OP,  // an address, a value and a mask; as for a load
    PT_FORGET_OP, // how many words; the first address. They become unwritten
    PT_OUTPUT_OP, // a value and a mask; as for an input
    PT_EMIT_OP,   // a mask; 1 to end the primitive instead
    PT_DECIDE_OP, // a value that takes one of a few paths, and a mask; 1 if it must be defined
    PT_NOTE_OP,   // a value and a mask; its place in what the site names, or -1 - a fetch's slot
    PT_SKIP_OP,   // a mask. If no lane has it, go on after the matching join
    PT_JOIN_OP,   //
    PT_LOOP_OP,   //
    PT_LEAVE_OP,  // a mask. If no lane has it, go on after the matching repeat
    PT_REPEAT_OP, //
    PT_OP_COUNT,
} PtOp;

typedef enum PtLodSource { PT_LOD_IMPLICIT, PT_LOD_EXPLICIT, PT_LOD_GRADIENTS } PtLodSource;

typedef enum PtSampleArgument {
    PT_AT_COORDINATE, // three, and then a layer
    PT_AT_LAYER = PT_AT_COORDINATE + 3,
    PT_AT_LOD, // or the bias
    PT_AT_REFERENCE,
    PT_AT_OFFSET,                       // three
    PT_AT_GRADIENTS = PT_AT_OFFSET + 3, // three along x, and three along y
    PT_SAMPLE_ARGUMENTS = PT_AT_GRADIENTS + 6,
} PtSampleArgument;

typedef struct PtOpInfo {
    int operand_count;
    PtAccuracy accuracy;
} PtOpInfo;

// For the pure ones.
PtOpInfo pt_op_info(PtOp op);
PtScalar pt_evaluate(PtOp op, const PtScalar operands[4]);

#endif
