// Finds errors that are within tolerance in each run of a pass, but add up from run to run.
//
// Think of a free-running reference: a second CPU that plays every frame on its own results, but
// makes the same legal choices as the driver. It could differ from the driver only by real errors.
// That CPU is never run. Instead each target has an image of the error so far, and the reference's
// contents are the driver's minus that image. With a correct driver nearly all of those images are
// zero, and nothing has to be drawn again.
#ifndef PT_VERIFY_DRIFT_H
#define PT_VERIFY_DRIFT_H

#include "common/verify/check.h"

typedef struct PtDrift PtDrift;

PtDrift *pt_drift_create(PtPool *pool);

// For a pass that carries over, once its pixels have been classified and found good. Those where
// too much has added up become unexplained.
bool pt_check_drift(PtDrift *drift, const PtCheck *check);

#endif
