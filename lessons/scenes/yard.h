// A sunlit yard, with someone walking round a wall. Any of the things in it can be chosen.
#ifndef PT_SCENES_YARD_H
#define PT_SCENES_YARD_H

#include "lessons/lesson.h"

enum { PT_YARD_PROPS = 7 };

typedef struct PtYard {
    PtStage *stage;
    PtWalker *walker;
    bool is_steered; // once the player has taken over from the script

    PtSet all; // the props, and then the walker's pieces
    PtSet chosen;
    bool is_chosen[PT_YARD_PROPS + 1]; // the last is the walker
} PtYard;

// The user's mesh, if there is one, takes the barrel's place. Failures go to the run's pool.
void pt_yard_create(PtYard *yard, PtRun *run);

// Moves the walker, and chooses or unchooses whatever has been clicked.
void pt_yard_step(PtYard *yard, PtRun *run);

#endif
