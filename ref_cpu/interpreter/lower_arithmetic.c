// GLSL's operators and conversions.
#include "ref_cpu/interpreter/lower.h"

#define UNSTABLE_ERROR (1.0f / 16) // of the step between whole numbers

// The instructions that are one of ours for each scalar, perhaps with the operands swapped or the
// result inverted.
static const struct {
    SpvOp spirv;
    PtOp op;
    const char *name;
    bool swaps, inverts;
} DIRECT[] = {
    // clang-format off
    {SpvOpFAdd, PT_ADD_OP, .name = "+"}, {SpvOpFSub, PT_SUB_OP, .name = "-"},
    {SpvOpFMul, PT_MUL_OP, .name = "*"}, {SpvOpFDiv, PT_DIV_OP, .name = "/"},
    {SpvOpVectorTimesScalar, PT_MUL_OP, .name = "*"}, {SpvOpMatrixTimesScalar, PT_MUL_OP, .name = "*"},
    {SpvOpFNegate, PT_NEGATE_OP, .name = "-"},
    {SpvOpIAdd, .op = PT_IADD_OP}, {SpvOpISub, .op = PT_ISUB_OP}, {SpvOpIMul, .op = PT_IMUL_OP},
    {SpvOpSNegate, PT_ISUB_OP, .swaps = true},
    {SpvOpBitwiseAnd, .op = PT_AND_OP}, {SpvOpLogicalAnd, .op = PT_AND_OP},
    {SpvOpBitwiseOr, .op = PT_OR_OP},   {SpvOpLogicalOr, .op = PT_OR_OP},
    {SpvOpBitwiseXor, .op = PT_XOR_OP}, {SpvOpLogicalNotEqual, .op = PT_XOR_OP},
    {SpvOpNot, .op = PT_NOT_OP},        {SpvOpLogicalNot, .op = PT_NOT_OP},
    {SpvOpLogicalEqual, .op = PT_IEQUAL_OP}, {SpvOpIEqual, .op = PT_IEQUAL_OP},
    {SpvOpINotEqual, PT_IEQUAL_OP, .inverts = true},
    {SpvOpSLessThan, .op = PT_ILESS_OP}, {SpvOpSGreaterThan, PT_ILESS_OP, .swaps = true},
    {SpvOpULessThan, .op = PT_ULESS_OP}, {SpvOpUGreaterThan, PT_ULESS_OP, .swaps = true},
    {SpvOpSGreaterThanEqual, PT_ILESS_OP, .inverts = true},
    {SpvOpUGreaterThanEqual, PT_ULESS_OP, .inverts = true},
    {SpvOpSLessThanEqual, PT_ILESS_OP, .swaps = true, .inverts = true},
    {SpvOpULessThanEqual, PT_ULESS_OP, .swaps = true, .inverts = true},
    {SpvOpFOrdEqual, .op = PT_EQUAL_OP}, {SpvOpIsNan, .op = PT_IS_NAN_OP},
    {SpvOpFOrdNotEqual, PT_EQUAL_OP, .inverts = true}, {SpvOpFUnordNotEqual, PT_EQUAL_OP, .inverts = true},
    {SpvOpFOrdLessThan, .op = PT_LESS_OP}, {SpvOpFOrdGreaterThan, PT_LESS_OP, .swaps = true},
    {SpvOpFOrdLessThanEqual, .op = PT_AT_MOST_OP}, {SpvOpFOrdGreaterThanEqual, PT_AT_MOST_OP, .swaps = true},
    {SpvOpConvertSToF, .op = PT_OF_INT_OP}, {SpvOpConvertUToF, .op = PT_OF_UINT_OP},
    // clang-format on
};

PtValue pt_dot(PtBuilder *b, const PtValue *x, const PtValue *y, int count) {
    PtValue sum = pt_op(b, MUL, x[0], y[0]);
    for (int i = 1; i < count; i++) {
        sum = pt_op(b, ADD, sum, pt_op(b, MUL, x[i], y[i]));
    }
    return sum;
}

PtValue pt_round_by(PtLowering *l, PtOp op, PtValue x, const char *name) {
    if (l->builder.nodes[x].sine_error >= UNSTABLE_ERROR) {
        x = pt_taint(l, x, PT_TRUE,
                     (PtSite){.kind = PT_FINDING_UNSTABLE,
                              .name = name,
                              .rule = "takes %s, which is a sine so magnified that each driver "
                                      "will get another result",
                              .shown = 1},
                     x, 0);
    }
    PtValue whole = pt_emit(&l->builder, (PtNode){op, .operands = {x}});
    pt_decide(l, whole, false);
    return whole;
}

