#include "ref_cpu/twin/undeclared.h"

PT_CLONES void pt_find_undeclared(const PtProgram *program, const PtFragmentBatch *batch,
                                  PtUndeclared *found) {
    int discards = 0;
    for (int i = 0; i < batch->count; i++) {
        discards |= batch->discarded[i];
    }
    uint64_t derived = batch->derived & ~program->interface.derivative_mask;
    if (derived || (discards && !program->interface.discards)) {
        *found = (PtUndeclared){program, derived};
    }
}

bool pt_check_undeclared(PtPool *pool, PtUndeclared *found) {
    const PtProgram *program = found->program;
    found->program = NULL;
    if (!program) {
        return true;
    }
    const PtLayout *varyings = &program->interface.varyings;
    if (!found->derived) {
        return pt_fail(pool, "shader '%s' discards: add `.discards = true` to its PT_SHADER",
                       program->source.name);
    }
    const char *name = "";
    for (int i = 0; i < varyings->count; i++) {
        const PtField *field = &varyings->fields[i];
        name = found->derived >> field->offset / sizeof(float) ? field->name : name;
    }
    return pt_fail(pool,
                   "shader '%s' takes the derivative of '%s', in dFdx(), dFdy() or texture(): add "
                   "`.derivatives = PT_LAYOUT(Varyings, %s)` to its PT_SHADER",
                   program->source.name, name, name);
}
