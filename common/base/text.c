#include "common/base/text.h"

#include "common/base/c_locale.h"
#include "common/base/pool.h"

#include <stdarg.h>

void pt_text_add(PtText *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t added = (size_t)pt_vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (!text->failed) {
        text->chars =
            pt_grow(text->pool, text->chars, &text->capacity, text->length + added + 1, 1);
        text->failed = !text->chars;
    }
    if (text->chars) {
        va_start(arguments, format);
        pt_vsnprintf(text->chars + text->length, added + 1, format, arguments);
        va_end(arguments);
        text->length += added;
    }
}
