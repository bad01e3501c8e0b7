// Snapshots on the command line: taking one of a program, and each command's use of one.
#ifndef PT_APP_SNAPSHOTS_H
#define PT_APP_SNAPSHOTS_H

#include "common/snapshot/check.h"
#include "lessons/app/commands.h"

// ---- source.c

// Whether the command's one source is a snapshot: a file, or a program after `--`.
bool is_about_snapshot(const Options *options);

// Refuses the options that set up a lesson's scene.
bool snapshot_check_options(PtPool *pool, const Options *options);

// From a file or, if `path` is NULL, of the program. If that went wrong after it had drawn
// something, there is a snapshot all the same, and `*trouble` says what happened.
PtSnapshot *snapshot_get(PtPool *pool, const Options *options, const char *path,
                         const char **trouble);

// ---- program.c

PtSnapshot *snapshot_take(PtPool *pool, const Options *options, const char **trouble);

// ---- processes.c

// From now on a process that loses its parent becomes our child, if it descends from us.
void adopt_orphans(void);

int count_living_children(void);
void kill_all_descendants(void);

// Why the dynamic loader would not preload anything into a program, or NULL.
const char *why_no_preloading(PtPool *pool, const char *program);

// ---- shader_files.c

// Names each shader that has no file yet by one with its text under the current folder.
bool snapshot_name_shaders(PtSnapshot *snapshot);

// ---- render.c

Status snapshot_render(PtPool *pool, const Options *options);

// Prints how long the CPU takes over each pass, and returns the same as JSON.
json_t *snapshot_bench(PtPool *pool, const Options *options, const char *path);

// ---- explain.c

// Adds the pixel's history to the text or, if `passes` is not NULL, to that list.
bool snapshot_explain(PtSnapshot *snapshot, const Options *options, PtText *text, json_t *passes);

#endif
