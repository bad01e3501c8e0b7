// pixeltwin bench. Each side plays its own copy of a lesson, so both draw the same frames with the
// same uploads. Only drawing is timed, up to the moment that it has finished.
#include "common/base/clock.h"
#include "common/frame/operations.h"
#include "lessons/app/commands.h"
#include "lessons/app/player.h"
#include "lessons/app/snapshot/snapshots.h"

#include <math.h>
#include <string.h>

// The sides take turns, so that a change in the machine's load falls on both. Each turn begins with
// frames that do not count, while caches fill and the other side's threads go to sleep.
enum { TURNS = 5, WARM_UP = 2, TIMED = 5, SAMPLES = TURNS * TIMED, MAX_PASSES = 64 };

typedef struct {
    char name[64];
    int64_t triangles;
    double ms[SAMPLES];
    int count;
} Timing;

typedef struct {
    Player *player;
    PtBackend *backend;
    Timing whole, passes[MAX_PASSES];
    int pass_count;
} Side;

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(Timing *timing) {
    qsort(timing->ms, (size_t)timing->count, sizeof *timing->ms, compare_times);
    return timing->ms[timing->count / 2];
}

static int64_t count_triangles(const PtRenderPass *pass) {
    int64_t count = 0;
    for (int i = 0; i < pass->draw_count; i++) {
        count += (int64_t)(pass->draws[i].index_count / 3) * pass->draws[i].instance_count;
    }
    return count;
}

static void record_pass(Side *side, const PtRenderPass *pass, double ms) {
    int index = 0;
    while (index < side->pass_count && strcmp(side->passes[index].name, pass->name) != 0) {
        index++;
    }
    if (index < MAX_PASSES) {
        Timing *timing = &side->passes[index];
        snprintf(timing->name, sizeof timing->name, "%s", pass->name);
        timing->triangles = count_triangles(pass);
        timing->ms[timing->count++] = ms;
        side->pass_count += index == side->pass_count;
    }
}

// Waiting after each pass slows a driver down, so whole frames are timed apart from passes.
static bool time_frame(Side *side, bool counts, bool by_pass) {
    PtFrame *frame = player_next(side->player);
    double start = pt_clock_ms();
    side->whole.triangles = 0;
    for (int i = 0; frame && i < frame->pass_count; i++) {
        double pass_start = pt_clock_ms();
        if (!pt_backend_run_pass(side->backend, &frame->passes[i])) {
            return false;
        }
        if (by_pass) {
            pt_backend_finish(side->backend);
            record_pass(side, &frame->passes[i], pt_clock_ms() - pass_start);
        }
        side->whole.triangles += count_triangles(&frame->passes[i]);
    }
    pt_backend_finish(side->backend);
    if (counts) {
        side->whole.ms[side->whole.count++] = pt_clock_ms() - start;
    }
    return frame != NULL;
}

static bool take_turn(Side *side) {
    bool ok = true;
    for (int i = 0; ok && i <= WARM_UP + TIMED; i++) {
        ok = time_frame(side, i >= WARM_UP && i < WARM_UP + TIMED, i == WARM_UP + TIMED);
    }
    return ok;
}

static Side *start_side(PtPool *pool, const Options *options, const PtLesson *lesson,
                        PtBackend *backend, bool quiet) {
    Player *player = backend ? player_start(pool, options, lesson, quiet) : NULL;
    PtFrame *frame = player ? player_skip_to_end(player, backend) : NULL;
    Side *side = frame && pt_backend_run(backend, frame) ? PT_NEW(pool, Side, 1) : NULL;
    if (side) {
        pt_backend_finish(backend);
        side->player = player;
        side->backend = backend;
    }
    return side;
}

