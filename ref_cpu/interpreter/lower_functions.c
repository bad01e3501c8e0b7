// GLSL's built-in functions (GLSL 3.30, chapter 8), each by the formula that defines it, and with
// the arguments for which it is undefined.
#include "ref_cpu/interpreter/lower.h"

#include <spirv/unified1/GLSL.std.450.h>

// These keep the formulas readable. All use the lowering `l`.
#define OP(...) pt_op(&l->builder, __VA_ARGS__)
#define NUMBER(value) pt_float(&l->builder, value)

#define LOG2_E 1.44269504f

static const char *const NAMES[GLSLstd450Count] = {
#define NAME(code, name) [GLSLstd450##code] = name "()"
    // clang-format off
    NAME(Round, "round"), NAME(RoundEven, "roundEven"), NAME(Trunc, "trunc"), NAME(Floor, "floor"),
    NAME(Ceil, "ceil"), NAME(Fract, "fract"), NAME(FAbs, "abs"), NAME(SAbs, "abs"),
    NAME(FSign, "sign"), NAME(SSign, "sign"), NAME(Radians, "radians"), NAME(Degrees, "degrees"),
    NAME(Sin, "sin"), NAME(Cos, "cos"), NAME(Tan, "tan"), NAME(Asin, "asin"), NAME(Acos, "acos"),
    NAME(Atan, "atan"), NAME(Atan2, "atan"), NAME(Sinh, "sinh"), NAME(Cosh, "cosh"),
    NAME(Tanh, "tanh"), NAME(Asinh, "asinh"), NAME(Acosh, "acosh"), NAME(Atanh, "atanh"),
    NAME(Pow, "pow"), NAME(Exp, "exp"), NAME(Log, "log"), NAME(Exp2, "exp2"), NAME(Log2, "log2"),
    NAME(Sqrt, "sqrt"), NAME(InverseSqrt, "inversesqrt"), NAME(Modf, "modf"),
    NAME(ModfStruct, "modf"), NAME(FMin, "min"), NAME(SMin, "min"), NAME(UMin, "min"),
    NAME(FMax, "max"), NAME(SMax, "max"), NAME(UMax, "max"), NAME(FClamp, "clamp"),
    NAME(SClamp, "clamp"), NAME(UClamp, "clamp"), NAME(FMix, "mix"), NAME(Step, "step"),
    NAME(SmoothStep, "smoothstep"), NAME(Length, "length"), NAME(Distance, "distance"),
    NAME(Cross, "cross"), NAME(Normalize, "normalize"), NAME(FaceForward, "faceforward"),
    NAME(Reflect, "reflect"), NAME(Refract, "refract"), NAME(Determinant, "determinant"),
    NAME(MatrixInverse, "inverse"), NAME(PackSnorm2x16, "packSnorm2x16"),
    NAME(PackUnorm2x16, "packUnorm2x16"), NAME(PackHalf2x16, "packHalf2x16"),
    NAME(UnpackSnorm2x16, "unpackSnorm2x16"), NAME(UnpackUnorm2x16, "unpackUnorm2x16"),
    NAME(UnpackHalf2x16, "unpackHalf2x16"),
// clang-format on
#undef NAME
};

static PtValue require(PtLowering *l, PtValue x, PtValue is_bad, const char *rule, int shown,
                       PtValue a, PtValue b) {
    PtSite site = {.kind = PT_FINDING_DOMAIN,
                   .name = NAMES[l->at[4]],
                   .rule = rule,
                   .shown = shown,
                   .scalar = pt_type_of(l, l->at[5])->scalar};
    return pt_taint(l, x, is_bad, site, a, b);
}

static PtValue positive(PtLowering *l, PtValue x) {
    return require(l, x, OP(AT_MOST, x, 0), "takes %s, but that must be above 0", 1, x, 0);
}

static PtValue within_one(PtLowering *l, PtValue x) {
    return require(l, x, OP(LESS, NUMBER(1), OP(ABS, x)), "takes %s, but that must be from -1 to 1",
                   1, x, 0);
}

