// Starting, stepping and recording the lesson.
#include "common/base/clock.h"
#include "common/base/file.h"
#include "common/maths/glsl.h"
#include "lessons/app/sketch/sketch.h"
#include "lessons/app/viewer/viewer.h"

// A machine that cannot keep up plays slowly, and does not fall further and further behind.
enum { MOST_STEPS_AT_ONCE = 6, TICKS_BETWEEN_TIMINGS = 30 };

static bool runs_on(const Viewer *viewer, int side) {
    return side == CPU || viewer_has_gl(viewer);
}

// A side that is not on show must still keep up with what carries over.
static void run_on_both(Viewer *viewer, PtFrame *frame, bool is_shown) {
    int main_side = viewer->show == SHOW_GL && runs_on(viewer, GL) ? GL : CPU;
    bool needs_both = viewer->show >= SHOW_WIPE || viewer->has_magnifier || viewer->is_paused ||
                      viewer->session->watched || viewer->tick++ % TICKS_BETWEEN_TIMINGS == 0;
    targets_list(&viewer->targets, frame);
    for (int side = 0; side < SIDES; side++) {
        bool ok = !runs_on(viewer, side) ||
                  (is_shown && (needs_both || side == main_side)
                       ? targets_run(viewer, frame, side, side == main_side)
                       : pt_backend_run_carry_over(viewer->backends[side], frame));
        if (!ok && side == GL) {
            viewer->gl_has_stalled = true;
            reload_keep_error(viewer);
        }
    }
}

// Each note ends its line.
static void say_notes(Viewer *viewer, size_t from) {
    const PtText *notes = &viewer->run->notes;
    if (notes->length > from) {
        viewer_say(viewer, "%.*s", (int)(notes->length - from - 1), notes->chars + from);
    }
}

// While a replay plays, the game goes by the replay's size and not the window's.
static bool record_controls(Viewer *viewer) {
    Session *session = viewer->session;
    const Player *player = session->player;
    PtRun steered = *viewer->run;
    if (player->replay) {
        steered.options.width = player->replay->controls[player->controls_used - 1].width;
        steered.options.height = player->replay->controls[player->controls_used - 1].height;
    }
    return !viewer->options.record || replay_record(session->pool, &session->recording, &steered);
}

static PtFrame *step(Viewer *viewer) {
    PtRun *run = viewer->run;
    size_t notes_before = run->notes.length;
    Player *player = viewer->session->player;
    player_steer(player);
    if (!record_controls(viewer)) {
        return NULL;
    }
    PtFrame *frame = player_next(player);
    memset(viewer->tapped, 0, sizeof viewer->tapped);
    run->input.held &= viewer->drag == DRAG_LESSON || player->replay;
    say_notes(viewer, notes_before);
    // A replay pauses at its end, and leaves the rest to the user.
    if (player->replay && run->frame_number >= player->replay->last_frame) {
        player->replay = NULL;
        viewer->is_paused = true;
        viewer_say(viewer, "The replay has ended. Press Space to play on.");
    }
    return frame;
}

// Stops one step short, as the last is taken on show. SDL has taken over Ctrl-C, so it is asked.
static void skip_to(Viewer *viewer, int frame_number) {
    for (PtFrame *frame; viewer->run->frame_number + 1 < frame_number && !SDL_QuitRequested() &&
                         (frame = step(viewer));) {
        run_on_both(viewer, frame, false);
    }
    viewer->is_paused = true;
}

// A sketch's uniforms may have changed, so they go by name. One that was left at its initial value
// takes the new one.
static void *carry_params(PtPool *pool, const PtLesson *from, const void *params,
                          const PtLesson *to) {
    float *carried = pt_lesson_initial_params(pool, to);
    for (const PtParam *param = to->params; carried && param < to->params + to->param_count;
         param++) {
        const PtParam *old = pt_lesson_param(from, param->name);
        if (old && old->whole == param->whole && !old->names == !param->names &&
            pt_param_get(old, params) != old->initial) {
            carried[param->offset / sizeof(float)] = pt_param_get(old, params);
        }
    }
    return carried;
}

