// Looking at what the bending shaders make of a model.
#ifndef TEST_SUPPORT_BENDING_H
#define TEST_SUPPORT_BENDING_H

#include "tests/lessons/support/playing.h"

typedef struct Bench {
    PtPool *pool;
    PtBackend *backend;
    PtStage *stage;
    PtFrame *frame;
} Bench;

// With an empty frame, for the passes that must come first.
Bench test_bench(PtPool *pool, PtBackend *backend);

// Begins a scene that looks at the origin from 5 m along +z.
void test_begin_bench_scene(Bench *bench, int size);

// Runs what carries over, captures the scene's first draw, and empties the frame.
PtCapture *test_capture_bench(Bench *bench);

// The first two varyings of every such shader.
vec3 test_world_position(const PtCapture *capture, int vertex);
vec3 test_world_normal(const PtCapture *capture, int vertex);

#define CHECK_AT(actual, expected, tolerance) CHECK_NEAR(distance(actual, expected), 0, tolerance)

#endif