static json_t *report(const char *name, Timing *cpu, Timing *gl, const char *indent) {
    float cpu_ms = (float)median(cpu);
    float gl_ms = (float)median(gl);
    if (indent) {
        printf("%s%-*s %10lld %9.2f %9.2f %7.2f\n", indent, 22 - (int)strlen(indent), name,
               (long long)cpu->triangles, cpu_ms, gl_ms, cpu_ms / gl_ms);
    }
    return json_pack("{ss sI so so so}", "name", name, "triangles", (json_int_t)cpu->triangles,
                     "cpu_ms", json_float(cpu_ms), "gl_ms", json_float(gl_ms), "ratio",
                     json_float(cpu_ms / gl_ms));
}

static json_t *bench_lesson(PtPool *pool, const Options *options, const PtLesson *lesson,
                            PtBackend *gl_backend, bool is_first) {
    Side *cpu = start_side(pool, options, lesson, pt_cpu_backend(pool, &options->cpu), false);
    Side *gl = cpu ? start_side(pool, options, lesson, gl_backend, true) : NULL;
    bool ok = gl != NULL;
    for (int turn = 0; ok && turn < TURNS; turn++) {
        ok = take_turn(cpu) && take_turn(gl);
    }
    if (!ok) {
        return NULL;
    }
    // The heading waits for the first figures, so that a bad file leaves stdout empty.
    if (is_first && !options->json) {
        printf("GL is %s. Medians at %dx%d.\n\n%-22s %10s %9s %9s %7s\n",
               pt_backend_name(gl_backend), options->width, options->height, "", "triangles",
               "CPU ms", "GL ms", "ratio");
    }
    json_t *result = report(lesson->name, &cpu->whole, &gl->whole, options->json ? NULL : "");
    json_t *passes = json_array();
    for (int i = 0; i < cpu->pass_count; i++) {
        json_array_append_new(passes, report(cpu->passes[i].name, &cpu->passes[i], &gl->passes[i],
                                             options->json ? NULL : "  "));
    }
    json_object_set_new(result, "passes", passes);
    return result;
}

static double geometric_mean(json_t *results) {
    double sum = 0;
    for (size_t i = 0; i < json_array_size(results); i++) {
        sum += log(json_number_value(json_object_get(json_array_get(results, i), "ratio")));
    }
    return exp(sum / (double)json_array_size(results));
}

static Status bench_snapshot(PtPool *pool, const Options *options) {
    json_t *result = snapshot_bench(pool, options, options->words[0]);
    if (result && options->json) {
        print_json(pool, json_pack("{sn sn sn s[O] sn}", "renderer", "width", "height", "lessons",
                                   result, "mean_ratio"));
    }
    json_decref(result);
    return pt_error(pool) ? TROUBLE : SUCCESS;
}

Status command_bench(PtPool *pool, const Options *options) {
    if (is_about_snapshot(options)) {
        return bench_snapshot(pool, options);
    }
    const PtLesson **lessons = player_choose_lessons(pool, options);
    PtBackend *gl = lessons ? pt_gl_backend(pool, &options->gl) : NULL;
    if (!gl) {
        return TROUBLE;
    }
    json_t *results = json_array();
    for (int i = 0; lessons[i] && !pt_error(pool); i++) {
        PtPool *scratch = pt_pool_create(pool);
        json_array_append_new(
            results, scratch ? bench_lesson(scratch, options, lessons[i], gl, i == 0) : NULL);
        pt_pool_destroy(scratch);
        fflush(stdout);
    }
    if (options->json && !pt_error(pool)) {
        print_json(pool, json_pack("{ss si si sO so}", "renderer", pt_backend_name(gl), "width",
                                   options->width, "height", options->height, "lessons", results,
                                   "mean_ratio", json_float((float)geometric_mean(results))));
    } else if (!pt_error(pool) && json_array_size(results) > 1) {
        printf("\n%-53s %7.2f\n", "Geometric mean", geometric_mean(results));
    }
    json_decref(results);
    return pt_error(pool) ? TROUBLE : SUCCESS;
}
