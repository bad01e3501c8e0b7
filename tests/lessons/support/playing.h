// Playing lessons in tests.
#ifndef TEST_SUPPORT_PLAYING_H
#define TEST_SUPPORT_PLAYING_H

#include "lessons/lesson.h"
#include "tests/support/drawing.h"
#include <pixeltwin/pixeltwin.h>

typedef struct Playing {
    const PtLesson *lesson;
    const PtParam *param; // to set, or NULL
    float value;
    int width, height; // 192x108 by default
    uint32_t seed;
    const char *mesh_path;
} Playing;

PtRun *test_start(PtPool *pool, const Playing *playing);

// Plays up to the best frame, and returns it. On the way `backend` runs the passes that carry over.
PtFrame *test_skip_to_best(PtRun *run, PtBackend *backend);

// The picture at the best frame. Nothing else is left in the pool.
PtImage *test_best_picture(PtPool *pool, const Playing *playing, const PtCpuOptions *options);

const PtVerdict *test_verify(PtPool *pool, const Playing *playing, PtBackend *gl);

// A lesson with some parameters set, as in "speed=3 mesh=a.obj seed=2", and played up to a frame
// without drawing.
PtRun *test_play(PtPool *pool, const char *lesson, const char *settings, int frame_number);
void test_play_on(PtRun *run, int frame_number);

#endif
