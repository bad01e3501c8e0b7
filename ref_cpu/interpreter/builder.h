// Builds code in static single assignment form: a value is the instruction that makes it, and never
// changes. As it goes it works out constants, and reuses what it has made before.
#ifndef PT_INTERPRETER_BUILDER_H
#define PT_INTERPRETER_BUILDER_H

#include "ref_cpu/interpreter/code.h"

typedef int PtValue; // an index among the nodes. 0 is the constant 0, which is also false

enum { PT_FALSE, PT_TRUE };

typedef struct PtNode {
    PtOp op;
    PtValue operands[4];
    int immediate, site;
    int scope; // the skipped or repeated stretch that it lies in
    int8_t use;
    bool is_mediump;
    bool is_uniform;       // the same in every lane
    bool may_be_unwritten; // as a variable's value
    float sine_error;      // how far off a driver's sine could put it, as far as constants tell
} PtNode;

typedef struct PtBuilder {
    PtPool *pool;
    PtNode *nodes;
    size_t count, capacity;
    int64_t work; // also counts nodes that were taken back
    bool has_failed;
    PtValue *known; // a hash table
    int scopes[PT_MAX_NESTING + 1], depth, scope_count;

    // These go into each new node.
    int site;
    bool is_mediump;
} PtBuilder;

bool pt_builder_start(PtBuilder *builder, PtPool *pool);

// After a failure, which goes to the pool, this gives 0.
PtValue pt_emit(PtBuilder *builder, PtNode node);

// pt_op(builder, ADD, a, b), and the same with an immediate ahead of the operands.
#define pt_op(builder, name, ...)                                                                  \
    pt_emit(builder, (PtNode){PT_##name##_OP, .operands = {__VA_ARGS__}})
#define pt_op_with(builder, name, number, ...)                                                     \
    pt_emit(builder,                                                                               \
            (PtNode){PT_##name##_OP, .operands = {__VA_ARGS__}, .immediate = (int)(number)})

PtValue pt_int(PtBuilder *builder, int32_t value);
PtValue pt_float(PtBuilder *builder, float value);

static inline bool pt_is_constant(const PtBuilder *builder, PtValue value) {
    return builder->nodes[value].op == PT_CONSTANT_OP;
}

// What is made inside a scope may not have been run, so it is not reused once the scope is closed.
void pt_open_scope(PtBuilder *builder);
void pt_close_scope(PtBuilder *builder);

// Drops what is not needed, fuses what can be, and gives each value a register.
bool pt_schedule(PtPool *pool, PtBuilder *builder, bool fuses_all, PtCode *code);

#endif
