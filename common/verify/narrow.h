// Hundreds of reruns may be needed to explain a few pixels of a large mesh. So where its triangles
// fall is found once, and each rerun gets only those that are near its pixels.
#ifndef PT_VERIFY_NARROW_H
#define PT_VERIFY_NARROW_H

#include "common/frame/operations.h"

// Start with {pool}. It is for one pass.
typedef struct PtNarrowing {
    PtPool *pool;
    struct PtCellBox *boxes; // of each triangle
} PtNarrowing;

// In place of the CPU's rerun(), and with the same results.
bool pt_rerun_narrowed(PtNarrowing *narrowing, PtBackend *cpu, const PtRenderPass *pass,
                       const PtRerun *rerun);

#endif
