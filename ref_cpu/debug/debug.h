// Running a pass again, without touching its targets: perturbed for the verifier, or with one
// pixel's history recorded for `explain`.
#ifndef PT_DEBUG_H
#define PT_DEBUG_H

#include "common/frame/history.h"
#include "ref_cpu/prepare.h"

// ---- rerun.c

// Narrows the pass's `region` and `wanted` to a rerun's list of pixels.
bool pt_choose_pixels(PtCpuPass *pass, const PtRenderPass *description, const PtRerun *rerun);

// pt_prepare_pass(), but with scratch memory in place of the targets.
bool pt_prepare_rerun(PtCpuPass *pass, PtCache *cache, const PtRenderPass *description);
void pt_read_rerun(const PtCpuPass *pass, const PtRerun *rerun);

// ---- sampling.c

// Sampling that perturbs its results, and can record each sample. It is slow, and only shaders'
// plain loops can use it.
typedef struct PtDebugSampling {
    PtSampling functions; // first, so that a pointer to it is a pointer to the whole
    PtPerturbation perturbation;
    PtPool *pool;             // for records
    PtFragmentRecord *record; // where samples are noted; NULL for nowhere
    size_t sample_capacity;
} PtDebugSampling;

PtDebugSampling pt_debug_sampling(PtPerturbation perturbation);
bool pt_perturbs_sampling(const PtPerturbation *perturbation);

// ---- pixel_history.c

// For a prepared rerun whose region is one pixel. The result is in the sampling's pool.
PtHistory *pt_trace_pixel(PtCpuPass *pass, PtDebugSampling *sampling);

#endif
