// pixeltwin view
#include "common/base/clock.h"
#include "common/base/file.h"
#include "common/base/pool.h"
#include "lessons/app/commands.h"
#include "lessons/app/snapshot/snapshots.h"
#include "lessons/app/viewer/viewer.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { IDLE_MS = 50 };

static bool open_lesson(Viewer *viewer, Options *options) {
    PtPool *pool = viewer->pool;
    if (options->word_count == 0) {
        options->words[options->word_count++] = "vertex-offset";
    }
    if (!player_choose_lessons(pool, options) ||
        (options->record && !pt_file_check_writable(pool, options->record))) {
        return false;
    }
    Ui *ui = viewer->ui = ui_open(pool);
    viewer->backends[CPU] = ui ? pt_cpu_backend(pool, &options->cpu) : NULL;
    if (!viewer->backends[CPU]) {
        return false;
    }
    if (!options->has_size && !options->replay) {
        options->width = ui_scaled(ui, 960);
        options->height = ui_scaled(ui, 540);
    }
    viewer->backends[GL] = pt_gl_backend(pool, &options->gl);
    viewer->show = viewer->backends[GL] ? SHOW_WIPE : SHOW_CPU;
    if (!viewer->backends[GL]) {
        pt_fail_within(pool, "Showing the CPU's side alone");
        viewer_show_error(viewer);
    }
    // Only now are all the inputs known: a mesh names its pictures.
    return session_start(viewer, options, NULL) &&
           (!options->record || pt_file_check_writable(pool, options->record));
}

static bool open_snapshot(Viewer *viewer, Options *options) {
    if (!inspection_start(viewer, options) || !(viewer->ui = ui_open(viewer->pool))) {
        return false;
    }
    *options = viewer->options;
    SDL_SetWindowTitle(viewer->ui->window,
                       pt_format(viewer->pool, "Pixeltwin: %s", viewer_name(viewer)));
    return true;
}

static bool open_viewer(Viewer *viewer, Options *options) {
    if (!(is_about_snapshot(options) ? open_snapshot : open_lesson)(viewer, options)) {
        return false;
    }
    Ui *ui = viewer->ui;
    SDL_Point panels = panels_size(ui);
    SDL_SetWindowMinimumSize(ui->window, (int)((float)(panels.x + SMALLEST_STAGE) / ui->density),
                             (int)((float)(panels.y + SMALLEST_STAGE) / ui->density));
    ui_show(ui, options->width + panels.x, options->height + panels.y);
    fputs("Press H in the window for help, and Q to quit.\n", stderr);
    return true;
}

static void advance_lesson(Viewer *viewer) {
    reload_changed_shaders(viewer);
    if (viewer->must_restart && !viewer->ui->held) {
        session_restart(viewer);
        viewer_show_error(viewer);
    }
    session_advance(viewer);
}

static void run_once(Viewer *viewer) {
    events_handle(viewer);
    ui_measure(viewer->ui);
    panels_lay_out(viewer);
    (viewer->run ? advance_lesson : inspection_advance)(viewer);
    viewer_show_error(viewer);
    // Only now does the picture show all that came before the key.
    if (viewer->must_save) {
        viewer->must_save = false;
        picture_save(viewer);
    }
    recording_keep_up(viewer);
    panels_draw(viewer);
    ui_present(viewer->ui);
    viewer_show_error(viewer);

    double idle_ms = viewer->is_paused ? IDLE_MS : viewer->next_step_ms - pt_clock_ms();
    if (idle_ms >= 1 && !viewer->must_draw && !viewer->must_step) {
        SDL_WaitEventTimeout(NULL, (int)idle_ms);
    }
}

static void free_thumbnail(void *thumbnail) {
    SDL_DestroyTexture(thumbnail);
}

static Viewer *open_one; // for the handler below

// When the display goes, Xlib ends the program, and with the status that means a mismatch.
static void save_at_exit(void) {
    if (open_one) {
        fputs("pixeltwin: the display has gone\n", stderr);
        pt_clear_error(open_one->pool);
        if (!recording_finish(open_one)) {
            fprintf(stderr, "pixeltwin: %s\n", pt_error(open_one->pool));
        }
        _exit(TROUBLE);
    }
}

// SDL has made SIGTERM a request to quit.
static void quit_on_hang_up(int number) {
    (void)number;
    raise(SIGTERM);
}

Status command_view(PtPool *pool, const Options *options) {
    Viewer viewer = {
        .pool = pool, .targets = {.enlarged = -1, .free_thumbnail = free_thumbnail}, .wipe = 0.5f};
    Options own = *options;
    struct sigaction action;
    if (sigaction(SIGHUP, NULL, &action) == 0 && action.sa_handler != SIG_IGN) { // as after nohup
        action.sa_handler = quit_on_hang_up;
        sigaction(SIGHUP, &action, NULL);
    }
    if (!open_viewer(&viewer, &own)) {
        return TROUBLE;
    }
    open_one = &viewer;
    atexit(save_at_exit);
    while (!viewer.must_quit) {
        run_once(&viewer);
    }
    open_one = NULL;
    return recording_finish(&viewer) ? SUCCESS : TROUBLE;
}
