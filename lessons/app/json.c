#include "lessons/app/commands.h"

#include <float.h>
#include <math.h>
#include <string.h>

bool print_json(PtPool *pool, json_t *object) {
    return print_json_to_digits(pool, object, FLT_DECIMAL_DIG);
}

bool print_json_to_digits(PtPool *pool, json_t *object, int digits) {
    bool ok =
        object && json_dumpf(object, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(digits)) == 0;
    putchar('\n');
    json_decref(object);
    return ok || pt_fail(pool, "cannot write the JSON");
}

json_t *json_float(float value) {
    value = isfinite(value) ? value : FLT_MAX;
    char digits[32];
    for (int precision = 6; precision <= FLT_DECIMAL_DIG; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, value);
        if (strtof(digits, NULL) == value) {
            break;
        }
    }
    return json_real(strtod(digits, NULL));
}

json_t *json_text(const char *text) {
    json_t *string = json_string(text);
    char *plain = string ? NULL : strdup(text);
    for (char *c = plain; c && *c; c++) {
        *c = (unsigned char)*c < 128 ? *c : '?';
    }
    string = plain ? json_string(plain) : string;
    free(plain);
    return string;
}

json_t *json_floats(const float *values, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(list, isfinite(values[i]) ? json_float(values[i]) : json_null());
    }
    return list;
}
