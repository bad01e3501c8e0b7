// Comparing pictures: what <pixeltwin/core/verify.h> keeps private.
#ifndef PT_VERIFY_COMPARISON_H
#define PT_VERIFY_COMPARISON_H

#include "common/image/encode.h"
#include "common/image/pixels.h"
#include <pixeltwin/core/verify.h>

typedef struct PtCompareRules {
    double tolerance;
    int64_t max_pixels;
    bool ignores_alpha;
    const PtRect *ignored; // from the top left; they may reach outside the picture
    int ignored_count;
} PtCompareRules;

typedef enum PtMark { PT_MARK_SAME, PT_MARK_TOLERATED, PT_MARK_DIFFERENT, PT_MARK_IGNORED } PtMark;

// If `marks` is not NULL and the sizes are equal, it gets a PtMark for each pixel, from the top
// left. It fails if no pixel is left to compare.
bool pt_compare_pixels(PtPool *pool, const PtPixels *a, const PtPixels *b,
                       const PtCompareRules *rules, PtComparison *result, uint8_t **marks);

// The difference picture, which goes on reading `a` and the marks. It has no rows on failure.
PtPngRows pt_difference_rows(PtPool *pool, const PtPixels *a, const uint8_t *marks);

// Refuses a missing or malformed picture, and a tolerance that is negative or not finite.
bool pt_check_comparable(PtPool *pool, const PtImage *a, const PtImage *b, double tolerance);

#endif
