#include "lessons/lesson.h"

#include "common/base/pool.h"
#include "common/frame/format.h"
#include "common/maths/glsl.h"

#include <string.h>

PtCamera pt_run_camera(const PtRun *run) {
    return pt_orbit_camera(run->orbit, run->options.width, run->options.height);
}

PtTexture *pt_run_target(PtRun *run, const char *name, PtFormat format) {
    for (int i = 0; i < PT_MAX_SCREEN_TARGETS; i++) {
        PtTexture **target = &run->screen_targets[i];
        if (!*target) {
            // A blend of two depths is that of no surface, and WebGL will not make one.
            PtFilter filter = pt_format_info(format)->has_depth ? PT_NEAREST : PT_BILINEAR;
            *target = pt_texture_create(run->pool, &(PtTextureDesc){.name = name,
                                                                    .filter = filter,
                                                                    .width = run->options.width,
                                                                    .height = run->options.height,
                                                                    .format = format});
            return *target;
        }
        if (strcmp(pt_texture_desc(*target)->name, name) == 0) {
            return *target;
        }
    }
    pt_fail(run->pool, "a lesson may have only %d targets of the picture's size",
            PT_MAX_SCREEN_TARGETS);
    return NULL;
}

PtView pt_run_view(PtRun *run) {
    return (PtView){.camera = pt_run_camera(run),
                    .albedo = pt_run_target(run, "albedo", PT_RGBA8),
                    .normal = pt_run_target(run, "normal", PT_RGBA8),
                    .position = pt_run_target(run, "position", PT_RGBA32F),
                    .depth = run->depth,
                    .light = pt_run_target(run, "light", PT_RGBA32F),
                    .picture = run->screen};
}

int pt_run_scaled(const PtRun *run, float pixels) {
    float factor = min((float)run->options.height / 360, (float)run->options.width / 560);
    return max((int)rintf(pixels * factor), 1);
}

const PtParam *pt_lesson_param(const PtLesson *lesson, const char *name) {
    for (int i = 0; i < lesson->param_count; i++) {
        if (strcmp(lesson->params[i].name, name) == 0) {
            return &lesson->params[i];
        }
    }
    return NULL;
}

void *pt_lesson_initial_params(PtPool *pool, const PtLesson *lesson) {
    char *params = pt_alloc(pool, 1, lesson->params_size);
    for (int i = 0; params && i < lesson->param_count; i++) {
        memcpy(params + lesson->params[i].offset, &lesson->params[i].initial, sizeof(float));
    }
    return params;
}

bool pt_run_resize(PtRun *run, int width, int height) {
    for (int i = 0; i < PT_MAX_SCREEN_TARGETS; i++) {
        pt_free(run->screen_targets[i]);
        run->screen_targets[i] = NULL;
    }
    pt_free(run->overlay);
    run->options.width = width;
    run->options.height = height;
    run->screen = pt_run_target(run, "screen", PT_RGBA8);
    run->depth = pt_run_target(run, "depth", PT_DEPTH32F);
    run->overlay = pt_overlay_create(run->pool, pt_run_scaled(run, 13));
    return run->screen && run->depth && run->overlay;
}

static bool check_file(PtPool *pool, const PtLesson *lesson, const char *path, unsigned kind,
                       const char *option) {
    return !path || lesson->takes & kind ||
           pt_fail(pool, "lesson '%s' has no use for %s", lesson->name, option);
}

bool pt_lesson_accepts(PtPool *pool, const PtLesson *lesson, const PtRunOptions *options) {
    return check_file(pool, lesson, options->mesh_path, PT_TAKES_MESH, "--mesh") &&
           check_file(pool, lesson, options->brush_path, PT_TAKES_BRUSH, "--brush") &&
           check_file(pool, lesson, options->video_path, PT_TAKES_VIDEO, "--video");
}

PtRun *pt_run_create(PtPool *pool, const PtLesson *lesson, const PtRunOptions *options) {
    if (!lesson->name || !lesson->describe) {
        pt_fail(pool, "a lesson needs a .name and a .describe function");
        return NULL;
    }
    PtPool *own = pt_lesson_accepts(pool, lesson, options) ? pt_pool_create(pool) : NULL;
    PtRun *run = pt_pool_give(own, own ? PT_NEW(own, PtRun, 1) : NULL);
    if (!run) {
        return NULL;
    }
    *run = (PtRun){.lesson = lesson,
                   .pool = own,
                   .options = *options,
                   .params = options->params ? pt_copy(own, options->params, lesson->params_size)
                                             : pt_lesson_initial_params(own, lesson),
                   .state = pt_alloc(own, 1, lesson->state_size),
                   .frame_number = -1,
                   .orbit = lesson->orbit,
                   .notes.pool = own,
                   .frame = pt_frame_create(own)};
    if (!pt_error(own) && pt_run_resize(run, options->width, options->height) && lesson->create) {
        lesson->create(run);
    }
    if (pt_error(own)) {
        pt_free(run);
        return NULL;
    }
    return run;
}

bool pt_run_step(PtRun *run) {
    run->frame_number++;
    run->time_s = (float)run->frame_number * PT_STEP_S;
    if (run->lesson->step) {
        run->lesson->step(run);
    }
    run->input.pressed = run->input.action = false;
    return !pt_error(run->pool);
}

PtFrame *pt_run_describe(PtRun *run) {
    pt_frame_reset(run->frame);
    run->lesson->describe(run, run->frame);
    return !pt_error(run->pool) && pt_frame_validate(run->frame) ? run->frame : NULL;
}
