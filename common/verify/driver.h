// Measures the driver behind a back end.
#ifndef PT_VERIFY_DRIVER_H
#define PT_VERIFY_DRIVER_H

#include "common/frame/operations.h"
#include "common/verify/measures.h"

// It is measured once, and kept with the back end. NULL on failure.
const PtDriver *pt_measure_driver(PtBackend *tested);

#endif
