// What the two files of `pixeltwin verify` share.
#ifndef PT_CLI_VERIFY_H
#define PT_CLI_VERIFY_H

#include "common/snapshot/snapshot.h"
#include "common/verify/junit.h"
#include "lessons/app/commands.h"
#include "lessons/app/player.h"

typedef struct {
    PtPool *pool;
    const Options *options;
    PtBackend *gl; // NULL until a lesson needs it
    const char *renderer;
    json_t *lessons;
    PtReport *report;
    PtJunit *junit;
    int lesson_count, failures;
    int64_t unchecked;
    const char *unsupported; // the first thing that the CPU could not run, or NULL
    const char *trouble;     // with a program or a snapshot, of which the rest was still checked
    bool has_used_changes;   // from --shader-dir
} Batch;

// One thing to check: a lesson, a snapshot's file, or with neither the program after `--`.
typedef struct {
    const PtLesson *lesson;
    const char *path;
    Player *player;       // once it has been started,
    PtSnapshot *snapshot; // or opened
} Source;

// `pass` is ready for a shell.
const char *verify_explain_command(PtPool *pool, const Batch *batch, const Source *source,
                                   const char *pass, const char *frame, const char *pixel);
const char *verify_next_command(PtPool *pool, const Batch *batch, const Source *source,
                                const PtPassVerdict *bad);

const char *verify_summarize(PtPool *pool, const Source *source, const PtVerdict *verdict,
                             const char *command);

#endif
