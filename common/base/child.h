// Another program, run from an argument vector. It has no part of the terminal, and neither it nor
// whatever it starts outlives its pool, or this program, however that ends.
#ifndef PT_BASE_CHILD_H
#define PT_BASE_CHILD_H

#include <pixeltwin/core/base.h>

typedef struct PtChild PtChild;

// `arguments` ends with NULL, and the first is looked for on the PATH. Its standard input is the
// regular file `input_path`, or if that is NULL what pt_child_write() sends. pt_free() kills it.
PtChild *pt_child_start(PtPool *pool, const char *const arguments[], const char *input_path);

// The same with an environment of its own, and with its output on our standard error. It has our
// standard input, unless that is a terminal. Only the next two functions apply to it.
PtChild *pt_child_start_beside(PtPool *pool, const char *const arguments[],
                               char *const environment[]);

// Whether it has ended, and then how, as waitpid() tells it.
bool pt_child_has_ended(PtChild *child, int *status);

// Sends SIGTERM to it and to all that it has started.
void pt_child_ask_to_end(const PtChild *child);

// False if it has stopped reading. No signal is raised.
bool pt_child_write(PtChild *child, const void *bytes, size_t size);

// Reads `size` bytes of its output. There are fewer only if that ends, or if nothing comes for
// `patience_s`, after which it has stalled and is killed.
size_t pt_child_read(PtChild *child, void *bytes, size_t size, float patience_s);
bool pt_child_has_stalled(const PtChild *child);

// Ends its input, drops the rest of its output, and says whether it then exited with 0.
// `patience_s` may be INFINITY.
bool pt_child_finish(PtChild *child, float patience_s);

// The last few thousand bytes that it has written to its standard error.
const char *pt_child_complaints(const PtChild *child);

// The last line of those, fit to show.
const char *pt_child_last_words(PtPool *pool, const PtChild *child);

#endif
