// Reports: what <pixeltwin/core/verify.h> keeps private.
#ifndef PT_VERIFY_REPORT_H
#define PT_VERIFY_REPORT_H

#include <pixeltwin/core/verify.h>

bool pt_folder_holds_report(const char *folder);

#endif
