// Catches a twin that does something without saying so in its PT_SHADER(). After an undeclared
// discard its depth would have been written too early, and an undeclared derivative is never
// worked out.
#ifndef PT_TWIN_UNDECLARED_H
#define PT_TWIN_UNDECLARED_H

#include "common/frame/program.h"
#include "ref_cpu/twin/batch.h"

typedef struct PtUndeclared {
    const PtProgram *program; // NULL if there is nothing
    uint64_t derived;         // as in a batch; 0 for a discard
} PtUndeclared;

// Looks at a batch that has just been shaded.
void pt_find_undeclared(const PtProgram *program, const PtFragmentBatch *batch,
                        PtUndeclared *found);

// Fails if there is something, and forgets it.
bool pt_check_undeclared(PtPool *pool, PtUndeclared *found);

#endif
