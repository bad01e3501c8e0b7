// Classes a list of items, which are pixels or vertices, by holding two sets of values together.
#ifndef PT_JUDGE_H
#define PT_JUDGE_H

#include "common/frame/operations.h"
#include "common/verify/verify.h"

enum { PT_MAX_SHEET_CHANNELS = 4 + PT_MAX_VARYING_FLOATS };

// A value may be off by `absolute`, or by `relative` times its own size if that is more.
typedef struct PtTolerance {
    float absolute, relative;
} PtTolerance;

PtTolerance pt_target_tolerance(PtFormat format, int channel);

// For rounding alone, and so far tighter.
PtTolerance pt_arithmetic_tolerance(PtFormat format, int channel);

// `largest` is the greatest magnitude that this output of the vertex stage has in its draw.
PtTolerance pt_vertex_tolerance(float largest);

// How many tolerances apart two values are. Infinite if either is NaN, or if only one is infinite.
float pt_excess(PtTolerance tolerance, float ours, float theirs);

// One target's values, or one draw's vertex outputs: `channels` floats for each item.
typedef struct PtSheet {
    const float *ours, *theirs;
    int channels;
    PtTolerance tolerances[PT_MAX_SHEET_CHANNELS];
} PtSheet;

PtSheet pt_target_sheet(PtFormat format, const PtImage *ours, const PtImage *theirs);

// What the work under trial depends on, so that no time goes on nudges that cannot matter.
typedef struct PtFreedoms {
    int subpixel_bits; // of the tested back end; 0 if nothing is rasterized
    bool samples, has_mipmaps, tests_depth, blends;
    float store_rounding; // see PtNudge; only drift needs it, as the tolerance has room for it
} PtFreedoms;

void pt_add_freedoms_of(PtFreedoms *freedoms, const PtDraw *draw);

typedef struct PtTrial {
    int item_count, sheet_count;
    PtSheet sheets[PT_MAX_ATTACHMENTS];
    PtFreedoms freedoms;

    // Works out our values again for the listed items, into one image of count x 1 for each sheet.
    bool (*rerun)(void *context, const PtRehearsal *rehearsal);
    void *context;
} PtTrial;

typedef struct PtRuling {
    PtTally tally;
    PtClass worst_class;
    int worst_item, worst_sheet, worst_channel;
    float worst_excess;
} PtRuling;

// Fills in a PtClass for each item.
bool pt_judge(PtPool *pool, const PtTrial *trial, uint8_t *classes, PtRuling *ruling);

// The ruling on classes that are known already.
void pt_review(const PtTrial *trial, const uint8_t *classes, PtRuling *ruling);

// For the items that `classes` has within the usual tolerance: by how much their values lie outside
// all that a driver may give, and the trial's own tolerance. Each sheet gets an image of
// item_count x 1, unless every value is inside.
bool pt_find_unaccounted(PtPool *pool, const PtTrial *trial, const uint8_t *classes,
                         PtImage *unaccounted[PT_MAX_ATTACHMENTS]);

// The share of a sheet's items that are beyond tolerance.
float pt_share_beyond(const PtSheet *sheet, int item_count);

// ---- noise.c

// For each pixel that the rehearsal lists, whether its value is amplified rounding.
bool *pt_find_noise(PtPool *pool, const PtTrial *trial, PtRehearsal rehearsal);

// ---- nudges.c

enum { PT_ROUNDS = 6, PT_DRIFT_ROUNDS = 5, PT_MAX_NUDGES = 192 };

// The nudges that try one cause.
typedef struct PtRound {
    PtClass cause;
    PtNudge nudges[PT_MAX_NUDGES];
    int count;
} PtRound;

void pt_plan_round(int number, const PtFreedoms *freedoms, int suspect_count, PtRound *round);

// The same for drift, where there is no need to tell the causes apart.
void pt_plan_drift_round(int number, const PtFreedoms *freedoms, int suspect_count, PtRound *round);

#endif
