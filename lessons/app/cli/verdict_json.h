#ifndef PT_CLI_VERDICT_JSON_H
#define PT_CLI_VERDICT_JSON_H

#include <pixeltwin/pixeltwin.h>

#include <jansson.h>

// One of the "lessons" of `verify --json`. `next_command` may be NULL.
json_t *verdict_json(const char *name, const PtVerdict *verdict, const char *next_command);

json_t *finding_json(const PtFinding *finding);

#endif