static PtValue divide_integers(PtLowering *l, SpvOp op, PtValue x, PtValue y) {
    PtBuilder *b = &l->builder;
    bool is_signed = op == SpvOpSDiv || op == SpvOpSMod || op == SpvOpSRem;
    bool is_quotient = op == SpvOpSDiv || op == SpvOpUDiv;
    PtValue is_bad = pt_op(b, IEQUAL, y, 0);
    if (is_signed && !is_quotient) {
        is_bad = pt_op(b, OR, is_bad, pt_op(b, ILESS, pt_op(b, OR, x, y), 0));
    }
    PtSite site = {.kind = PT_FINDING_DOMAIN,
                   .name = is_quotient ? "/" : "%",
                   .shown = 2,
                   .scalar = is_signed ? PT_SCALAR_INT : PT_SCALAR_UINT,
                   .rule = is_signed && !is_quotient
                               ? "takes %s and %s, but neither may be negative, nor the second 0"
                               : "divides %s by %s"};
    x = pt_taint(l, x, is_bad, site, x, y);
    PtValue quotient = is_signed ? pt_op(b, IDIV, x, y) : pt_op(b, UDIV, x, y);
    return is_quotient ? quotient : pt_op(b, ISUB, x, pt_op(b, IMUL, quotient, y));
}

static PtValue shift(PtLowering *l, PtOp op, PtValue x, PtValue bits) {
    PtBuilder *b = &l->builder;
    PtSite site = {.kind = PT_FINDING_DOMAIN,
                   .name = op == PT_LEFT_OP ? "<<" : ">>",
                   .rule = "shifts by %s bits, but that must be 0 to 31",
                   .shown = 1,
                   .scalar = PT_SCALAR_INT};
    return pt_emit(b, (PtNode){op, .operands = {pt_taint(l, x, pt_op(b, ULESS, pt_int(b, 31), bits),
                                                         site, bits, 0),
                                                bits}});
}

static PtValue to_integer(PtLowering *l, bool is_signed, PtValue x) {
    PtBuilder *b = &l->builder;
    PtValue is_bad = pt_op(b, OR,
                           is_signed ? pt_op(b, LESS, x, pt_float(b, -0x1p31f))
                                     : pt_op(b, AT_MOST, x, pt_float(b, -1)),
                           pt_op(b, AT_MOST, pt_float(b, is_signed ? 0x1p31f : 0x1p32f), x));
    PtSite site = {.kind = PT_FINDING_DOMAIN,
                   .name = is_signed ? "int()" : "uint()",
                   .rule = "takes %s, which that type cannot hold",
                   .shown = 1};
    return pt_round_by(l, is_signed ? PT_TO_INT_OP : PT_TO_UINT_OP,
                       pt_taint(l, x, is_bad, site, x, 0), site.name);
}

// The derivative of the mask is not 0 just where a neighbour in the quad has gone another way.
static PtValue derive(PtLowering *l, PtOp op, PtValue x, const char *name) {
    PtBuilder *b = &l->builder;
    PtValue is_apart = PT_FALSE;
    if (l->variant != PT_FAST_CODE && l->mask != PT_TRUE) {
        PtValue has_come = pt_op(b, AND, l->mask, pt_float(b, 1));
        is_apart =
            pt_op(b, NOT, pt_op(b, EQUAL, pt_emit(b, (PtNode){op, .operands = {has_come}}), 0));
    }
    PtSite site = {.kind = PT_FINDING_DIVERGENT_DERIVATIVE,
                   .name = name,
                   .rule = "needs a neighbouring pixel that has taken another branch"};
    return pt_taint(l, pt_emit(b, (PtNode){op, .operands = {x}}), is_apart, site, 0, 0);
}

