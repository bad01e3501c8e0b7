// What the two glass lessons share: a windscreen in a frame, and the balls that are thrown at it.
#ifndef PT_GLAZING_H
#define PT_GLAZING_H

#include "lessons/effects/crash/glass.h"
#include "lessons/lesson.h"
#include "lessons/scenes/shots.h"

// The first member of both lessons' parameters.
typedef struct PtGlazingParams {
    float hits, speed, radius, bend;
} PtGlazingParams;

// clang-format off
#define PT_GLAZING_PARAMS(first_bend)                                                              \
    {PT_WHOLE(PtGlazingParams, hits, 3, 0, PT_MAX_SHOTS), .restarts = true,                        \
     .help = "how many balls are thrown"},                                                         \
    {PT_NUMBER(PtGlazingParams, speed, 9, 1, 14), .help = "of the fastest, in m/s"},               \
    {PT_NUMBER(PtGlazingParams, radius, 0.5f, 0.05f, 1),                                           \
     .help = "of the cracks from a hit at 10 m/s, in metres"},                                     \
    {PT_NUMBER(PtGlazingParams, bend, first_bend, 0, 0.15f),                                       \
     .help = "how far such a hit bends the pane, in metres"}
// clang-format on

typedef struct PtGlazing {
    PtRun *run;
    PtStage *stage;
    PtPhysics *physics;
    PtShots shots;
    PtSet things;
    size_t scenery_count;
    PtCracks *cracks;
    PtGlass *glass;
    PtShape *collider;
} PtGlazing;

// Failures go to the run's pool.
void pt_glazing_create(PtGlazing *glazing, PtRun *run);

// Moves the balls on. If one hits the pane, it cracks and bends that, and fills in `hit`.
bool pt_glazing_step(PtGlazing *glazing, PtImpact *hit);

// Makes the collider follow what is left of the pane.
void pt_glazing_refit(PtGlazing *glazing);

// All the passes, of which "glass" is the last.
void pt_glazing_describe(PtGlazing *glazing, PtFrame *frame);

#endif
