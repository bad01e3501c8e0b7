// The findings that --allow and --allow-file accept.
#ifndef PT_APP_ALLOWED_H
#define PT_APP_ALLOWED_H

#include <pixeltwin/core/verify.h>

typedef struct {
    const char **patterns;
    size_t count, capacity;
} Allowed;

bool allowed_add(PtPool *pool, Allowed *allowed, const char *pattern);

// One on each line. Blank lines, and those that begin with #, are skipped.
bool allowed_add_file(PtPool *pool, Allowed *allowed, const char *path);

bool allowed_apply(const Allowed *allowed, PtVerifier *verifier);

#endif
