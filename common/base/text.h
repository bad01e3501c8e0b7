// A string that grows as it is written.
#ifndef PT_BASE_TEXT_H
#define PT_BASE_TEXT_H

#include <pixeltwin/core/base.h>

// Start with `PtText text = {.pool = pool}`. After running out of memory, `chars` stays NULL.
typedef struct PtText {
    PtPool *pool;
    char *chars;
    size_t length, capacity;
    bool failed;
} PtText;

void pt_text_add(PtText *text, const char *format, ...) PT_PRINTF(2);

#endif
