#include "lessons/app/steering.h"

#include "common/maths/glsl.h"

static const float DEGREES_PER_PIXEL = 0.3f;

bool has_camera(const PtLesson *lesson) {
    return lesson->orbit.distance_m > 0;
}

void steer_turn(PtRun *run, PtVec2 drag) {
    if (has_camera(run->lesson)) {
        run->orbit.yaw_deg = fmodf(run->orbit.yaw_deg - DEGREES_PER_PIXEL * drag.x, 360);
        run->orbit.pitch_deg = clamp(run->orbit.pitch_deg + DEGREES_PER_PIXEL * drag.y, 1, 89);
    }
}

void steer_zoom(PtRun *run, float notches) {
    if (has_camera(run->lesson)) {
        run->orbit.distance_m = clamp(run->orbit.distance_m * powf(0.9f, notches),
                                      PT_NEAREST_ORBIT_M, PT_FARTHEST_ORBIT_M);
    }
}

void steer_walk(PtRun *run, PtVec2 right_and_ahead, float time_s) {
    PtOrbit *orbit = &run->orbit;
    if (run->lesson->takes_walks) {
        run->input.walk = right_and_ahead;
    } else if (has_camera(run->lesson) && length(right_and_ahead) > 0) {
        vec3 way = pt_orbit_way(*orbit, right_and_ahead);
        orbit->target = clamp(add(orbit->target, scale(way, 0.5f * orbit->distance_m * time_s)),
                              -PT_FARTHEST_TARGET_M, PT_FARTHEST_TARGET_M);
    }
}

double slider_step(const PtParam *param) {
    return param->whole ? 1 : pow(10, floor(log10(((double)param->max - param->min) / 50)));
}
