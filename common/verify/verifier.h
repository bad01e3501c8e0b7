// The inside of a verifier, for the tools that are built on one.
#ifndef PT_VERIFY_VERIFIER_H
#define PT_VERIFY_VERIFIER_H

#include "common/verify/check.h"

// Called after each run of a pass has been classified, while the CPU still holds its inputs.
typedef void PtCheckObserver(void *context, const PtCheck *check);

void pt_verifier_observe(PtVerifier *verifier, PtCheckObserver *observer, void *context);
void pt_verifier_tell_progress(PtVerifier *verifier, PtProgress *progress, void *context);

// Refuses a back end that cannot be the reference.
bool pt_check_is_reference(PtPool *pool, const PtBackend *cpu);

// A back end reports to the pool that it was made in. This passes its message on to another, and
// returns false.
bool pt_pass_on_error(PtPool *pool, const PtPool *from);

#endif
