// Finds errors that are within tolerance in each run of a pass, but add up from run to run.
//
// Think of a second CPU that plays the whole history on its own results, and that at every step
// also does whatever the driver did within its freedoms. It could differ from the driver only by
// what those freedoms do not account for. That difference is what is kept here, for each target,
// and the second CPU's contents are the driver's less that. With a correct driver there is next to
// none, and nothing has to be drawn again.
#ifndef PT_DRIFT_H
#define PT_DRIFT_H

#include "common/verify/check.h"

typedef struct PtDrift PtDrift;

PtDrift *pt_drift_create(PtPool *pool, PtBackend *tested);

// For a pass that carries over, once its pixels have been judged and found good. Those where too
// much has added up become unexplained.
bool pt_check_drift(PtDrift *drift, const PtCheck *check);

// ---- store_rounding.c

// How far past half a level a back end may be out when it stores a float in 8 bits.
bool pt_measure_store_rounding(PtPool *pool, PtBackend *tested, float *levels);

#endif
