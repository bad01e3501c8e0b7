// What the two snow lessons share: a field, someone to walk in it, and their playthings.
#ifndef PT_SCENES_SNOW_FIELD_H
#define PT_SCENES_SNOW_FIELD_H

#include "lessons/lesson.h"
#include "lessons/scenes/playthings.h"

#define PT_TRUDGE_M_PER_S 1.5f

// The first member of both lessons' parameters.
typedef struct PtFieldParams {
    float depth, capture, resolution, area, cell, hills, show_mask;
} PtFieldParams;

// clang-format off
#define PT_FIELD_PARAMS                                                                            \
    {PT_NUMBER(PtFieldParams, depth, 0.25f, 0.02f, 0.5f), .help = "of the snow, in metres"},       \
    {PT_NUMBER(PtFieldParams, capture, 0.25f, 0.02f, 1),                                           \
     .help = "how far above the ground things begin to mark, in metres"},                          \
    {PT_WHOLE(PtFieldParams, resolution, 256, 32, 1024), .restarts = true,                         \
     .help = "texels along a side of the mask"},                                                   \
    {PT_NUMBER(PtFieldParams, area, 20.48f, 2.56f, 40.96f), .restarts = true,                      \
     .help = "metres along a side of the mask"},                                                   \
    {PT_NUMBER(PtFieldParams, cell, 0.08f, 0.02f, 0.24f), .restarts = true,                        \
     .help = "metres between the nearest vertices of the snow"},                                   \
    {PT_NUMBER(PtFieldParams, hills, 0.7f, 0, 1.3f), .restarts = true,                             \
     .help = "how far the ground rises and falls, in metres"},                                     \
    {PT_SWITCH(PtFieldParams, show_mask, 1), .help = "in a corner, as seen from below"}
// clang-format on

typedef struct PtSnowField {
    PtStage *stage;
    PtSnow *snow;
    PtWalker *walker;
    bool is_steered;
    PtPlaythings *playthings;
    PtGrass *grass; // may be NULL
    PtModel *fir;
    PtSet things, makers;
} PtSnowField;

// With its origin at `origin`, and the walker at `start` from there. Failures go to the run's pool.
void pt_field_create(PtRun *run, PtSnowField *field, PtPlace origin, const PtGaitDesc *start,
                     int stored_tiles);

// The camera's orbit is measured from the snow at the field's focus.
PtCamera pt_field_camera(const PtRun *run, const PtSnowField *field);

// Moves everything on. The walker goes at `scripted` until the player has steered them.
void pt_field_step(const PtRun *run, PtSnowField *field, PtVec3 scripted);

// Empties the list of things to draw, for the lesson to add its scenery.
void pt_field_clear(PtSnowField *field);
void pt_field_stand(PtSnowField *field, const PtModel *model, PtVec2 place, float size);

// All the passes.
void pt_field_describe(PtRun *run, PtSnowField *field, PtFrame *frame);

#endif
