// A mutant is the GLSL, or a C twin, with one fault in it. Its trial asks two questions, and keeps
// them apart: how far does the fault move a target, and does the verifier notice?
#ifndef TEST_MUTANTS_MUTANT_H
#define TEST_MUTANTS_MUTANT_H

#include "tests/mutants/faults.h"
#include "tests/mutants/scenarios.h"

typedef enum {
    // While a mutant has one of these three, the next scenario may yet show more.
    MUTANT_UNUSED, // no scenario draws with its file
    MUTANT_SILENT, // every bit of every target is as before
    MUTANT_SLIGHT, // it moves a target, by at most twice the tolerance

    MUTANT_BROKEN, // it does not compile
    MUTANT_CAUGHT,
    MUTANT_MISCHARGED, // verification fails, but first at a pass that does not use the file
    MUTANT_MISSED,
    MUTANT_CAUGHT_LATER, // missed in the first scenario that shows it, but caught in another
    MUTANT_FATE_COUNT,
} MutantFate;

// What a fault does to one scenario, on the side that it is planted in.
typedef struct {
    float tolerances; // the furthest that any value of any target moves
    char pass[64];    // in which it moves that far
    int frame;
    float picture_share; // of the final picture's pixels that differ by more than 2 levels
} Movement;

typedef struct {
    Fault fault;
    const char *folder;       // for --shader-dir
    const Scenario *scenario; // the last that it was measured in
    Movement movement;        // there
    MutantFate fate;
    const Scenario *later; // that caught it after all

    // While it is on trial. The pool has no parent, so that a compile error is the mutant's alone.
    PtPool *pool;
    PtBackend *backend;
    const char *glsl_path; // by which its passes are known: its own, or a twin's fragment stage
} Mutant;

// What all trials share.
typedef struct {
    PtPool *pool;
    const char *folder; // under which the changed files are written
    PtBackend *unchanged_gl, *unchanged_cpu;
    Scenarios scenarios;
} Laboratory;

// ---- movement.c

// Plays the scenario once, on an unchanged back end and on each mutant's in step, so that they
// share the work of describing frames and of drawing and reading the unchanged targets. A mutant
// that cannot be drawn drops out, with the reason in its own pool.
bool mutants_measure(const Laboratory *laboratory, const Scenario *scenario, Mutant **mutants,
                     int count);

// ---- twin.c

bool fault_is_in_twin(const Fault *fault);

// The twins of these shaders that have a file to themselves. The list ends with a NULL path.
PtGlslFile *twins_read(PtPool *pool, const PtGlslFile *glsl);

// A CPU that runs the twin in this file. It and its errors are in the mutant's pool.
PtBackend *twin_backend(const Mutant *mutant, const char *path);

// ---- trial.c

// Verifies `mutant->scenario` with `changed` on its side, and finds the mutant caught, mischarged
// or missed.
bool mutant_verify(const Laboratory *laboratory, Mutant *mutant, PtBackend *changed);

// Finds the fate of mutants, all in GLSL or all in C, of which only the fault is filled in. Each
// goes through the scenarios that use its file until one shows it, by more than twice the
// tolerance, and is verified there. One that is missed there is verified in the rest of them.
bool mutants_try(Laboratory *laboratory, Mutant *mutants, int count);

// ---- report.c

// Returns the exit status: 0 if at least 99% of the faults that show were caught, 1 if fewer were,
// and 2 if none showed.
int mutants_report(PtText *report, const Mutant *mutants, int count);

#endif