// Returns -1 if the instruction is not one that works on each scalar by itself.
static PtValue lower_scalar(PtLowering *l, SpvOp op, PtValue x, PtValue y, PtValue z) {
    PtBuilder *b = &l->builder;
    for (int i = 0; i < PT_COUNT(DIRECT); i++) {
        if (DIRECT[i].spirv == op) {
            b->site = pt_site(l, (PtSite){.kind = PT_FINDING_NAN, .name = DIRECT[i].name});
            PtValue value =
                pt_emit(b, (PtNode){DIRECT[i].op, .operands = {DIRECT[i].swaps ? y : x,
                                                               DIRECT[i].swaps ? x : y}});
            return DIRECT[i].inverts ? pt_op(b, NOT, value) : value;
        }
    }
    switch (op) {
    case SpvOpSelect:
        pt_decide(l, x, false);
        return pt_op(b, SELECT, x, y, z);
    case SpvOpFMod:
        b->site = pt_site(l, (PtSite){.kind = PT_FINDING_NAN, .name = "mod()"});
        return pt_op(b, SUB, x,
                     pt_op(b, MUL, y, pt_round_by(l, PT_FLOOR_OP, pt_op(b, DIV, x, y), "mod()")));
    case SpvOpSDiv:
    case SpvOpUDiv:
    case SpvOpSMod:
    case SpvOpSRem:
    case SpvOpUMod:
        return divide_integers(l, op, x, y);
    case SpvOpShiftLeftLogical:
    case SpvOpShiftRightLogical:
    case SpvOpShiftRightArithmetic:
        return shift(l,
                     op == SpvOpShiftLeftLogical    ? PT_LEFT_OP
                     : op == SpvOpShiftRightLogical ? PT_RIGHT_OP
                                                    : PT_IRIGHT_OP,
                     x, y);
    case SpvOpConvertFToS:
    case SpvOpConvertFToU:
        return to_integer(l, op == SpvOpConvertFToS, x);
    case SpvOpIsInf:
        return pt_op(b, IEQUAL, pt_op(b, AND, x, pt_int(b, INT32_MAX)), pt_int(b, 0x7F800000));
    case SpvOpDPdx:
    case SpvOpDPdy:
        b->site = pt_site(l, (PtSite){.kind = PT_FINDING_NAN, .name = "a derivative"});
        return op == SpvOpDPdx ? derive(l, PT_DDX_OP, x, "dFdx()")
                               : derive(l, PT_DDY_OP, x, "dFdy()");
    case SpvOpFwidth:
        b->site = pt_site(l, (PtSite){.kind = PT_FINDING_NAN, .name = "fwidth()"});
        return pt_op(b, ADD, pt_op(b, ABS, derive(l, PT_DDX_OP, x, "fwidth()")),
                     pt_op(b, ABS, derive(l, PT_DDY_OP, x, "fwidth()")));
    default:
        return -1;
    }
}

// A product of two matrices, either of which may be a vector. All are stored column by column.
static void multiply(PtLowering *l, int rows, int inner, int columns) {
    const PtValue *left = pt_scalars(l, l->at[3]);
    const PtValue *right = pt_scalars(l, l->at[4]);
    l->builder.site = pt_site(
        l, (PtSite){.kind = PT_FINDING_NAN, .name = pt_opcode(l->at) == SpvOpDot ? "dot()" : "*"});
    for (int i = 0; i < rows * columns; i++) {
        PtValue row[4] = {0};
        for (int k = 0; k < inner; k++) {
            row[k] = left[k * rows + i % rows];
        }
        pt_result(l)[i] = pt_dot(&l->builder, row, right + i / rows * inner, inner);
    }
}

static bool lower_whole(PtLowering *l, const PtSpirvId *type, const PtSpirvId *first) {
    SpvOp op = pt_opcode(l->at);
    switch (op) {
    case SpvOpDot:
    case SpvOpVectorTimesMatrix:
        multiply(l, 1, first->size, type->size);
        return true;
    case SpvOpMatrixTimesVector:
    case SpvOpMatrixTimesMatrix:
        multiply(l, first->element->size, first->count, type->size / first->element->size);
        return true;
    case SpvOpOuterProduct:
        multiply(l, first->size, 1, type->count);
        return true;
    case SpvOpTranspose:
        for (int i = 0; i < type->size; i++) {
            pt_result(l)[i] =
                pt_scalars(l, l->at[3])[i % first->count * type->count + i / first->count];
        }
        return true;
    case SpvOpAny:
    case SpvOpAll:
        pt_result(l)[0] = op == SpvOpAll;
        for (int i = 0; i < first->size; i++) {
            pt_result(l)[0] = pt_emit(
                &l->builder, (PtNode){op == SpvOpAll ? PT_AND_OP : PT_OR_OP,
                                      .operands = {pt_result(l)[0], pt_scalars(l, l->at[3])[i]}});
        }
        return true;
    default:
        return false;
    }
}

bool pt_lower_arithmetic(PtLowering *l) {
    const uint32_t *at = l->at;
    int count = pt_word_count(at) - 3;
    SpvOp op = pt_opcode(at);
    if (count < 1 || count > 3 || op == SpvOpExtInst ||
        (op >= SpvOpSampledImage && op <= SpvOpImageQuerySamples)) {
        return false;
    }
    const PtSpirvId *type = pt_type_of(l, at[2]);
    if (lower_whole(l, type, pt_type_of(l, at[3]))) {
        return true;
    }
    for (int i = 0; i < type->size; i++) {
        PtValue operands[3] = {0};
        for (int k = 0; k < count; k++) {
            operands[k] = pt_scalars(l, at[3 + k])[pt_type_of(l, at[3 + k])->size > i ? i : 0];
        }
        PtValue value = lower_scalar(l, op, operands[0], operands[1], operands[2]);
        if (value < 0) {
            return false;
        }
        pt_result(l)[i] = value;
    }
    return true;
}
