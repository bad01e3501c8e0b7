// The items that are beyond tolerance and not yet explained, and what reruns have given for them.
//
// Between two results of the same surfaces and the same branches, every value can be had by some
// smaller perturbation. Between two of different ones, none can: no driver gives yellow on the edge
// between a red triangle and a green one. So a suspect keeps a range for each of a few such paths.
#ifndef PT_VERIFY_SUSPECTS_H
#define PT_VERIFY_SUSPECTS_H

#include "common/verify/classify.h"

enum { PT_RANGES = 3 };

typedef struct PtSuspect {
    int item;
    int range_count;
    uint32_t paths[PT_RANGES];
    int outcomes;         // how many results have been far from every range so far
    int earlier_outcomes; // that were counted before the round of arithmetic
} PtSuspect;

typedef struct PtSuspects {
    const PtDiff *diff;
    int count;
    int width; // values in an item, over all pairs
    PtSuspect *suspects;
    float *values; // for each suspect: ours, theirs, an offset, and each range's lows and highs

    // For reruns.
    int *items;
    uint32_t *paths;
    PtImage *results[PT_MAX_ATTACHMENTS];
    PtTolerance tolerances[PT_MAX_ATTACHMENTS * 4 + PT_MAX_PAIR_CHANNELS];
} PtSuspects;

// Takes every `stride`th item that is PT_UNEXPLAINED. `count` is how many there are in all.
bool pt_suspects_gather(PtPool *pool, const PtDiff *diff, const uint8_t *classes, int count,
                        int stride, PtSuspects *suspects);

PtRerun pt_suspects_rerun(PtSuspects *suspects);

// Drops those for which `is_dropped` is true.
void pt_suspects_drop(PtSuspects *suspects, const bool *is_dropped);

// The control experiment: an unperturbed rerun. Reruns do not use the traversal that drew the item,
// so if that got another value, as `simple` may in a student's hands, they say nothing about it.
// Such suspects are dropped.
bool pt_suspects_check_repeatable(PtPool *pool, PtSuspects *suspects);

// Reruns a twin's GLSL. Later results from that count only for how far they move from these.
bool pt_suspects_calibrate(PtSuspects *suspects);

// Reruns them, and gives `cause` to those that are now explained, which leave the list.
bool pt_suspects_try(PtSuspects *suspects, const PtPerturbation *perturbation, PtClass cause,
                     uint8_t *classes);

// How far the driver's value is outside all the results so far. It is 0 if that is within
// tolerance.
float pt_suspect_outside(const PtSuspects *suspects, int suspect, int value);

#endif
