// The two checks on one run of a pass. The CPU must hold the pass's inputs already.
#ifndef PT_VERIFY_CHECK_H
#define PT_VERIFY_CHECK_H

#include "common/verify/classify.h"
#include "common/verify/narrow.h"

// A finding that is accepted. With no file, or a line of -1, it is for any.
typedef struct PtAllowance {
    PtFindingKind kind;
    const char *file;
    long line;
} PtAllowance;

// Called before each rerun of a pass, with how many pixels it is for.
typedef void PtProgress(void *context, const char *pass, int pixel_count);

typedef struct PtCheck {
    PtPool *pool; // for the verdict and its pictures
    const PtRenderPass *pass;
    PtBackend *cpu;
    PtBackend *tested;      // NULL if there is only a picture of its,
    const PtDriver *driver; // and then this is what it may do
    const PtAllowance *allowances;
    int allowance_count;
    PtProgress *progress; // may be NULL
    void *progress_context;

    // Of this run alone.
    PtPassVerdict *verdict;
    PtFindings findings;
    PtVec2 sample_positions[PT_MAX_SAMPLES];
    bool has_sample_positions;
    PtNarrowing *narrowing;
} PtCheck;

// Names the verdict and its targets, and has the CPU draw the pass for their `cpu` images.
bool pt_check_begin(PtCheck *check, int frame_number);

// Classifies the pixels of the targets whose `tested` images have been filled in since.
bool pt_check_pixels(PtCheck *check);

// The reference's own way to draw the pass, but with the tested back end's sample positions.
PtPerturbation pt_unperturbed(const PtCheck *check);

// The comparison of those targets.
PtDiff pt_pixel_diff(const PtCheck *check);

// Brings the verdict up to date after some of its classes and values have been changed.
void pt_summarize_pixels(const PtCheck *check);

// Classifies what each draw's vertex stage puts out on the tested back end.
bool pt_check_vertices(const PtCheck *check);

void pt_tally_add(PtTally *sum, const PtTally *more);

// ---- findings.c

bool pt_read_allowance(PtPool *pool, const char *pattern, PtAllowance *allowance);

// Whether the pass needs something that the CPU lacks.
bool pt_was_not_run(const PtCheck *check);

// Before the pixels are classified, after, and last of all.
bool pt_mark_unchecked(const PtCheck *check, const PtDiff *diff);
bool pt_mark_chaotic(PtCheck *check, const bool *is_chaotic);
void pt_count_findings(PtCheck *check);

// The finding that leaves a pixel unchecked, or NULL. `y` counts from the top.
const PtFinding *pt_finding_at(const PtCheck *check, int x, int y);

// Adds one run's findings to those of its pass, with copies of their texts.
bool pt_add_findings(PtPool *pool, PtPassVerdict *sum, size_t *capacity, const PtPassVerdict *run);

#endif
