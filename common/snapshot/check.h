// Did the driver draw what the program asked for? The CPU draws each step from the driver's own
// inputs, so a fault is charged to the draw that made it.
//
//     check_step.c    one step          empty_draws.c    why a draw changed nothing
//     verify.c        all of them, summed up by pass
#ifndef PT_SNAPSHOT_CHECK_H
#define PT_SNAPSHOT_CHECK_H

#include "common/snapshot/player.h"
#include "common/verify/check.h"

// ---- check_step.c

typedef struct PtStepCheck {
    PtCheck check; // its pass is NULL if the step was not run
    const PtSnapshotStep *step;
    PtRect region;                                 // of the framebuffer, which the verdict covers
    const PtViewRecord *views[PT_MAX_ATTACHMENTS]; // of the verdict's targets
    PtDriver driver;
} PtStepCheck;

// `result` comes with its step, and with its check's pool and allowances. If it has no region, that
// becomes the box around all that the step can have changed. What the CPU cannot run is a finding.
bool pt_check_step(PtPlayer *player, PtStepCheck *result);

// Whether the driver left all of a step's targets as they were.
bool pt_changed_nothing(PtSnapshot *snapshot, const PtStepRecord *step);

// ---- empty_draws.c

// For a draw that was run. The cause is NULL if it did write, but only what was there already.
bool pt_find_why_empty(PtPlayer *player, PtPool *pool, const PtStepCheck *checked,
                       PtEmptyDraw *empty);

// ---- verify.c

typedef struct PtSnapshotOptions {
    PtCpuOptions cpu;
    const PtAllowance *allowances;
    int allowance_count;
    bool keeps_pictures; // for the picture's pass, the first bad one, and others while they fit
    bool watches_lines;  // see pt_verifier_watch_lines()
} PtSnapshotOptions;

// It is not `ok` if no draw was checked. A pass without pictures has no targets and no classes.
const PtVerdict *pt_verify_snapshot(PtPool *pool, PtSnapshot *snapshot,
                                    const PtSnapshotOptions *options);

#endif