static PtValue exponential(PtLowering *l, PtValue x) {
    return OP(EXP2, OP(MUL, x, NUMBER(LOG2_E)));
}

static PtValue logarithm(PtLowering *l, PtValue x) {
    return OP(MUL, OP(LOG2, x), NUMBER(0.69314718f));
}

static PtValue other_side(PtLowering *l, PtValue x) {
    return OP(SQRT, OP(MUL, OP(SUB, NUMBER(1), x), OP(ADD, NUMBER(1), x)));
}

static PtValue with_sign_of(PtLowering *l, PtValue magnitude, PtValue x) {
    return OP(SELECT, OP(LESS, x, 0), OP(NEGATE, magnitude), magnitude);
}

static PtValue lower_transcendental(PtLowering *l, enum GLSLstd450 code, PtValue x, PtValue y) {
    PtValue one = NUMBER(1);
    switch (code) {
    case GLSLstd450Sin:
        return OP(SIN, x);
    case GLSLstd450Cos:
        return OP(COS, x);
    case GLSLstd450Tan:
        return OP(DIV, OP(SIN, x), OP(COS, x));
    case GLSLstd450Asin:
    case GLSLstd450Acos:
        x = within_one(l, x);
        return code == GLSLstd450Asin ? OP(ATAN2, x, other_side(l, x))
                                      : OP(ATAN2, other_side(l, x), x);
    case GLSLstd450Atan:
        return OP(ATAN2, x, one);
    case GLSLstd450Atan2:
        return OP(ATAN2,
                  require(l, x, OP(AND, OP(EQUAL, x, 0), OP(EQUAL, y, 0)),
                          "takes %s and %s, which have no angle", 2, x, y),
                  y);
    case GLSLstd450Sinh:
        return OP(MUL, OP(SUB, exponential(l, x), exponential(l, OP(NEGATE, x))), NUMBER(0.5f));
    case GLSLstd450Cosh:
        return OP(MUL, OP(ADD, exponential(l, x), exponential(l, OP(NEGATE, x))), NUMBER(0.5f));
    case GLSLstd450Tanh:
        return OP(SUB, one, OP(DIV, NUMBER(2), OP(ADD, exponential(l, OP(ADD, x, x)), one)));
    case GLSLstd450Asinh:
        return with_sign_of(
            l, logarithm(l, OP(ADD, OP(ABS, x), OP(SQRT, OP(ADD, OP(MUL, x, x), one)))), x);
    case GLSLstd450Acosh:
        x = require(l, x, OP(LESS, x, one), "takes %s, but that must be at least 1", 1, x, 0);
        return logarithm(l, OP(ADD, x, OP(SQRT, OP(SUB, OP(MUL, x, x), one))));
    case GLSLstd450Atanh:
        x = require(l, x, OP(AT_MOST, one, OP(ABS, x)),
                    "takes %s, but that must be between -1 and 1", 1, x, 0);
        return OP(MUL, logarithm(l, OP(DIV, OP(ADD, one, x), OP(SUB, one, x))), NUMBER(0.5f));
    case GLSLstd450Pow:
        x = require(l, x, OP(OR, OP(LESS, x, 0), OP(AND, OP(EQUAL, x, 0), OP(AT_MOST, y, 0))),
                    "takes %s and %s, but the first may not be negative, nor 0 unless the second "
                    "is above 0",
                    2, x, y);
        return OP(EXP2, OP(MUL, y, OP(LOG2, x)));
    case GLSLstd450Exp:
        return exponential(l, x);
    case GLSLstd450Log:
        return logarithm(l, positive(l, x));
    case GLSLstd450Exp2:
        return OP(EXP2, x);
    case GLSLstd450Log2:
        return OP(LOG2, positive(l, x));
    case GLSLstd450Sqrt:
        return OP(SQRT,
                  require(l, x, OP(LESS, x, 0), "takes %s, but that may not be negative", 1, x, 0));
    case GLSLstd450InverseSqrt:
        return OP(DIV, one, OP(SQRT, positive(l, x)));
    default:
        return -1;
    }
}

