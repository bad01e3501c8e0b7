// GLSL has no #include, so one stage's files are joined here before the driver sees them.
#ifndef PT_GLSL_SOURCE_H
#define PT_GLSL_SOURCE_H

#include <pixeltwin/core/frame.h>

typedef struct PtSourceLine {
    const char *path; // as a user would open it
    int number;
} PtSourceLine;

typedef struct PtSource {
    char *text;
    PtSourceLine *lines; // where each line of the text came from
    int line_count;
    const char **paths; // of the files, from the shader folder
    int path_count;
} PtSource;

// `#include "path"` is relative to the file that says it, and takes each file at most once.
// Files are looked for under `folder` and then in `files`; either may be NULL.
bool pt_source_load(PtPool *pool, const char *folder, const PtGlslFile *files, const char *path,
                    PtSource *source);

// A compiler's log, with the real file and line in place of each position in the joined text.
char *pt_source_translate_log(PtPool *pool, const PtSource *source, const char *log);

#endif
