// How the viewer's and the browser's controls move a lesson's camera and its sliders.
#ifndef PT_APP_STEERING_H
#define PT_APP_STEERING_H

#include "lessons/lesson.h"

bool has_camera(const PtLesson *lesson);

// For a drag of so many pixels, to the right and down.
void steer_turn(PtRun *run, PtVec2 drag);
void steer_zoom(PtRun *run, float notches);

// W, A, S and D move the lesson's player, if it has one, or else the camera.
void steer_walk(PtRun *run, PtVec2 right_and_ahead, float time_s);

// 1, 0.1, 0.01..., about 200 to a slider, so that the values are ones that can be typed.
double slider_step(const PtParam *param);

#endif
