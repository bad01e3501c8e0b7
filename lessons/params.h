// A lesson's parameters: a struct of floats, and a table that describes them. The command line,
// the viewer's sliders and the tests all work from the table.
#ifndef PT_LESSONS_PARAMS_H
#define PT_LESSONS_PARAMS_H

#include "common/base/compiler.h"
#include <pixeltwin/core/base.h>

typedef struct PtParam {
    const char *name;
    size_t offset;
    float initial, min, max;
    bool whole;
    bool is_unbounded; // `min` and `max` are only the ends of its slider

    // It is read when the lesson is created, so a change starts the lesson again.
    bool restarts;

    const char *const *names; // of the values 0, 1, 2...; ends with NULL
    const char *help;

    // A parameter that makes the twins unequal on purpose, whenever it leaves its initial value,
    // names the pass at which they part.
    const char *fault_in_pass;

    // A preset sets other parameters, once it has been set itself.
    void (*preset)(void *params);
} PtParam;

// Rows of a table:
//
//     {PT_NUMBER(Params, radius, 0.15f, 0.02f, 0.5f), .help = "of a dent, in metres"},
//     {PT_WHOLE(Params, shots, 5, 0, 20), .help = "how many are fired"},
//     {PT_SWITCH(Params, mipmaps, 1), .help = "off lets the distance shimmer"},
//     {PT_CHOICE(Params, brush, 0, "glow", "square"), .help = "the shape of a dent"},
#define PT_NUMBER(Type, member, first, low, high)                                                  \
    .name = #member, .offset = offsetof(Type, member), .initial = first, .min = low, .max = high
#define PT_WHOLE(Type, member, first, low, high)                                                   \
    PT_NUMBER(Type, member, first, low, high), .whole = true
#define PT_CHOICE(Type, member, first, ...)                                                        \
    PT_WHOLE(Type, member, first, 0, PT_COUNT(((const char *[]){__VA_ARGS__})) - 1),               \
        .names = ((const char *const[]){__VA_ARGS__, NULL})
#define PT_SWITCH(Type, member, first) PT_CHOICE(Type, member, first, "off", "on")

float pt_param_get(const PtParam *param, const void *params);

// Refuses a value outside the range, or a fraction where a whole number is wanted.
bool pt_param_set(PtPool *pool, const PtParam *param, void *params, double value);

// The same from a number or one of the parameter's names, in any letter case.
bool pt_param_parse(PtPool *pool, const PtParam *param, void *params, const char *text);

#endif
