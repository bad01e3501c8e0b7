#include "tests/lessons/support/playing.h"

#include <stdlib.h>
#include <string.h>

PtRun *test_start(PtPool *pool, const Playing *playing) {
    void *params = pt_lesson_initial_params(pool, playing->lesson);
    REQUIRE(!playing->param || pt_param_set(pool, playing->param, params, playing->value));
    PtRun *run = pt_run_create(pool, playing->lesson,
                               &(PtRunOptions){.width = playing->width ? playing->width : 192,
                                               .height = playing->height ? playing->height : 108,
                                               .seed = 1 + playing->seed,
                                               .mesh_path = playing->mesh_path,
                                               .params = params,
                                               .private_backend = test_cpu(pool)});
    REQUIRE(run);
    return run;
}

static PtFrame *next_frame(PtRun *run) {
    PtFrame *frame = pt_run_step(run) ? pt_run_describe(run) : NULL;
    REQUIRE(frame);
    return frame;
}

PtFrame *test_skip_to_best(PtRun *run, PtBackend *backend) {
    PtFrame *frame = next_frame(run);
    while (run->frame_number < run->lesson->best_frame) {
        REQUIRE(pt_backend_run_carry_over(backend, frame));
        frame = next_frame(run);
    }
    return frame;
}

PtImage *test_best_picture(PtPool *pool, const Playing *playing, const PtCpuOptions *options) {
    PtPool *scratch = pt_pool_create(pool);
    PtBackend *cpu = pt_cpu_backend(scratch, options);
    PtFrame *frame = test_skip_to_best(test_start(scratch, playing), cpu);
    REQUIRE(pt_backend_run(cpu, frame));
    PtImage *picture = pt_backend_read(cpu, pool, pt_frame_picture(frame)->texture, 0);
    REQUIRE(picture);
    pt_pool_destroy(scratch);
    return picture;
}

const PtVerdict *test_verify(PtPool *pool, const Playing *playing, PtBackend *gl) {
    PtRun *run = test_start(pool, playing);
    PtVerifier *verifier = pt_verifier_create(pool, gl, test_cpu(pool), test_cpu(pool));
    REQUIRE(verifier);
    for (int left = playing->lesson->best_frame; left >= 0; left--) {
        REQUIRE(pt_verifier_check(verifier, next_frame(run), left == 0));
    }
    return pt_verifier_verdict(verifier);
}

PtRun *test_play(PtPool *pool, const char *lesson, const char *settings, int frame_number) {
    const PtLesson *found = pt_lesson_find(pool, lesson);
    REQUIRE(found);
    PtRunOptions options = {320, 180, 1, .private_backend = test_cpu(pool)};
    void *params = pt_lesson_initial_params(pool, found);
    char *rest = pt_format(pool, "%s", settings);
    for (char *name; (name = strtok_r(rest, " =", &rest));) {
        const char *value = strtok_r(rest, " =", &rest);
        const PtParam *param = pt_lesson_param(found, name);
        options.mesh_path = strcmp(name, "mesh") == 0 ? value : options.mesh_path;
        options.seed =
            strcmp(name, "seed") == 0 ? (uint32_t)strtoul(value, NULL, 10) : options.seed;
        REQUIRE(param ? pt_param_parse(pool, param, params, value)
                      : strstr("mesh seed", name) != NULL);
    }
    options.params = params;
    PtRun *run = pt_run_create(pool, found, &options);
    REQUIRE(run);
    test_play_on(run, frame_number);
    return run;
}

void test_play_on(PtRun *run, int frame_number) {
    while (run->frame_number < frame_number) {
        REQUIRE(pt_run_step(run));
    }
}
