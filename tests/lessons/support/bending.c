#include "tests/lessons/support/bending.h"

Bench test_bench(PtPool *pool, PtBackend *backend) {
    Bench bench = {pool, backend, pt_stage_create_unpaved(pool, vec3(0), 3), pt_frame_create(pool)};
    REQUIRE(bench.stage && bench.frame);
    return bench;
}

void test_begin_bench_scene(Bench *bench, int size) {
    PtCamera camera = pt_orbit_camera((PtOrbit){.distance_m = 5}, 2, 1);
    pt_stage_begin_shadows(bench->stage, bench->frame, &camera);
    pt_stage_begin_scene(bench->stage, bench->frame,
                         test_target(bench->pool, 2 * size, size, PT_RGBA8), NULL);
}

PtCapture *test_capture_bench(Bench *bench) {
    REQUIRE(pt_backend_run_carry_over(bench->backend, bench->frame));
    const PtPass *scene = pt_frame_find_pass(bench->frame, "scene");
    REQUIRE(scene->draw_count > 0);
    PtCapture *capture = pt_backend_capture(bench->backend, bench->pool, scene->draws);
    REQUIRE(capture);
    pt_frame_reset(bench->frame);
    return capture;
}

static vec3 varying_at(const PtCapture *capture, int vertex, int offset) {
    const float *values = capture->values + (size_t)vertex * capture->stride + 4 + offset;
    return vec3(values[0], values[1], values[2]);
}

vec3 test_world_position(const PtCapture *capture, int vertex) {
    return varying_at(capture, vertex, 0);
}

vec3 test_world_normal(const PtCapture *capture, int vertex) {
    return normalize(varying_at(capture, vertex, 3));
}
