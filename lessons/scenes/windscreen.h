// What the two glass lessons share: a windscreen in a frame, and the balls that are thrown at it.
#ifndef PT_SCENES_WINDSCREEN_H
#define PT_SCENES_WINDSCREEN_H

#include "lessons/lesson.h"
#include "lessons/scenes/shots.h"

// The first member of both lessons' parameters.
typedef struct PtWindscreenParams {
    float hits, speed, radius, bend;
} PtWindscreenParams;

// clang-format off
#define PT_WINDSCREEN_PARAMS(first_bend)                                                              \
    {PT_WHOLE(PtWindscreenParams, hits, 3, 0, PT_MAX_SHOTS), .restarts = true,                        \
     .help = "how many balls are thrown"},                                                         \
    {PT_NUMBER(PtWindscreenParams, speed, 9, 1, 14), .help = "of the fastest, in m/s"},               \
    {PT_NUMBER(PtWindscreenParams, radius, 0.5f, 0.05f, 1),                                           \
     .help = "of the cracks from a hit at 10 m/s, in metres"},                                     \
    {PT_NUMBER(PtWindscreenParams, bend, first_bend, 0, 0.15f),                                       \
     .help = "how far such a hit bends the pane, in metres"}
// clang-format on

typedef struct PtWindscreen {
    PtRun *run;
    PtStage *stage;
    PtPhysics *physics;
    PtShots shots;
    PtSet things;
    size_t scenery_count;
    PtCracks *cracks;
    PtGlass *glass;
    PtShape *collider;
} PtWindscreen;

// Failures go to the run's pool.
void pt_windscreen_create(PtWindscreen *windscreen, PtRun *run);

// Moves the balls on. If one hits the pane, it cracks and bends that, and fills in `hit`.
bool pt_windscreen_step(PtWindscreen *windscreen, PtImpact *hit);

// Makes the collider follow what is left of the pane.
void pt_windscreen_refit(PtWindscreen *windscreen);

// All the passes, of which "glass" is the last.
void pt_windscreen_describe(PtWindscreen *windscreen, PtFrame *frame);

#endif
