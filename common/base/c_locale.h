// Numbers and names as the "C" locale has them, whichever locale the program has chosen. Under
// de_DE, printf() writes 0.5 as "0,5" and strtod() stops at a point. Under tr_TR, "GIF" is not
// "gif".
#ifndef PT_BASE_C_LOCALE_H
#define PT_BASE_C_LOCALE_H

#include <pixeltwin/core/base.h>

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

// Switches this thread alone, for a call into another library or a run of fprintf(). Returns what
// to restore.
void *pt_use_c_locale(void);
void pt_restore_locale(void *saved);

int pt_snprintf(char *text, size_t size, const char *format, ...) PT_PRINTF(3);
int pt_vsnprintf(char *text, size_t size, const char *format, va_list arguments);
double pt_strtod(const char *text, char **end);
bool pt_equal_ignoring_case(const char *text, const char *other);

#endif
