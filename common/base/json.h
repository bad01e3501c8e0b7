// Reading JSON, with jansson.
#ifndef PT_BASE_JSON_H
#define PT_BASE_JSON_H

#include <pixeltwin/core/base.h>

#include <jansson.h>

// json_loadb() in the "C" locale. jansson can take a lack of memory for bad syntax, so that cause
// goes to the pool, and the caller's own message about `error` then gives way to it.
json_t *pt_json_parse(PtPool *pool, const char *text, size_t size, size_t flags,
                      json_error_t *error);

#endif
