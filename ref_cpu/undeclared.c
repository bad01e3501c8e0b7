// Catches a twin whose PT_SHADER() leaves out something that it does.
#include "ref_cpu/stages.h"

PT_CLONES void pt_find_undeclared(const PtCpuDraw *draw, const PtFragmentBatch *batch,
                                  PtUndeclared *found) {
    int discards = 0;
    for (int i = 0; i < batch->count; i++) {
        discards |= batch->discarded[i];
    }
    uint64_t derived = batch->derived & ~draw->derived_varyings;
    if (derived || (discards && !draw->draw->shader->discards)) {
        *found = (PtUndeclared){draw, derived};
    }
}

bool pt_check_undeclared(PtUndeclared *found) {
    const PtCpuDraw *draw = found->draw;
    found->draw = NULL;
    if (!draw) {
        return true;
    }
    const PtShader *shader = draw->draw->shader;
    if (!found->derived) {
        return pt_fail(draw->pass->pool,
                       "shader '%s' discards: add `.discards = true` to its PT_SHADER",
                       shader->name);
    }
    const char *name = "";
    for (int i = 0; i < shader->varyings.count; i++) {
        const PtField *field = &shader->varyings.fields[i];
        name = found->derived >> field->offset / sizeof(float) ? field->name : name;
    }
    return pt_fail(draw->pass->pool,
                   "shader '%s' takes the derivative of '%s', in dFdx(), dFdy() or texture(): add "
                   "`.derivatives = PT_LAYOUT(Varyings, %s)` to its PT_SHADER",
                   shader->name, name, name);
}
