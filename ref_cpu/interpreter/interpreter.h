// Runs a program from its GLSL. See code.h for how.
#ifndef PT_INTERPRETER_INTERPRETER_H
#define PT_INTERPRETER_INTERPRETER_H

#include "common/frame/history.h"
#include "common/frame/perturbation.h"
#include "ref_cpu/interpreter/code.h"

#include <stdatomic.h>

// What a back end has made of one program.
typedef struct PtCompiled {
    PtCacheEntry entry;
    const PtLinkedGlsl *glsl;
    PtPool *pool;
    PtSites sites;
    const PtCode *code[PT_VARIANT_COUNT][PT_STAGE_COUNT];
} PtCompiled;

// Looks inside a run. Only one thread may run a batch while there is one.
typedef struct PtProbe {
    PtPool *pool;
    int lane;       // the one to look at
    PtSteps *steps; // where its assignments are noted; or NULL

    // The operands from which this origin first arose.
    uint32_t origin;
    bool has_example, is_own_example;
    PtScalar example[4];
} PtProbe;

// One draw's use of a program.
typedef struct PtInterpreted {
    const PtCompiled *compiled;
    const PtCode *const *code; // for each stage
    const PtDrawCall *call;
    const PtPerturbation *perturbation;
    bool tracks;              // origins
    uint32_t written_colors;  // a bit for each channel of each target that the draw writes
    PtProbe *probe;           // may be NULL
    const char *watched_file; // as in a PtRerun
    int watched_line;
    int top_row;
    atomic_int endless; // the stage and the line of a loop that has passed the limit, or 0
} PtInterpreted;

extern const PtShaderLoops pt_interpreter_loops;

// Finds a program in a back end's cache, and compiles this variant if it has not yet been.
const PtCompiled *pt_compile(PtCache *cache, PtLinkedGlsl *glsl, PtVariant variant);

// How much room a thread needs to run it.
size_t pt_room_words(const PtInterpreted *interpreted);

// Fails if a loop has run past the limit.
bool pt_check_ended(PtPool *pool, PtInterpreted *interpreted);

// The first feature that the program needs and the interpreter lacks, and its line. NULL if none.
const char *pt_find_unsupported(const PtCompiled *compiled, PtVariant variant, PtSourceLine *line);

// `line` counts in the stage's joined text.
PtSourceLine pt_source_line(const PtLinkedGlsl *glsl, PtShaderStage stage, int line);

#endif
