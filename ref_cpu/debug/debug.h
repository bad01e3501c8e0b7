// Running a pass again, without touching its targets: perturbed or checked for the verifier, or
// with one pixel's history recorded for `explain`.
#ifndef PT_DEBUG_H
#define PT_DEBUG_H

#include "ref_cpu/general/general.h"

// ---- rerun.c

// The pixel that has this number within a region, in whichever slice.
static inline PtRect pt_pixel_in(PtRect region, int number) {
    return (PtRect){region.x + number % region.width,
                    region.y + number / region.width % region.height, 1, 1};
}

// Narrows the pass to some pixels, by those numbers.
bool pt_choose_pixels(PtCpuPass *pass, const PtRenderPass *description, const int *pixels,
                      int count);

// pt_prepare_pass(), but with scratch memory in place of the targets.
bool pt_prepare_rerun(PtCpuPass *pass, PtCpuResources *resources, const PtRenderPass *description);
void pt_read_rerun(const PtCpuPass *pass, const PtRerun *rerun);

// ---- findings.c

// Makes the pass keep track of what is undefined. Before it is prepared.
bool pt_begin_tracking(PtCpuPass *pass, const PtRenderPass *description);

// Runs one pixel of a pass again, with a probe.
typedef bool PtProbeRun(void *context, int pixel, PtRecorder *recorder);

// Turns what a pass has tracked into findings.
bool pt_gather_findings(const PtCpuPass *pass, PtFindings *findings, PtProbeRun *run,
                        void *context);

// Adds a finding that leaves the whole pass unchecked, if a draw cannot be run. False on failure.
bool pt_check_supported(const PtCpuPass *pass, PtCpuResources *resources,
                        const PtRenderPass *description, PtFindings *findings);

// ---- pixel_history.c

typedef struct PtTracer {
    PtRecorder recorder; // first, so that a pointer to it is a pointer to the whole
    PtCpuPass *pass;
    PtGeneralSampling *sampling;
    PtHistory *history;
    size_t capacity;
    PtFragmentRecord record; // of the fragment in hand
} PtTracer;

// Before the pass is prepared. The history will be in the sampling's pool.
void pt_begin_tracing(PtTracer *tracer, PtCpuPass *pass, PtGeneralSampling *sampling);

// For a prepared rerun whose region is one pixel, and whose targets are loaded.
PtHistory *pt_trace_pixel(PtTracer *tracer, PtTiler *tiler);

#endif
