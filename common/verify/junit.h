// Verdicts as JUnit XML, which CI servers read: a suite for each verdict and a case for each pass.
#ifndef PT_VERIFY_JUNIT_H
#define PT_VERIFY_JUNIT_H

#include <pixeltwin/core/verify.h>

typedef struct PtJunit PtJunit;

// Whether an earlier run wrote this file.
bool pt_is_our_junit(const char *path);

// Until pt_junit_finish(), the file holds an error: a run that dies must not look like a success.
PtJunit *pt_junit_create(PtPool *pool, const char *path);

// `next_command` goes with the first bad pass, and may be NULL.
bool pt_junit_add(PtJunit *junit, const char *name, const PtVerdict *verdict,
                  const char *next_command);

// A suite of one case, for two pictures that were compared.
bool pt_junit_add_pair(PtJunit *junit, const char *name, bool ok, const char *text);

// An error in the pool goes into the file, as a suite of its own. Returns whether it was written.
bool pt_junit_finish(PtJunit *junit);

#endif