static PtValue ordered(PtLowering *l, PtValue x, PtValue is_reversed, PtValue low, PtValue high) {
    return require(l, x, is_reversed, "has the limits %s and %s, but the first must be the lower",
                   2, low, high);
}

static PtValue lower_common(PtLowering *l, enum GLSLstd450 code, PtValue x, PtValue y, PtValue z) {
    PtValue one = NUMBER(1);
    switch (code) {
    case GLSLstd450Round:
    case GLSLstd450RoundEven:
        return pt_round_by(l, PT_ROUND_OP, x, NAMES[code]);
    case GLSLstd450Trunc:
        return pt_round_by(l, PT_TRUNC_OP, x, NAMES[code]);
    case GLSLstd450Floor:
        return pt_round_by(l, PT_FLOOR_OP, x, NAMES[code]);
    case GLSLstd450Ceil:
        return pt_round_by(l, PT_CEIL_OP, x, NAMES[code]);
    case GLSLstd450Fract:
        return OP(SUB, x, pt_round_by(l, PT_FLOOR_OP, x, NAMES[code]));
    case GLSLstd450FAbs:
        return OP(ABS, x);
    case GLSLstd450SAbs:
        return OP(IMAX, x, OP(ISUB, 0, x));
    case GLSLstd450FSign:
        x = with_sign_of(l, OP(SELECT, OP(EQUAL, x, 0), 0, one), x);
        pt_decide(l, x, false);
        return x;
    case GLSLstd450SSign:
        return OP(ISUB, OP(ILESS, x, 0), OP(ILESS, 0, x));
    case GLSLstd450Radians:
    case GLSLstd450Degrees:
        return OP(MUL, x, NUMBER(code == GLSLstd450Radians ? PT_PI / 180 : 180 / PT_PI));
    case GLSLstd450FMin:
        return OP(MIN, x, y);
    case GLSLstd450SMin:
        return OP(IMIN, x, y);
    case GLSLstd450UMin:
        return OP(UMIN, x, y);
    case GLSLstd450FMax:
        return OP(MAX, x, y);
    case GLSLstd450SMax:
        return OP(IMAX, x, y);
    case GLSLstd450UMax:
        return OP(UMAX, x, y);
    case GLSLstd450FClamp:
        return OP(CLAMP, ordered(l, x, OP(LESS, z, y), y, z), y, z);
    case GLSLstd450SClamp:
        return OP(IMIN, OP(IMAX, ordered(l, x, OP(ILESS, z, y), y, z), y), z);
    case GLSLstd450UClamp:
        return OP(UMIN, OP(UMAX, ordered(l, x, OP(ULESS, z, y), y, z), y), z);
    case GLSLstd450FMix:
        return OP(ADD, OP(MUL, x, OP(SUB, one, z)), OP(MUL, y, z));
    case GLSLstd450Step:
        pt_decide(l, OP(LESS, y, x), false);
        return OP(SELECT, OP(LESS, y, x), 0, one);
    case GLSLstd450SmoothStep:
        z = OP(CLAMP, OP(DIV, OP(SUB, ordered(l, z, OP(AT_MOST, y, x), x, y), x), OP(SUB, y, x)), 0,
               one);
        return OP(MUL, OP(MUL, z, z), OP(SUB, NUMBER(3), OP(MUL, NUMBER(2), z)));
    default:
        return lower_transcendental(l, code, x, y);
    }
}

// The determinant of what is left of a matrix in the rows and columns that have a bit.
static PtValue minor_of(PtLowering *l, const PtValue *matrix, int side, unsigned rows,
                        unsigned columns) {
    if (columns == 0) {
        return NUMBER(1);
    }
    int column = __builtin_ctz(columns);
    PtValue sum = 0;
    for (int row = 0, count = 0; row < side; row++) {
        if (rows >> row & 1) {
            PtValue term = OP(MUL, matrix[column * side + row],
                              minor_of(l, matrix, side, rows ^ 1u << row, columns ^ 1u << column));
            sum = count++ % 2 ? OP(SUB, sum, term) : OP(ADD, sum, term);
        }
    }
    return sum;
}

