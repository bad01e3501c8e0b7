// A corner of the hall, with things to paint on and a spot light across them.
#ifndef PT_SCENES_HALL_CORNER_H
#define PT_SCENES_HALL_CORNER_H

#include "lessons/lesson.h"
#include "lessons/scenes/hall.h"

// This item of the hall's set is a drum, or else the user's mesh, fitted to about its size.
enum { PT_CORNER_SUBJECT = 1 };

PtHall *pt_corner_create(PtRun *run);

// The spot light, which swings to and fro so that the shadows move.
PtSpotLight pt_corner_spot(const PtGate *gate, float time_s);

#endif
