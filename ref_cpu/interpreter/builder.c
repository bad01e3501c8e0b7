#include "ref_cpu/interpreter/builder.h"

#include "common/base/pool.h"
#include "common/maths/random.h"

#include <math.h>
#include <string.h>

enum { KNOWN_SIZE = 1 << 14, ONE = 0x3F800000 };

bool pt_builder_start(PtBuilder *builder, PtPool *pool) {
    *builder = (PtBuilder){.pool = pool, .known = PT_NEW(pool, PtValue, KNOWN_SIZE), .count = 2};
    builder->nodes = pt_grow(pool, NULL, &builder->capacity, 1024, sizeof(PtNode));
    if (builder->nodes) {
        builder->nodes[PT_FALSE] = (PtNode){PT_CONSTANT_OP, .is_uniform = true};
        builder->nodes[PT_TRUE] = (PtNode){PT_CONSTANT_OP, .immediate = -1, .is_uniform = true};
    }
    return builder->known && builder->nodes;
}

PtValue pt_int(PtBuilder *builder, int32_t value) {
    return value == 0 ? PT_FALSE : value == -1 ? PT_TRUE : pt_op_with(builder, CONSTANT, value, 0);
}

PtValue pt_float(PtBuilder *builder, float value) {
    return pt_int(builder, (PtScalar){.f = value}.i);
}

void pt_open_scope(PtBuilder *builder) {
    if (++builder->depth > PT_MAX_NESTING) {
        builder->has_failed =
            !pt_fail(builder->pool, "its branches are over the limit of %d levels", PT_MAX_NESTING);
    } else {
        builder->scopes[builder->depth] = ++builder->scope_count;
    }
}

void pt_close_scope(PtBuilder *builder) {
    builder->depth--;
}

static bool is_open(const PtBuilder *builder, int scope) {
    int depth = builder->depth;
    while (builder->scopes[depth] > scope) {
        depth--;
    }
    return builder->scopes[depth] == scope;
}

static bool is(const PtBuilder *builder, PtValue value, int32_t word) {
    return pt_is_constant(builder, value) && builder->nodes[value].immediate == word;
}

static bool are_opposites(const PtBuilder *builder, PtValue a, PtValue b) {
    return (builder->nodes[a].op == PT_NOT_OP && builder->nodes[a].operands[0] == b) ||
           (builder->nodes[b].op == PT_NOT_OP && builder->nodes[b].operands[0] == a);
}

static PtValue simplify_select(PtBuilder *builder, PtValue choice, PtValue a, PtValue b) {
    if (choice == PT_TRUE || choice == PT_FALSE || a == b) {
        return choice == PT_TRUE ? a : b;
    }
    if (builder->nodes[choice].op == PT_NOT_OP) {
        return pt_op(builder, SELECT, builder->nodes[choice].operands[0], b, a);
    }
    return a == PT_TRUE && b == PT_FALSE ? choice : -1;
}

// A value that the node is always equal to, or -1.
static PtValue simplify(PtBuilder *builder, const PtNode *node) {
    PtValue a = node->operands[0];
    PtValue b = node->operands[1];
    switch (node->op) {
    case PT_SELECT_OP:
        return simplify_select(builder, a, b, node->operands[2]);
    case PT_AND_OP:
        return a == PT_FALSE || b == PT_FALSE || are_opposites(builder, a, b) ? PT_FALSE
               : a == PT_TRUE || a == b                                       ? b
               : b == PT_TRUE                                                 ? a
                                                                              : -1;
    case PT_OR_OP:
        return a == PT_TRUE || b == PT_TRUE || are_opposites(builder, a, b) ? PT_TRUE
               : a == PT_FALSE || a == b                                    ? b
               : b == PT_FALSE                                              ? a
                                                                            : -1;
    case PT_NOT_OP:
        return builder->nodes[a].op == PT_NOT_OP ? builder->nodes[a].operands[0] : -1;
    case PT_ADD_OP:
    case PT_IADD_OP:
        return a == 0 ? b : b == 0 ? a : -1;
    case PT_SUB_OP:
    case PT_ISUB_OP:
        return b == 0 ? a : -1;
    case PT_MUL_OP:
    case PT_IMUL_OP: {
        int32_t one = node->op == PT_MUL_OP ? ONE : 1;
        return is(builder, a, one) ? b : is(builder, b, one) ? a : -1;
    }
    case PT_TAINT_OP:
        return b == PT_FALSE ? a : -1;
    case PT_READ_OP:
        return builder->nodes[a].may_be_unwritten ? -1 : a;
    default:
        return -1;
    }
}

