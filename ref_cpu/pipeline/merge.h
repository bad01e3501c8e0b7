// The output merger: what happens to a fragment after its shader. `tiled` uses the tests too.
#ifndef PT_PIPELINE_MERGE_H
#define PT_PIPELINE_MERGE_H

#include "common/frame/history.h"
#include "ref_cpu/prepare.h"

// Runs the stencil and depth tests on one fragment, and updates both buffers.
PtOutcome pt_test_fragment(const PtCpuDraw *draw, int x, int y, float depth);

// Its two halves: the depth comparison, and all the rest.
bool pt_passes(PtCompare test, float incoming, float stored);
PtOutcome pt_update_depth_stencil(const PtCpuDraw *draw, const PtStencilTest *state, int index,
                                  float depth, bool passes_depth);

// Blends a fragment that has passed into each colour target.
void pt_write_colors(const PtCpuDraw *draw, int x, int y, const vec4 colors[PT_MAX_COLOR_TARGETS]);

#endif
