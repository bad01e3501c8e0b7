// GLSL has no #include, so one stage's files are joined here before the driver sees them.
#ifndef PT_GLSL_SOURCE_H
#define PT_GLSL_SOURCE_H

#include "common/frame/program.h"

typedef struct PtSourceLine {
    const char *path; // as a user would open it
    int number;       // as the compiler counts, so a #line directive changes it
    const char *text; // where it begins in its file
} PtSourceLine;

typedef struct PtSource {
    char *text;
    PtSourceLine *lines; // where each line of the text came from
    int line_count;
    const char **paths; // of the files, from the shader folder
    const char **texts; // theirs
    int path_count;

    // Where in the text each further shader begins, that is compiled apart from those before it.
    size_t *unit_starts;
    int unit_count;
} PtSource;

// `#include "path"` is relative to the file that says it, and takes each file at most once.
// Files are looked for under `folder`, which may be NULL, and then among the program's own.
bool pt_source_load(PtPool *pool, const char *folder, const PtProgramSource *program,
                    const char *path, PtSource *source);

// The same for all the shaders of one of a program's stages, which it must have.
bool pt_stage_load(PtPool *pool, const char *folder, const PtProgramSource *program,
                   PtShaderStage stage, PtSource *source);

// The file to name for the whole stage. A file whose name is in brackets is ours, and only wraps
// it.
const char *pt_source_main_path(const PtSource *source);

bool pt_is_wrapper(const char *path);

// The source of a line of the joined text, counted from 1. What a wrapper does after the file that
// it wraps is charged to the last line of that.
PtSourceLine pt_line_to_blame(const PtSource *source, int number);

// Whether `ending` is all of a path, or all that follows one of its slashes. NULL is any path.
bool pt_path_ends_with(const char *path, const char *ending);

// The number in a text's #version line, or 0 if it has none. `*is_es` may be NULL.
int pt_glsl_version(const char *text, bool *is_es);

// Turns each comment into spaces, but for its line ends.
void pt_glsl_blank_comments(char *text);

// A compiler's log, with the real file and line in place of each position in the joined text.
char *pt_source_translate_log(PtPool *pool, const PtSource *source, const char *log);

#endif
