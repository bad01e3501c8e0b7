// A snapshot, step by step. GL's side is what the driver made, and the CPU draws its own from the
// program's uploads.
#include "common/maths/glsl.h"
#include "lessons/app/snapshot/snapshots.h"
#include "lessons/app/viewer/viewer.h"

typedef struct Inspection {
    PtSnapshot *snapshot;
    PtPlayer *players[SIDES];
    int *steps; // the numbers of those that can be shown
    int step_count;
    int chosen, shown; // among those
    int shown_target;
    const PtListedLine *shown_line;
    const PtViewRecord *views[PT_MAX_ATTACHMENTS]; // of the viewer's targets
} Inspection;

static const PtSnapshotStep *step_at(const Inspection *inspection, int index) {
    return &inspection->snapshot->steps[inspection->steps[index]];
}

static void choose(Viewer *viewer, int index) {
    viewer->inspection->chosen = clamp(index, 0, viewer->inspection->step_count - 1);
    viewer->session->watched = NULL;
    viewer->must_draw = true;
}

// The picture's last step is chosen to begin with.
static bool list_steps(PtPool *pool, Inspection *inspection) {
    PtSnapshot *snapshot = inspection->snapshot;
    int picture = 0;
    pt_snapshot_picture(snapshot, &picture);
    inspection->steps = PT_NEW(pool, int, (size_t)snapshot->step_count);
    for (int i = 0; inspection->steps && i < snapshot->step_count; i++) {
        const PtSnapshotStep *step = &snapshot->steps[i];
        if (step->pass >= 0 && step->record->targets && step->record->is_read) {
            inspection->chosen =
                step->pass <= picture ? inspection->step_count : inspection->chosen;
            inspection->steps[inspection->step_count++] = i;
        }
    }
    return inspection->step_count > 0 ||
           pt_fail(pool, "%s has no picture: nothing in it draws to a target", snapshot->name);
}

bool inspection_start(Viewer *viewer, const Options *options) {
    PtPool *pool = viewer->pool;
    Inspection *inspection = viewer->inspection = PT_NEW(pool, Inspection, 1);
    viewer->session = PT_NEW(pool, Session, 1);
    if (pt_error(pool) ||
        !(inspection->snapshot = snapshot_get(pool, options, options->words[0], NULL)) ||
        !list_steps(pool, inspection)) {
        return false;
    }
    for (int side = 0; side < SIDES; side++) {
        inspection->players[side] = pt_player_create(pool, inspection->snapshot, &options->cpu);
        viewer->backends[side] = inspection->players[side] ? inspection->players[side]->cpu : NULL;
    }
    const PtStepRecord *last = step_at(inspection, inspection->chosen)->record;
    viewer->session->pool = pool;
    viewer->options = *options;
    viewer->options.width = max(last->width, 640);
    viewer->options.height = max(last->height, 360);
    viewer->show = SHOW_WIPE;
    viewer->is_paused = viewer->must_draw = true;
    inspection->shown = -1;
    return !pt_error(pool);
}

const char *inspection_name(const Viewer *viewer) {
    const char *name = viewer->inspection->snapshot->name;
    return strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
}

const PtRenderPass *inspection_pass(Viewer *viewer, PtPool *pool) {
    const Inspection *inspection = viewer->inspection;
    return pt_player_build(inspection->players[CPU], pool, step_at(inspection, inspection->chosen),
                           0);
}

static void list_targets(Viewer *viewer, const PtSnapshotPass *pass) {
    Inspection *inspection = viewer->inspection;
    int enlarged = viewer->targets.enlarged;
    targets_forget(&viewer->targets);
    for (int i = 0; i < PT_MAX_ATTACHMENTS && !pt_error(viewer->pool); i++) {
        const PtViewRecord *view = pass->views[i];
        PtTexture *texture =
            view ? pt_player_texture(inspection->players[GL], view->surface) : NULL;
        if (texture) {
            Target *target = &viewer->targets.items[viewer->targets.count];
            *target = (Target){
                .attachment = i,
                .texture = texture,
                .layer =
                    pt_view_slices(PT_SURFACE_OF(inspection->snapshot, view->surface), view).first};
            snprintf(target->pass, sizeof target->pass, "%s", pass->name);
            inspection->views[viewer->targets.count++] = view;
            targets_renew_thumbnail(viewer, GL, target);
        }
    }
    viewer->targets.enlarged = enlarged < viewer->targets.count ? enlarged : 0;
}

// Where the CPU cannot run a step, its side stays as it was before that.
static void play_on_cpu(Viewer *viewer, int number) {
    PtPlayer *player = viewer->inspection->players[CPU];
    if (viewer->session->watched && pt_player_replay(player, number, false)) {
        PtPool *scratch = pt_pool_create(viewer->pool);
        const PtRenderPass *pass = scratch ? inspection_pass(viewer, scratch) : NULL;
        if (pass) {
            source_watch(viewer, pass);
        }
        pt_pool_destroy(scratch);
    }
    pt_player_replay(player, number + 1, false);
    viewer_show_error(viewer);
}

