// What the files that lower SPIR-V share.
//
// They walk a stage as if to run it, but with values in place of numbers. A variable is only a list
// of the values that it holds at this point, so loads and stores make no instructions at all.
#ifndef PT_INTERPRETER_LOWER_H
#define PT_INTERPRETER_LOWER_H

#include "ref_cpu/interpreter/builder.h"

enum { PT_MAX_SLOTS = 1 << 14, PT_MOST_IN_SLOTS = 64 };

typedef enum PtHome {
    PT_IN_SLOTS,
    PT_IN_MEMORY, // a large array, which is cheaper to index there
    PT_IN_TABLE,  // a constant array
    PT_IN_UNIFORMS,
    PT_IN_INPUTS,
} PtHome;

// A variable, or a part of one.
typedef struct PtPointer {
    const PtSpirvId *variable, *type;
    PtHome home;
    int base, offset; // the variable's first slot or address, and the part's first scalar in it

    // With an index that is not a constant, `index` is added to that. It is a multiple of `step`,
    // and at most `reach`.
    PtValue index;
    int step, reach;

    const char *name; // as the source has it
} PtPointer;

// What one of the module's ids stands for at the moment.
typedef struct PtItem {
    PtValue *scalars;
    PtPointer pointer;
} PtItem;

typedef struct PtLowering {
    PtBuilder builder;
    const PtLinkedGlsl *glsl;
    const PtModule *module;
    PtShaderStage stage;
    PtVariant variant;
    PtSites *sites;
    PtCode *code;

    PtItem *items;
    PtValue slots[PT_MAX_SLOTS];
    int slot_count, memory_words;
    uint32_t *table;
    size_t table_capacity;

    const uint32_t *at; // the instruction in hand
    int line;
    PtValue mask; // the lanes that have come this way

    // For lower_flow.c.
    PtPointer result;
    int call_depth, scan_number;
    int *scanned;    // for each function, the last scan that went through it
    bool *is_rolled; // for each loop, whether unrolling it has been given up
} PtLowering;

// ---- lower.c

// Stops, because the shader uses something that OpenGL 3.3 lacks.
void pt_unsupported(PtLowering *l, const char *feature);

const char *pt_name_newer_feature(const uint32_t *instruction);

// The site that the instruction in hand has for this purpose. In fast code there are none.
int pt_site(PtLowering *l, PtSite site);

// `value`, which is undefined in the lanes where `is_bad`. A message shows `a` and `b`.
PtValue pt_taint(PtLowering *l, PtValue value, PtValue is_bad, PtSite site, PtValue a, PtValue b);

// Records which of a few outcomes a value has. A branch must also be defined.
void pt_decide(PtLowering *l, PtValue value, bool is_branch);

// For a trace.
void pt_note(PtLowering *l, const char *name, const PtSpirvId *type, const PtValue *scalars);

// The scalars of an operand, and room for those of the instruction's result. Neither is NULL.
const PtValue *pt_scalars(PtLowering *l, uint32_t id);
PtValue *pt_result(PtLowering *l);

static inline const PtSpirvId *pt_type_of(const PtLowering *l, uint32_t id) {
    return pt_id(l->module, id)->type;
}

// ---- lower_variables.c

PtPointer pt_declare(PtLowering *l, const PtSpirvId *variable, const PtSpirvId *type);
void pt_load(PtLowering *l, const PtPointer *pointer, PtValue *scalars);
void pt_store(PtLowering *l, const PtPointer *pointer, const PtValue *scalars);
void pt_forget(PtLowering *l, const PtPointer *pointer);

// The variable or the parameter that a pointer leads into.
const PtSpirvId *pt_root_of(const PtLowering *l, uint32_t pointer);

// An index, kept within an array of `count` elements.
PtValue pt_bounded(PtLowering *l, PtValue index, int count, const char *name);

// ---- lower_interface.c

PtValue pt_load_input(PtLowering *l, int place);
void pt_write_outputs(PtLowering *l, PtValue is_discarded);
void pt_lower_emit(PtLowering *l, bool ends_primitive);

// ---- Each of these lowers the instruction in hand, or returns false if it is not of their kind.

bool pt_lower_access(PtLowering *l);
bool pt_lower_arithmetic(PtLowering *l);
bool pt_lower_function(PtLowering *l); // one of GLSL's own
bool pt_lower_texture(PtLowering *l);
void pt_widen_old_shadow(PtLowering *l, PtValue *result); // after a vector is constructed

// ---- lower_arithmetic.c

PtValue pt_dot(PtBuilder *b, const PtValue *x, const PtValue *y, int count);

// floor() and its like. What is rounded must not hang on the last bits of a sine.
PtValue pt_round_by(PtLowering *l, PtOp op, PtValue x, const char *name);

// ---- lower_flow.c. Returns the lanes that were discarded.

PtValue pt_lower_main(PtLowering *l);

#endif
