// Plays a lesson as the command line asks.
#ifndef PT_APP_PLAYER_H
#define PT_APP_PLAYER_H

#include "lessons/app/options.h"
#include "lessons/app/replay.h"
#include <pixeltwin/pixeltwin.h>

typedef struct {
    PtRun *run;
    int last_frame;
    const Replay *replay; // or NULL
    size_t controls_used;
    bool quiet;
    size_t notes_shown;
    double next_progress_ms;
    bool progress_showing;
} Player;

// Keeps the mesh, the brush and the video from being written over, before they have been read.
bool player_note_inputs(PtPool *pool, const Options *options);

// Loads --replay, and takes from it the lesson and whatever else the command line leaves open.
bool player_take_replay(PtPool *pool, Options *options);

// The lessons that the words name: all of them with --all, or if there are no words. The list ends
// with NULL. An option that one of them cannot use is refused now, before any has run.
const PtLesson **player_choose_lessons(PtPool *pool, const Options *options);

// What it makes lasts as long as the pool. The lesson's notes and, on a long run, its progress go
// to stderr, unless it is `quiet`.
Player *player_start(PtPool *pool, const Options *options, const PtLesson *lesson, bool quiet);

// Sets the run's controls for its next step from the replay, if there is one. player_next() does
// too.
void player_steer(Player *player);

// Steps, and describes the new frame. NULL on failure.
PtFrame *player_next(Player *player);
bool player_is_at_end(const Player *player);

// Plays to the last frame, which it returns without running it. On the way, `backend` runs the
// passes that carry over.
PtFrame *player_skip_to_end(Player *player, PtBackend *backend);

// Plays to the end or, if it `stops_early`, to the first bad frame. Every frame goes through the
// verifier.
bool player_check_to_end(Player *player, PtVerifier *verifier, bool stops_early);

#endif