static void invert(PtLowering *l, const PtValue *matrix, int side, PtValue *result) {
    unsigned all = (1u << side) - 1;
    PtValue determinant = minor_of(l, matrix, side, all, all);
    determinant = require(l, determinant, OP(EQUAL, determinant, 0),
                          "takes a matrix whose determinant is %s", 1, determinant, 0);
    for (int i = 0; i < side * side; i++) {
        PtValue cofactor = minor_of(l, matrix, side, all ^ 1u << i / side, all ^ 1u << i % side);
        result[i] =
            OP(DIV, (i / side + i % side) % 2 ? OP(NEGATE, cofactor) : cofactor, determinant);
    }
}

// Multiplying by 2^-112 moves a float's exponent to where a half has it, denormals included.
static PtValue pack_half(PtLowering *l, PtValue x) {
    PtBuilder *b = &l->builder;
    PtValue bits = OP(MUL, OP(MIN, OP(ABS, x), NUMBER(65536)), NUMBER(0x1p-112f));
    PtValue is_odd = OP(AND, OP(RIGHT, bits, pt_int(b, 13)), pt_int(b, 1));
    PtValue rounded = OP(RIGHT, OP(IADD, OP(IADD, bits, pt_int(b, 0xFFF)), is_odd), pt_int(b, 13));
    return OP(OR, rounded, OP(AND, OP(RIGHT, x, pt_int(b, 16)), pt_int(b, 0x8000)));
}

static PtValue unpack_half(PtLowering *l, PtValue half) {
    PtBuilder *b = &l->builder;
    PtValue bits = OP(LEFT, OP(AND, half, pt_int(b, 0x7FFF)), pt_int(b, 13));
    PtValue size = OP(SELECT, OP(ULESS, bits, pt_int(b, 0x7C00 << 13)),
                      OP(MUL, bits, NUMBER(0x1p112f)), OP(OR, bits, pt_int(b, 0x7F800000)));
    return OP(OR, size, OP(LEFT, OP(RIGHT, half, pt_int(b, 15)), pt_int(b, 31)));
}

static void lower_packing(PtLowering *l, enum GLSLstd450 code, const PtValue *x, PtValue *result) {
    bool is_signed = code == GLSLstd450PackSnorm2x16 || code == GLSLstd450UnpackSnorm2x16;
    PtValue range = NUMBER(is_signed ? 32767 : 65535);
    PtValue sixteen = pt_int(&l->builder, 16);
    PtValue halves[2];
    for (int i = 0; i < 2; i++) {
        PtValue high = i ? x[0] : OP(LEFT, x[0], sixteen);
        if (code == GLSLstd450UnpackHalf2x16) {
            result[i] = unpack_half(l, OP(RIGHT, high, sixteen));
        } else if (code >= GLSLstd450UnpackSnorm2x16) {
            PtValue whole = is_signed ? OP(IRIGHT, high, sixteen) : OP(RIGHT, high, sixteen);
            result[i] = OP(MAX, OP(DIV, OP(OF_INT, whole), range), NUMBER(-1));
        }
        halves[i] =
            code == GLSLstd450PackHalf2x16
                ? pack_half(l, x[i])
                : OP(TO_INT,
                     OP(ROUND,
                        OP(MUL, OP(CLAMP, x[i], NUMBER(is_signed ? -1 : 0), NUMBER(1)), range)));
    }
    if (code < GLSLstd450UnpackSnorm2x16) {
        result[0] =
            OP(OR, OP(AND, halves[0], pt_int(&l->builder, 0xFFFF)), OP(LEFT, halves[1], sixteen));
    }
}

static void lower_modf(PtLowering *l, const PtValue *x, int size, PtValue *result) {
    for (int i = 0; i < size; i++) {
        result[size + i] = pt_round_by(l, PT_TRUNC_OP, x[i], "modf()");
        result[i] = OP(SUB, x[i], result[size + i]);
    }
    if (l->at[4] == GLSLstd450Modf) {
        const PtPointer *whole = &l->items[l->at[6]].pointer;
        pt_store(l, whole, result + size);
        pt_note(l, whole->name, whole->type, result + size);
    }
}

