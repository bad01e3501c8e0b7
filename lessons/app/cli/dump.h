// Writes the targets of passes into a folder.
#ifndef PT_CLI_DUMP_H
#define PT_CLI_DUMP_H

#include <pixeltwin/pixeltwin.h>

typedef struct Dump Dump;

Dump *dump_create(PtPool *pool, const char *folder, PtBackend *backend);

// Runs a frame's passes: all of them if it is the last, and otherwise those that carry over.
// It keeps the latest result of each, and writes them all after the last frame.
bool dump_run_frame(Dump *dump, PtFrame *frame, bool is_last);

// For a dump with no back end. It takes over the image, which may be NULL after a failure.
bool dump_add(Dump *dump, const char *pass, const char *target, PtFormat format, PtImage *image);
bool dump_write(const Dump *dump);

#endif
