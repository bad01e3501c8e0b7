// Writes the targets of passes into a folder.
#ifndef PT_CLI_DUMP_H
#define PT_CLI_DUMP_H

#include <pixeltwin/pixeltwin.h>

typedef struct Dump Dump;

Dump *dump_create(PtPool *pool, const char *folder, PtBackend *backend);

// Runs a frame's passes: all of them if it is the last, and otherwise those that carry over.
// It keeps the latest result of each, and writes them all after the last frame.
bool dump_run_frame(Dump *dump, PtFrame *frame, bool is_last);

#endif
