// One stage of a shader, as the interpreter runs it: a list of scalar instructions, each of which
// is applied to every lane of a batch before the next begins. It is how a GPU runs a shader, too.
//
//     SPIR-V -> lower*.c -> builder.c -> schedule.c -> execute.c
//
// Lanes cannot go different ways, so both sides of an `if` are run and a mask picks between their
// results. Every function is inlined, and every vector is taken apart.
#ifndef PT_INTERPRETER_CODE_H
#define PT_INTERPRETER_CODE_H

#include "common/frame/operations.h"
#include "common/glsl/linked.h"
#include "ref_cpu/interpreter/ops.h"
#include "ref_cpu/twin/batch.h"
#include <pixeltwin/core/verify.h>

enum {
    PT_BLOCK = 32, // lanes. A value that is the same in every lane is kept for just one block
    PT_MAX_INSTRUCTIONS = 1 << 19,
    PT_MAX_REGISTERS = 1 << 15,
    PT_MAX_MEMORY_WORDS = 1 << 15, // of large arrays, in each lane
    PT_MAX_NESTING = 400,
    PT_MAX_STEPS = 30000000, // instructions run for one batch
    PT_STEPS_IN_A_SAMPLE = 50,
};

// A stage is compiled up to three times. All give the same bits.
typedef enum PtVariant {
    PT_FAST_CODE,
    PT_CHECKED_CODE, // can tell what is undefined, and which way each decision went
    PT_TRACED_CODE,  // and notes each assignment
    PT_VARIANT_COUNT,
} PtVariant;

// A place in the source where something undefined can arise, or where a value is assigned.
typedef struct PtSite {
    PtShaderStage stage;
    int line; // in the stage's joined text, from 1
    PtFindingKind kind;
    const char *name; // of a variable or a function
    const char *rule; // what must hold, for a message
    int shown;        // how many operands such a message shows; or how many scalars are assigned
    PtScalarType scalar;
    int next; // another site of the same SPIR-V instruction, or 0
} PtSite;

// A texture function has a site for each of these, in a row.
enum {
    PT_SITE_OF_NAN,
    PT_SITE_OF_RANGE,
    PT_SITE_OF_DIVERGENCE,
    PT_SITE_OF_FEEDBACK,
    PT_SITE_OF_INCOMPLETE,
    PT_TEXTURE_SITES
};

// All of a program's. Site 0 is none.
typedef struct PtSites {
    PtPool *pool;
    PtSite *items;
    size_t count, capacity;
    int *first[PT_STAGE_COUNT]; // for each word of a stage's SPIR-V
} PtSites;

// A checked run keeps an origin beside each value: 0 if it is defined, or else the site where it
// ceased to be. Of two origins the greater is kept, so a certain one outranks an instability.
enum { PT_SITE_BITS = 0xFFFFF, PT_CERTAIN = 1 << 20, PT_UNWRITTEN = PT_CERTAIN | PT_SITE_BITS };

// Between stages an origin travels in the payload of a NaN, which interpolation passes on.
#define PT_ORIGIN_NAN PT_UNDEFINED_NAN

typedef enum PtOutputUse {
    PT_AS_VARYING = -3,
    PT_AS_POSITION,
    PT_AS_DEPTH
} PtOutputUse; // or a colour's place

typedef struct PtInstruction {
    PtOp op;
    uint32_t result, operands[4]; // where their registers begin, in words
    uint8_t steps[4];             // from one block to the next: PT_BLOCK, or 0
    int immediate;
    int site;
    int8_t use; // of an output
    bool is_mediump;
} PtInstruction;

typedef struct PtCode {
    PtInstruction *instructions;
    int prelude_count, count; // the prelude depends only on uniforms, and runs once for a draw
    int register_words, memory_words;
    const uint32_t *table;
    int table_words;

    // If it uses something that the interpreter lacks, there are no instructions.
    const char *unsupported;
    int unsupported_line;
} PtCode;

PtCode *pt_lower(PtPool *pool, const PtLinkedGlsl *glsl, PtShaderStage stage, PtVariant variant,
                 PtSites *sites);

#endif
