#define _DARWIN_C_SOURCE // NOLINT(bugprone-reserved-identifier): for uselocale() on macOS
#include "common/base/c_locale.h"

#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

static locale_t c_locale;

static void create_c_locale(void) {
    c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

void *pt_use_c_locale(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_c_locale);
    return uselocale(c_locale);
}

void pt_restore_locale(void *saved) {
    uselocale(saved);
}

int pt_vsnprintf(char *text, size_t size, const char *format, va_list arguments) {
    void *saved = pt_use_c_locale();
    int length = vsnprintf(text, size, format, arguments);
    pt_restore_locale(saved);
    return length;
}

int pt_snprintf(char *text, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = pt_vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return length;
}

double pt_strtod(const char *text, char **end) {
    void *saved = pt_use_c_locale();
    double value = strtod(text, end);
    pt_restore_locale(saved);
    return value;
}

bool pt_equal_ignoring_case(const char *text, const char *other) {
    void *saved = pt_use_c_locale();
    bool is_equal = strcasecmp(text, other) == 0;
    pt_restore_locale(saved);
    return is_equal;
}
