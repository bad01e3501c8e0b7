// The files that a dump has for one target: PNG to look at, and PFM to lose nothing.
#ifndef PT_CLI_DUMP_FILES_H
#define PT_CLI_DUMP_FILES_H

#include <pixeltwin/pixeltwin.h>

// In both, `base` is the files' path without an extension.

// Refuses to replace an input, or any file that an earlier dump did not leave there.
bool dump_files_check(PtPool *pool, const char *base, PtFormat format);

// Writes all of them, or none.
bool dump_files_write(PtPool *pool, const char *base, PtFormat format, const PtImage *image);

#endif
