// What the four ways of bending metal share: one panel on trestles, and the same balls dropped on
// it.
#ifndef PT_SCENES_WORKSHOP_H
#define PT_SCENES_WORKSHOP_H

#include "common/maths/random.h"
#include "lessons/lesson.h"
#include "lessons/scenes/shots.h"

enum { PT_PANEL_LAYER = PT_FIRST_FREE_LAYER };

#define PT_WORKSHOP_MESH_HEIGHT_M 0.85f
#define PT_WORKSHOP_MESH_WIDTH_M 1.6f
#define PT_WORKSHOP_CONTROLS "Click to throw a ball. F lifts the panel, or lowers it."
#define PT_WORKSHOP_ORBIT                                                                          \
    { {0, 0.5f, 0.03f}, 2.3f, 12, 40 }

// The members of a PtLesson that are the same for a panel that lies still.
#define PT_WORKSHOP_LESSON                                                                         \
    .controls = PT_WORKSHOP_CONTROLS, .best_frame = 90, .takes = PT_TAKES_MESH,                    \
    .orbit = PT_WORKSHOP_ORBIT

// The first member of each lesson's parameters.
typedef struct PtWorkshopParams {
    float hits, speed, lift, outline;
} PtWorkshopParams;

// clang-format off
#define PT_WORKSHOP_PARAMS(first_lift)                                                             \
    {PT_WHOLE(PtWorkshopParams, hits, 3, 0, PT_MAX_SHOTS), .restarts = true,                       \
     .help = "how many balls are dropped"},                                                        \
    {PT_NUMBER(PtWorkshopParams, speed, 8, 1, 14), .help = "of the fastest, in m/s"},              \
    {PT_NUMBER(PtWorkshopParams, lift, first_lift, 0, 60),                                         \
     .help = "how far the panel swings up after the first second, in degrees"},                    \
    {PT_SWITCH(PtWorkshopParams, outline, 0), .help = "draws three slices through the collider"}
// clang-format on

// The first member of each lesson's state.
typedef struct PtWorkshop {
    PtRun *run;
    PtStage *stage;
    PtPhysics *physics;
    PtShots shots;
    PtRandom random;
    PtModel *trestles; // NULL under the user's mesh, which hangs in the air
    PtSet things;

    PtSurface *surface; // undamaged, in the panel's space
    PtBody *panel;
    PtShapeDesc collider_desc;
    PtShape *collider;
    float height_m, turn_rad, lift_rad; // of the panel

    PtImpact hits[PT_MAX_SHOTS]; // on the panel, in the last step
    int hit_count;
} PtWorkshop;

// With `users` as the panel, or the bonnet if that is NULL. False on failure, also an earlier one.
bool pt_workshop_create(PtWorkshop *workshop, PtRun *run, PtSurface *users);

// The same with --mesh, if there is one, subdivided for denting.
bool pt_workshop_create_fine(PtWorkshop *workshop, PtRun *run);

// Gives the panel a collider of this shape, in place of any that it has. NULL does nothing.
void pt_workshop_collide_as(PtWorkshop *workshop, const PtSurface *surface);

void pt_workshop_step(PtWorkshop *workshop);

// Starts this frame's draw list with all but the panel, for the lesson to add that.
PtSet *pt_workshop_things(PtWorkshop *workshop);

// The passes "shadow" and "scene", from that list.
void pt_workshop_draw(PtWorkshop *workshop, PtFrame *frame, const char *caption);

// Then these draw over it, from the panel's space. A line from a point to itself is a dot.
void pt_workshop_line(const PtWorkshop *workshop, PtFrame *frame, PtVec3 from, PtVec3 to,
                      PtVec4 color);
void pt_workshop_box(const PtWorkshop *workshop, PtFrame *frame, PtBounds box, PtVec4 color);

#endif