static void read_sides(Viewer *viewer) {
    Inspection *inspection = viewer->inspection;
    const PtViewRecord *view = inspection->views[viewer->targets.enlarged];
    viewer->shown_format = viewer->targets.items[viewer->targets.enlarged].texture->desc.format;
    for (int side = 0; side < SIDES; side++) {
        pt_free(viewer->session->images[side]);
        viewer->session->images[side] =
            pt_player_read(inspection->players[side], viewer->pool, view);
    }
}

void inspection_advance(Viewer *viewer) {
    Inspection *inspection = viewer->inspection;
    if (!viewer->must_draw) {
        return;
    }
    viewer->must_draw = false;
    viewer->targets.enlarged = max(viewer->targets.enlarged, 0);
    int number = inspection->steps[inspection->chosen];
    bool has_moved =
        inspection->chosen != inspection->shown ||
        (viewer->session->watched && viewer->session->watched != inspection->shown_line);
    if (has_moved) {
        play_on_cpu(viewer, number);
        pt_player_replay(inspection->players[GL], number + 1, true);
        list_targets(viewer,
                     &inspection->snapshot->passes[inspection->snapshot->steps[number].pass]);
    }
    if ((has_moved || viewer->targets.enlarged != inspection->shown_target) &&
        viewer->targets.count > 0) {
        read_sides(viewer);
    }
    inspection->shown = inspection->chosen;
    inspection->shown_target = viewer->targets.enlarged;
    inspection->shown_line = viewer->session->watched;
    picture_compose(viewer);
}

// To the end of the pass before or after.
static void choose_pass(Viewer *viewer, int way) {
    const Inspection *inspection = viewer->inspection;
    int at = inspection->chosen, pass = step_at(inspection, at)->pass;
    while (at + way >= 0 && at + way < inspection->step_count &&
           step_at(inspection, at)->pass == pass) {
        at += way;
    }
    while (way > 0 && at + 1 < inspection->step_count &&
           step_at(inspection, at + 1)->pass == step_at(inspection, at)->pass) {
        at++;
    }
    choose(viewer, at);
}

bool inspection_use_key(Viewer *viewer, SDL_Keycode key) {
    int way = (key == SDLK_PERIOD || key == SDLK_DOWN) - (key == SDLK_COMMA || key == SDLK_UP);
    if (way != 0) {
        choose(viewer, viewer->inspection->chosen + way);
    } else if (key == SDLK_LEFTBRACKET || key == SDLK_RIGHTBRACKET) {
        choose_pass(viewer, key == SDLK_LEFTBRACKET ? -1 : 1);
    }
    return key > 0 && key < 128 && strchr(".[] flrxz", (int)key);
}

void inspection_draw_steps(Viewer *viewer, SDL_Rect panel) {
    Ui *ui = viewer->ui;
    Inspection *inspection = viewer->inspection;
    int height = ui->font->height * 6 / 5, gap = ui_scaled(ui, 10);
    int first = inspection->chosen - panel.h / height / 3;
    if (viewer->slider_scroll) {
        choose(viewer, inspection->chosen + viewer->slider_scroll);
        viewer->slider_scroll = 0;
    }
    ui_fill(ui, panel, UI_PANEL);
    SDL_RenderSetClipRect(ui->renderer, &panel);
    SDL_Rect row = {panel.x, panel.y + gap, panel.w, height};
    for (int i = max(first, 0), pass = -1; i < inspection->step_count && row.y < panel.y + panel.h;
         i++, row.y += height) {
        const PtSnapshotStep *step = step_at(inspection, i);
        if (step->pass != pass) {
            pass = step->pass;
            ui_text(ui, row.x + gap, row.y, UI_ACCENT, inspection->snapshot->passes[pass].name);
            row.y += height;
        }
        if (i == inspection->chosen || ui_hovers(ui, row)) {
            ui_fill(ui, row, UI_WELL);
        }
        char title[NAME_SIZE];
        const char *call = pt_record_label(inspection->snapshot, step->record->call);
        snprintf(title, sizeof title, "%d  %s", step->draw, call);
        bool is_empty = pt_changed_nothing(inspection->snapshot, step->record);
        ui_text(ui, row.x + 2 * gap, row.y,
                step->record->kind == PT_UNSUPPORTED_STEP ? UI_ALARM
                : is_empty                                ? UI_DIM
                                                          : UI_TEXT,
                step->draw < 0 ? call : title);
        if (ui_clicked(ui, row)) {
            choose(viewer, i);
        }
    }
    SDL_RenderSetClipRect(ui->renderer, NULL);
}

char *inspection_explain(Viewer *viewer, int x, int y) {
    const Inspection *inspection = viewer->inspection;
    const PtSnapshotPass *pass =
        &inspection->snapshot->passes[step_at(inspection, inspection->chosen)->pass];
    Options options = viewer->options;
    options.pass = pass->name;
    options.pixel[0] = x;
    options.pixel[1] = y + pass->height * (pass->slices - 1); // the first slice is at the bottom
    PtText text = {.pool = viewer->pool};
    return snapshot_explain(inspection->snapshot, &options, &text, NULL) ? text.chars : NULL;
}
