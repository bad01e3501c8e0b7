// The commands. Each returns an exit status, and for TROUBLE leaves the reason in the pool.
#ifndef PT_APP_COMMANDS_H
#define PT_APP_COMMANDS_H

#include "lessons/app/options.h"
#include "lessons/params.h"

#include <jansson.h>

typedef enum { SUCCESS, MISMATCH, TROUBLE } Status;

Status command_list(PtPool *pool, const Options *options);
Status command_render(PtPool *pool, const Options *options);
Status command_verify(PtPool *pool, const Options *options);
Status command_explain(PtPool *pool, const Options *options);
Status command_compare(PtPool *pool, const Options *options);
Status command_hit(PtPool *pool, const Options *options);
Status command_view(PtPool *pool, const Options *options);
Status command_bench(PtPool *pool, const Options *options);
Status command_driver(PtPool *pool, const Options *options);
Status command_snapshot(PtPool *pool, const Options *options);

// ---- list.c

json_t *param_json(const PtParam *param);

// ---- json.c

// Prints an object and frees it. NULL, from a failed json_pack(), is an error.
bool print_json(PtPool *pool, json_t *object);
bool print_json_to_digits(PtPool *pool, json_t *object, int digits);

// With a float's own digits: 0.15 and not 0.150000006. What is not finite becomes the largest.
json_t *json_float(float value);

// JSON has no NaN or infinity, so in a list those are null.
json_t *json_floats(const float *values, int count);

// A path need not be UTF-8, but JSON must. Where it is not, bytes beyond ASCII become '?'.
json_t *json_text(const char *text);

#endif
