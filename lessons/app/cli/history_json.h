// A pixel's history, as `explain --json` prints it.
#ifndef PT_APP_HISTORY_JSON_H
#define PT_APP_HISTORY_JSON_H

#include "common/verify/text.h"

#include <jansson.h>

// NULL on failure.
json_t *history_json(PtPool *pool, const PtCheck *check, PtQuestion question);

#endif