bool session_start(Viewer *viewer, const Options *options, const void *params) {
    PtPool *pool = pt_pool_create(viewer->pool);
    const PtLesson *lesson = pool ? find_lesson_or_sketch(pool, options->words[0]) : NULL;
    Session *session = lesson ? PT_NEW(pool, Session, 1) : NULL;
    Options chosen = *options;
    chosen.params =
        session && params ? carry_params(pool, viewer->run->lesson, params, lesson) : NULL;
    Player *player = session ? player_start(pool, &chosen, lesson, true) : NULL;
    if (!player) {
        pt_pool_destroy(pool);
        return false;
    }
    viewer->sketch_stamp = as_sketch(lesson) ? sketch_stamp(as_sketch(lesson)) : 0;
    if (viewer->session && strcmp(viewer->run->lesson->name, lesson->name) == 0 &&
        viewer->run->lesson->orbit.distance_m == lesson->orbit.distance_m) {
        player->run->orbit = viewer->run->orbit;
    } else {
        viewer->wipe = lesson->wipe > 0 ? lesson->wipe : 0.5f;
        viewer->slider_scroll = 0;
    }
    if (viewer->session) {
        targets_forget(&viewer->targets);
        viewer->page = viewer->page == PAGE_HELP ? PAGE_HELP : PAGE_NONE;
        pt_pool_destroy(viewer->session->pool);
    }
    *session = (Session){pool, player,
                         .next_params = pt_copy(pool, player->run->params, lesson->params_size)};
    viewer->session = session;
    viewer->run = player->run;
    viewer->gl_has_stalled = false;
    viewer->must_step = true;
    viewer->next_step_ms = pt_clock_ms();
    say_notes(viewer, 0);
    SDL_SetWindowTitle(viewer->ui->window, pt_format(pool, "Pixeltwin: %s", lesson->name));

    // --frame and --replay are for the first session alone.
    viewer->options = *options;
    viewer->options.frame = -1;
    viewer->options.replay = NULL;
    if (options->frame >= 0 &&
        (!options->replay || options->frame != options->replay->last_frame)) {
        skip_to(viewer, options->frame);
    }
    return !pt_error(viewer->pool);
}

static Options options_as_now(const Viewer *viewer) {
    Options options = viewer->options;
    options.width = viewer->run->options.width;
    options.height = viewer->run->options.height;
    options.setting_count = 0;
    options.has_orbit = false;
    return options;
}

void session_restart(Viewer *viewer) {
    Options options = options_as_now(viewer);
    const PtLesson *lesson = viewer->run->lesson;
    float *params = viewer->session->next_params;
    for (const PtParam *param = lesson->params; param < lesson->params + lesson->param_count;
         param++) {
        if (!param->restarts) {
            params[param->offset / sizeof(float)] = pt_param_get(param, viewer->run->params);
        }
    }
    viewer->must_restart = false;
    session_start(viewer, &options, params);
}

// The user's files go along to any lesson that can take them.
static Options options_for(const Viewer *viewer, const PtLesson *lesson) {
    Options options = options_as_now(viewer);
    options.words = lesson == viewer->run->lesson ? options.words : (const char **)&lesson->name;
    options.mesh = lesson->takes & PT_TAKES_MESH ? options.mesh : NULL;
    options.up = options.mesh ? options.up : PT_UP_AS_STATED;
    options.brush = lesson->takes & PT_TAKES_BRUSH ? options.brush : NULL;
    options.video = lesson->takes & PT_TAKES_VIDEO ? options.video : NULL;
    return options;
}

void session_choose_lesson(Viewer *viewer, const PtLesson *lesson) {
    Options options = options_for(viewer, lesson);
    viewer->is_paused &= !session_start(viewer, &options, NULL);
}

static bool has_any_extension(const char *path, const char *const *extensions) {
    while (*extensions && !pt_has_extension(path, *extensions)) {
        extensions++;
    }
    return *extensions != NULL;
}

