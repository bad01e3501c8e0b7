// The two checks on one run of a pass. The CPU must hold the pass's inputs already.
#ifndef PT_VERIFY_CHECK_H
#define PT_VERIFY_CHECK_H

#include "common/verify/classify.h"

typedef struct PtCheck {
    PtPool *pool; // for the verdict and its pictures
    const PtRenderPass *pass;
    PtBackend *cpu;
    int subpixel_bits;
    PtPassVerdict *verdict; // on this run alone
} PtCheck;

// Names the verdict and its targets, and has the CPU draw the pass for their `cpu` images.
bool pt_check_begin(PtCheck *check, int frame_number);

// Classifies the pixels of the targets whose `tested` images have been filled in since.
bool pt_check_pixels(const PtCheck *check);

// The comparison of those targets.
PtDiff pt_pixel_diff(const PtCheck *check);

// Brings the verdict up to date after some of its classes and values have been changed.
void pt_summarize_pixels(const PtCheck *check);

// Classifies what each draw's vertex stage puts out on `tested`.
bool pt_check_vertices(const PtCheck *check, PtBackend *tested);

void pt_tally_add(PtTally *sum, const PtTally *more);

#endif
