// Names may hold any bytes, but XML and JSON may not.
#ifndef PT_BASE_PRINTABLE_H
#define PT_BASE_PRINTABLE_H

#include <pixeltwin/core/base.h>

// A copy that is valid UTF-8 and has no control characters but tabs and newlines. The others become
// Unicode's pictures of them, and each byte that makes no character becomes U+FFFD.
char *pt_printable(PtPool *pool, const char *text);

#endif