static void lower_geometric(PtLowering *l, enum GLSLstd450 code, const PtValue *const in[3],
                            int size, PtValue *result) {
    PtBuilder *b = &l->builder;
    const PtValue *x = in[0];
    const PtValue *y = in[1];
    PtValue apart[4] = {0};
    PtValue factor = code == GLSLstd450Normalize || code == GLSLstd450Length
                         ? OP(SQRT, pt_dot(b, x, x, size))
                     : code == GLSLstd450FaceForward ? OP(LESS, pt_dot(b, in[2], y, size), 0)
                                                     : pt_dot(b, y, x, size);
    PtValue eta = in[2][0];
    PtValue k = code != GLSLstd450Refract
                    ? 0
                    : OP(SUB, NUMBER(1),
                         OP(MUL, OP(MUL, eta, eta), OP(SUB, NUMBER(1), OP(MUL, factor, factor))));
    pt_decide(l, code == GLSLstd450FaceForward ? factor : OP(LESS, k, 0), false);
    for (int i = 0; i < size; i++) {
        apart[i] = OP(SUB, x[i], y[i]);
        if (code == GLSLstd450Normalize) {
            result[i] = OP(MUL, x[i], OP(DIV, NUMBER(1), factor));
        } else if (code == GLSLstd450Cross) {
            result[i] = OP(SUB, OP(MUL, x[(i + 1) % 3], y[(i + 2) % 3]),
                           OP(MUL, x[(i + 2) % 3], y[(i + 1) % 3]));
        } else if (code == GLSLstd450FaceForward) {
            result[i] = OP(SELECT, factor, x[i], OP(NEGATE, x[i]));
        } else if (code == GLSLstd450Reflect) {
            result[i] = OP(SUB, x[i], OP(MUL, OP(ADD, factor, factor), y[i]));
        } else if (code == GLSLstd450Refract) {
            PtValue back = OP(ADD, OP(MUL, eta, factor), OP(SQRT, OP(MAX, k, 0)));
            result[i] =
                OP(SELECT, OP(LESS, k, 0), 0, OP(SUB, OP(MUL, eta, x[i]), OP(MUL, back, y[i])));
        }
    }
    if (code == GLSLstd450Length || code == GLSLstd450Distance) {
        result[0] = code == GLSLstd450Length ? factor : OP(SQRT, pt_dot(b, apart, apart, size));
    }
}

bool pt_lower_function(PtLowering *l) {
    static const PtValue NONE[16];
    const uint32_t *at = l->at;
    if (pt_opcode(at) != SpvOpExtInst || at[4] >= GLSLstd450Count || !NAMES[at[4]]) {
        return false;
    }
    enum GLSLstd450 code = (enum GLSLstd450)at[4];
    const PtValue *in[3];
    for (int k = 0; k < 3; k++) {
        in[k] = 5 + k < pt_word_count(at) ? pt_scalars(l, at[5 + k]) : NONE;
    }
    const PtSpirvId *first = pt_type_of(l, at[5]);
    PtValue *result = pt_result(l);
    l->builder.site = pt_site(l, (PtSite){.kind = PT_FINDING_NAN, .name = NAMES[code]});
    if (code >= GLSLstd450Length && code <= GLSLstd450Refract) {
        lower_geometric(l, code, in, first->size, result);
    } else if (code >= GLSLstd450PackSnorm2x16 && code <= GLSLstd450UnpackHalf2x16) {
        lower_packing(l, code, in[0], result);
    } else if (code == GLSLstd450Modf || code == GLSLstd450ModfStruct) {
        lower_modf(l, in[0], first->size, result);
    } else if (code == GLSLstd450MatrixInverse) {
        invert(l, in[0], first->count, result);
    } else if (code == GLSLstd450Determinant) {
        result[0] =
            minor_of(l, in[0], first->count, (1u << first->count) - 1, (1u << first->count) - 1);
    } else {
        for (int i = 0; i < first->size; i++) {
            result[i] = lower_common(l, code, in[0][i], in[1][i], in[2][i]);
        }
    }
    return true;
}