// What a driver only approximates is left for the run, where it can be perturbed. So is a NaN.
static PtValue fold(PtBuilder *builder, const PtNode *node) {
    if (node->op >= PT_CONSTANT_OP || pt_op_info(node->op).accuracy > PT_APPROXIMATE) {
        return -1;
    }
    PtScalar operands[4];
    for (int i = 0; i < 4; i++) {
        if (!pt_is_constant(builder, node->operands[i])) {
            return -1;
        }
        operands[i].i = builder->nodes[node->operands[i]].immediate;
    }
    PtScalar result = pt_evaluate(node->op, operands);
    return pt_op_info(node->op).accuracy != PT_NOT_A_FLOAT && isnan(result.f)
               ? -1
               : pt_int(builder, result.i);
}

static float sine_error(const PtBuilder *builder, const PtNode *node) {
    const PtNode *a = &builder->nodes[node->operands[0]];
    const PtNode *b = &builder->nodes[node->operands[1]];
    switch (node->op) {
    case PT_SIN_OP:
    case PT_COS_OP:
        return 0x1p-11f;
    case PT_MUL_OP: {
        const PtNode *factor = a->op == PT_CONSTANT_OP ? a : b->op == PT_CONSTANT_OP ? b : NULL;
        return fmaxf(a->sine_error, b->sine_error) *
               (factor ? fabsf((PtScalar){.i = factor->immediate}.f) : 1);
    }
    case PT_DIV_OP:
        return a->sine_error / (b->op == PT_CONSTANT_OP && b->immediate
                                    ? fabsf((PtScalar){.i = b->immediate}.f)
                                    : 1);
    case PT_ADD_OP:
    case PT_SUB_OP:
        return fmaxf(a->sine_error, b->sine_error);
    case PT_NEGATE_OP:
    case PT_ABS_OP:
    case PT_READ_OP:
    case PT_TAINT_OP:
        return a->sine_error;
    default:
        return 0;
    }
}

static void describe(const PtBuilder *builder, PtNode *node) {
    bool varies = node->op == PT_INPUT_OP || node->op == PT_DDX_OP || node->op == PT_DDY_OP ||
                  node->op >= PT_PHI_OP;
    node->is_uniform = !varies;
    node->may_be_unwritten =
        node->op == PT_UNWRITTEN_OP || node->op == PT_LOAD_OP || node->op == PT_INPUT_OP;
    for (int i = 0; i < 4; i++) {
        const PtNode *operand = &builder->nodes[node->operands[i]];
        node->is_uniform &= operand->is_uniform;
        node->may_be_unwritten |=
            operand->may_be_unwritten && (node->op == PT_SELECT_OP || node->op == PT_PHI_OP);
    }
    node->scope = node->is_uniform ? 0 : builder->scopes[builder->depth];
    node->site = node->site ? node->site : builder->site;
    node->is_mediump = builder->is_mediump;
    node->sine_error = sine_error(builder, node);
}

static bool is_same(const PtNode *a, const PtNode *b) {
    bool has_own_site = a->op == PT_TAINT_OP || a->op == PT_READ_OP;
    return a->op == b->op && a->immediate == b->immediate &&
           (!has_own_site || a->site == b->site) &&
           memcmp(a->operands, b->operands, sizeof a->operands) == 0;
}

PtValue pt_emit(PtBuilder *builder, PtNode node) {
    if (++builder->work > 8 * (int64_t)PT_MAX_INSTRUCTIONS ||
        builder->count >= PT_MAX_INSTRUCTIONS) {
        builder->has_failed = !pt_fail(
            builder->pool, "with its functions inlined, it is over the limit of %d instructions",
            PT_MAX_INSTRUCTIONS);
    }
    if (builder->has_failed) {
        return 0;
    }
    PtValue simpler = simplify(builder, &node);
    simpler = simpler < 0 ? fold(builder, &node) : simpler;
    if (simpler >= 0) {
        return simpler;
    }
    describe(builder, &node);

    uint32_t hash = pt_hash((uint32_t)node.immediate) + node.op;
    for (int i = 0; i < 4; i++) {
        hash = pt_hash(hash + (uint32_t)node.operands[i]);
    }
    PtValue *known = &builder->known[hash % KNOWN_SIZE];
    if (node.op < PT_PHI_OP && (size_t)*known < builder->count &&
        is_same(&builder->nodes[*known], &node) && is_open(builder, builder->nodes[*known].scope)) {
        return *known;
    }
    PtNode *nodes =
        pt_grow(builder->pool, builder->nodes, &builder->capacity, builder->count + 1, sizeof node);
    if (!nodes) {
        builder->has_failed = true;
        return 0;
    }
    builder->nodes = nodes;
    nodes[builder->count] = node;
    return *known = (PtValue)builder->count++;
}
