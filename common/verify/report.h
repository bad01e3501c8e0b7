// Reports: what <pixeltwin/core/verify.h> keeps private.
#ifndef PT_VERIFY_REPORT_H
#define PT_VERIFY_REPORT_H

#include "common/image/encode.h"
#include <pixeltwin/core/verify.h>

bool pt_folder_holds_report(const char *folder);

typedef struct PtPairOutcome {
    const char *name, *paths[2];
    bool ok;
    const char *text;
    const PtPngRows *pictures; // A, B and their difference, any of which may have no rows; or NULL
} PtPairOutcome;

// A report of pictures that were compared, and not of verdicts. pt_report_finish() ends it.
PtReport *pt_report_of_pairs(PtPool *pool, const char *folder);
bool pt_report_add_pair(PtReport *report, const PtPairOutcome *pair);

#endif
