// What a few small draws measure of a driver. The specification allows far more than any one driver
// does, so these narrow what the verifier tries, and keep it sharp.
#ifndef PT_VERIFY_DRIVER_H
#define PT_VERIFY_DRIVER_H

#include "common/frame/operations.h"

typedef struct PtDriver {
    int subpixel_bits; // of the grid that it does snap to, whatever it says; 8 for that or finer
    int stated_bits;   // what it says. The place that it interpolates from may be that coarse
    int weight_bits;   // of a filter's weights, for a float texture; 16 for that or finer
    PtDerivatives derivatives;
    float lod_low,
        lod_high;         // the least and the most that its implicit level of detail is above ours
    float store_rounding; // how far past half a level it may be out when it stores 8 bits
    bool is_measured;
} PtDriver;

// All that the specification allows, for a driver that cannot be measured.
PtDriver pt_unmeasured_driver(int subpixel_bits);

// It is measured once, and kept with the back end. NULL on failure.
const PtDriver *pt_measure_driver(PtBackend *tested);

#endif
