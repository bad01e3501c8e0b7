#include "lessons/params.h"

#include "common/base/c_locale.h"
#include "common/base/text.h"

#include <math.h>
#include <stdlib.h>

float pt_param_get(const PtParam *param, const void *params) {
    return *(const float *)((const char *)params + param->offset);
}

static bool refuse(PtPool *pool, const PtParam *param, const char *text) {
    if (param->is_unbounded) {
        return pt_fail(pool, "%s must be a %s, not '%s'", param->name,
                       param->whole ? "whole number" : "number", text ? text : "");
    }
    PtText names = {.pool = pool};
    for (int i = 0; param->names && param->names[i]; i++) {
        pt_text_add(&names, "%s%s", i == 0 ? " (" : ", ", param->names[i]);
    }
    pt_text_add(&names, "%s", param->names ? ")" : "");
    pt_fail(pool, "%s must be a %s from %g to %g%s, not '%s'", param->name,
            param->whole ? "whole number" : "number", param->min, param->max,
            names.chars ? names.chars : "", text ? text : "");
    pt_free(names.chars);
    return false;
}

static bool accepts(const PtParam *param, double value) {
    return fabs(value) < 1e30 &&
           (param->is_unbounded || ((float)value >= param->min && (float)value <= param->max)) &&
           (!param->whole || value == floor(value));
}

bool pt_param_set(PtPool *pool, const PtParam *param, void *params, double value) {
    if (!accepts(param, value)) {
        return refuse(pool, param, pt_format(pool, "%g", value));
    }
    *(float *)((char *)params + param->offset) = (float)value;
    if (param->preset) {
        param->preset(params);
    }
    return true;
}

bool pt_param_parse(PtPool *pool, const PtParam *param, void *params, const char *text) {
    for (int i = 0; param->names && param->names[i]; i++) {
        if (pt_equal_ignoring_case(text, param->names[i])) {
            return pt_param_set(pool, param, params, i);
        }
    }
    char *end = NULL;
    double value = pt_strtod(text, &end);
    return end != text && !*end && accepts(param, value) ? pt_param_set(pool, param, params, value)
                                                         : refuse(pool, param, text);
}
