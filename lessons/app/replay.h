// A recording of all that steered one run of a lesson. The manual describes the file.
#ifndef PT_APP_REPLAY_H
#define PT_APP_REPLAY_H

#include "common/base/file.h"
#include "lessons/lesson.h"

#define REPLAY_FORMAT "pixeltwin-replay"
enum { REPLAY_VERSION = 1, MAX_REPLAY_BYTES = 64 << 20 };

// All that can be steered, as it stands from one frame's step on.
typedef struct {
    int frame;
    int width, height; // of the picture, which gives the pointer its meaning
    PtOrbit orbit;
    PtInput input;
    const void *params; // shared with the controls before, unless one has changed
} Controls;

typedef struct Replay {
    const PtLesson *lesson;
    uint32_t seed;
    const char *mesh, *brush, *video;
    PtUpAxis up;
    int last_frame;

    // In order, and the first is for frame 0. One that is after the last frame holds what was
    // changed while paused there.
    Controls *controls;
    size_t count, capacity;
} Replay;

// ---- replay_load.c

Replay *replay_load(PtPool *pool, const char *path);

// ---- replay_save.c

// Notes the run's controls for its next step, if they have changed. `replay` starts as zeros.
bool replay_record(PtPool *pool, Replay *replay, const PtRun *run);
bool replay_write(PtPool *pool, const Replay *replay, const PtOutput *output);

#endif
