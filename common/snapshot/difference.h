// What changed between two snapshots whose pictures differ.
//
//     difference.c    pairs their steps up          changes.c    puts one pair's changes in words
#ifndef PT_SNAPSHOT_DIFFERENCE_H
#define PT_SNAPSHOT_DIFFERENCE_H

#include "common/snapshot/player.h"

enum { PT_MOST_CHANGES = 12 };

// The first step that differs: of the newer snapshot, unless only the older has it.
typedef struct PtDifference {
    const char *pass, *call; // NULL if no step can be blamed
    int draw;                // -1 for a clear or a blit
    const char *changes[PT_MOST_CHANGES];
    int change_count;
} PtDifference;

bool pt_find_difference(PtPool *pool, PtSnapshot *old, PtSnapshot *new, PtDifference *difference);

// ---- changes.c

// A step, with all that its result can depend on and nothing that depends on the driver.
typedef struct PtComparedStep {
    PtSnapshot *snapshot;
    const PtSnapshotStep *step;
    PtId texels[PT_MAX_TEXTURES]; // a hash of what each unit was given; 0 if it has been drawn to
    PtId signature;
    bool is_paired;
} PtComparedStep;

// Settings that can make no difference to the step are zero.
PtStateRecord pt_state_in_effect(PtSnapshot *snapshot, const PtStepRecord *step);

void pt_add_change(PtPool *pool, PtDifference *difference, const char *format, ...) PT_PRINTF(3);

// For two steps of one kind.
void pt_list_changes(PtPool *pool, const PtComparedStep *old, const PtComparedStep *new,
                     PtDifference *difference);

#endif
