// Keeps a command from writing over any file that it reads, including those that only another file
// names, such as a mesh's pictures. It is off in the library, whose caller may well mean to.
#ifndef PT_BASE_INPUTS_H
#define PT_BASE_INPUTS_H

#include <pixeltwin/core/base.h>

// From now until the pool ends, pt_output_open() refuses every input. For one thread only.
bool pt_protect_inputs(PtPool *pool);

// pt_file_read() does this. Use it for a file that is read later, or by another program. `path` may
// be NULL, or name nothing.
bool pt_note_input(PtPool *pool, const char *path);

// Lets one be written after all, as the user has asked for just that.
void pt_release_input(const char *path);

bool pt_is_input(const char *path);

#endif
