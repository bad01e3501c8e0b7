// Small deformables, and shots at them, that the dent tests share.
#ifndef TEST_SUPPORT_DENTING_H
#define TEST_SUPPORT_DENTING_H

#include "tests/common/mesh/sample_surfaces.h"
#include "tests/support/backends.h"
#include <pixeltwin/effects.h>

// With a 128x128 mask, a stiffness of 1, no least speed, and a metre to give.
PtDeformable *test_deformable(PtPool *pool, const PtSurface *surface, float longest_edge);

PtHit test_trace(PtDeformable *object, vec3 origin, vec3 direction);

// Runs the stamps that are queued.
void test_run_stamps(PtPool *pool, PtDeformable *object, PtBackend *backend);

// The texel of a mask that holds a hit.
const float *test_mask_at(PtPool *pool, PtBackend *backend, const PtMask *mask, const PtHit *hit);

#endif