static unsigned kind_of(const char *path) {
    static const char *const pictures[] = {".png",  ".jpg", ".jpeg", ".bmp", ".tga", ".hdr",
                                           ".webp", ".tif", ".tiff", ".exr", ".pfm", NULL};
    static const char *const videos[] = {".mp4", ".m4v", ".webm", ".mkv", ".mov",  ".avi",
                                         ".gif", ".mpg", ".mpeg", ".ts",  ".m2ts", ".mts",
                                         ".ogv", ".wmv", ".flv",  ".3gp", ".y4m",  NULL};
    return has_any_extension(path, pictures) ? PT_TAKES_BRUSH
           : has_any_extension(path, videos) ? PT_TAKES_VIDEO
                                             : PT_TAKES_MESH;
}

// The present lesson, or else the one that suits the file best, or else any that can take it.
static const PtLesson *lesson_for(const Viewer *viewer, unsigned kind) {
    if (viewer->run->lesson->takes & kind) {
        return viewer->run->lesson;
    }
    const char *best = kind == PT_TAKES_VIDEO   ? "film"
                       : kind == PT_TAKES_BRUSH ? "projector"
                                                : "vertex-offset";
    const PtLesson *found = NULL;
    for (const PtLesson *const *lesson = pt_lessons; *lesson; lesson++) {
        if ((*lesson)->takes & kind && (!found || strcmp((*lesson)->name, best) == 0)) {
            found = *lesson;
        }
    }
    return found;
}

static void take_sketch(Viewer *viewer, const char *path) {
    Options options = options_as_now(viewer);
    const char *name = pt_format(viewer->pool, "%s", path);
    options.words = name ? pt_copy(viewer->pool, &name, sizeof name) : NULL;
    options.mesh = NULL;
    options.up = PT_UP_AS_STATED;
    viewer->is_paused &= !(options.words && session_start(viewer, &options, NULL));
}

void session_take_file(Viewer *viewer, const char *path) {
    if (is_sketch_path(path)) {
        take_sketch(viewer, path);
        return;
    }
    unsigned kind = kind_of(path);
    const PtLesson *lesson = lesson_for(viewer, kind);
    if (!lesson) {
        pt_fail(viewer->pool, "No lesson can use %s.", path);
        return;
    }
    Options options = options_for(viewer, lesson);
    const char *name = pt_format(viewer->pool, "%s", path);
    if (kind == PT_TAKES_MESH) {
        options.mesh = name;
        options.up = PT_UP_AS_STATED;
    } else {
        // A projector shows one or the other.
        options.brush = kind == PT_TAKES_BRUSH ? name : NULL;
        options.video = kind == PT_TAKES_VIDEO ? name : NULL;
    }
    const void *params = lesson == viewer->run->lesson ? viewer->run->params : NULL;
    if (session_start(viewer, &options, params)) {
        viewer->is_paused = false;
        // The lesson's own notes on the file say more, so they stay on show.
        if (viewer->run->notes.length > 0) {
            fprintf(stderr, "Using %s\n", path);
        } else {
            viewer_say(viewer, "Using %s", path);
        }
    }
}

static int steps_due(Viewer *viewer) {
    const double step_ms = 1000.0 / PT_FRAMES_PER_SECOND;
    double now = pt_clock_ms();
    if (viewer->is_paused || viewer->must_step) {
        viewer->next_step_ms = now + step_ms;
        return viewer->must_step;
    }
    int due = now < viewer->next_step_ms
                  ? 0
                  : 1 + (int)fmin((now - viewer->next_step_ms) / step_ms, 1000);
    viewer->next_step_ms += due * step_ms;
    return min(due, (int)MOST_STEPS_AT_ONCE);
}

void session_advance(Viewer *viewer) {
    int steps = viewer->run->frame_number < MAX_FRAME ? steps_due(viewer) : 0;
    PtFrame *frame = steps == 0 && viewer->must_draw ? pt_run_describe(viewer->run) : NULL;
    viewer->must_step = viewer->must_draw = false;
    for (; steps > 0 && (frame = step(viewer)) && steps > 1 && !viewer->is_paused; steps--) {
        run_on_both(viewer, frame, false);
    }
    if (frame) {
        run_on_both(viewer, frame, true);
        picture_compose(viewer);
    }
    viewer->is_paused |= pt_error(viewer->pool) != NULL;
}
