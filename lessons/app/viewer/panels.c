// Everything around and over the picture.
#include "common/base/clock.h"
#include "common/maths/glsl.h"
#include "lessons/app/viewer/viewer.h"

enum { STRIP_HEIGHT = 104, STATUS_HEIGHT = 35, SIDE_WIDTH = 240 };

static const char *const HELP[][2] = {
    {"1  2  3  4", "GL, CPU, a wipe between them, their difference"},
    {"Right drag", "Orbit. So does a left drag, if the lesson has no use for it"},
    {"Wheel,  W A S D", "Zoom; move over the ground, or move the lesson's player"},
    {"F", "Whatever the lesson says"},
    {"Space,  R", "Pause; reset"},
    {"Full stop", "One step"},
    {"[  ],  L", "The lesson before or after; the list of lessons"},
    {"Tab", "Enlarge the next target. Or click its thumbnail"},
    {"M,  E", "Magnifier; explain the pixel under the pointer"},
    {"G", "The GLSL. Click a line to see what it assigns, over the whole picture"},
    {"X,  Z", "Wireframe; half the resolution"},
    {"T,  F11", "Large text; full screen"},
    {"P", "Save the picture"},
    {"H,  Esc,  Q", "This help; close what is open; quit"},
    {"", "Click a parameter's name to reset it. Drop a sketch, a mesh, a picture or a video here."},
};

static const char SNAPSHOT_CONTROLS[] =
    "Choose a step above, or with the up and down arrows; [ and ] go by passes. A dim step "
    "changed nothing. Point at a pixel and press E for its history.";

// For a snapshot, only these of those.
static bool is_for_snapshots(const char *keys) {
    return *keys && strchr("1TMGPH", *keys);
}

SDL_Point panels_size(const Ui *ui) {
    return (SDL_Point){ui_scaled(ui, SIDE_WIDTH),
                       ui_scaled(ui, BAR_HEIGHT) + ui_scaled(ui, STRIP_HEIGHT)};
}

void panels_lay_out(Viewer *viewer) {
    Ui *ui = viewer->ui;
    SDL_Point panels = panels_size(ui);
    viewer->stage =
        (SDL_Rect){0, ui_scaled(ui, BAR_HEIGHT), max(ui->width - panels.x, (int)SMALLEST_STAGE),
                   max(ui->height - panels.y, (int)SMALLEST_STAGE)};
    int width = min(viewer->stage.w >> viewer->is_coarse, (int)PT_MAX_TEXTURE_SIZE);
    int height = min(viewer->stage.h >> viewer->is_coarse, (int)PT_MAX_TEXTURE_SIZE);
    if (viewer->run &&
        (width != viewer->run->options.width || height != viewer->run->options.height)) {
        targets_let_go(&viewer->targets);
        viewer->must_quit |= !pt_run_resize(viewer->run, width, height);
        viewer->must_draw = true;
    }
}

static void draw_status(Viewer *viewer, SDL_Rect panel) {
    Ui *ui = viewer->ui;
    ui_fill(ui, panel, UI_PANEL);
    int left = panel.x + ui_scaled(ui, 2 * PANEL_GAP);
    int middle = panel.x + panel.w / 2;
    char text[32];
    snprintf(text, sizeof text, "frame %d", viewer->run->frame_number);
    ui_text(ui, left, panel.y, UI_TEXT, text);
    ui_text(ui, middle, panel.y, UI_ALARM, viewer->options.record ? "recording" : "");
    snprintf(text, sizeof text, "CPU %.1f ms", viewer->frame_ms[CPU]);
    ui_text(ui, left, panel.y + ui->font->height, UI_TEXT, text);
    snprintf(text, sizeof text, "GL %.1f ms", viewer->frame_ms[GL]);
    ui_text(ui, middle, panel.y + ui->font->height, UI_TEXT,
            viewer_has_gl(viewer)    ? text
            : viewer->gl_has_stalled ? "GL has stopped"
                                     : "no GL");
}

static void draw_strip(Viewer *viewer, SDL_Rect strip) {
    Ui *ui = viewer->ui;
    ui_fill(ui, strip, UI_PANEL);
    int gap = ui_scaled(ui, PANEL_GAP);
    int width = min(strip.w / max(viewer->targets.count, 1), ui_scaled(ui, 132));
    for (int i = 0; i < viewer->targets.count; i++) {
        const Target *target = &viewer->targets.items[i];
        if (!target->texture) {
            continue;
        }
        const PtTextureDesc *desc = &target->texture->desc;
        SDL_Rect cell = ui_inset((SDL_Rect){strip.x + i * width, strip.y, width, strip.h}, gap);
        SDL_Rect room = {cell.x, cell.y, cell.w, cell.h - 2 * ui->font->height - gap / 2};
        SDL_Rect shown = ui_fit(room, desc->width, desc->height);
        shown.x = cell.x;
        SDL_RenderCopy(ui->renderer, target->thumbnail, NULL, &shown);
        if (i == viewer->targets.enlarged || ui_hovers(ui, cell)) {
            ui_outline(ui, shown, i == viewer->targets.enlarged ? UI_ACCENT : UI_DIM);
        }
        SDL_RenderSetClipRect(ui->renderer, &cell);
        ui_text(ui, cell.x, cell.y + cell.h - 2 * ui->font->height, UI_TEXT, target->pass);
        ui_text(ui, cell.x, cell.y + cell.h - ui->font->height, UI_DIM, desc->name);
        SDL_RenderSetClipRect(ui->renderer, NULL);
        if (ui_clicked(ui, cell)) {
            viewer->targets.enlarged = i == viewer->targets.enlarged ? -1 : i;
            viewer->must_draw = true;
        }
    }
}

// Text on a plate across the stage, above `bottom`. Returns the plate's top.
static int draw_notice(Viewer *viewer, int bottom, SDL_Color color, const char *text) {
    Ui *ui = viewer->ui;
    int gap = ui_scaled(ui, PANEL_GAP);
    int width = viewer->stage.w - 2 * gap;
    int height =
        min(ui_paragraph(ui, 0, 0, width, (SDL_Color){0}, text) + gap, bottom - viewer->stage.y);
    ui_fill(ui, (SDL_Rect){0, bottom - height, viewer->stage.w, height},
            (SDL_Color){10, 11, 14, viewer->page == PAGE_NONE ? 215 : 255});
    ui_paragraph(ui, gap, bottom - height + gap / 2, width, color, text);
    return bottom - height;
}

static SDL_Rect draw_sheet(Viewer *viewer) {
    ui_fill(viewer->ui, viewer->stage, (SDL_Color){10, 11, 14, 232});
    return ui_inset(viewer->stage, ui_scaled(viewer->ui, 18));
}

// How far up the wheel has moved a page of this height.
static int scroll_page(Viewer *viewer, SDL_Rect room, int height) {
    int line = viewer->ui->font->height * 6 / 5;
    viewer->page_scroll = clamp(viewer->page_scroll, 0, max((height - room.h) / line + 1, 0));
    return viewer->page_scroll * line;
}

static const char *controls_of(const Viewer *viewer) {
    return viewer->run ? viewer->run->lesson->controls : SNAPSHOT_CONTROLS;
}

static void draw_help(Viewer *viewer) {
    Ui *ui = viewer->ui;
    SDL_Rect room = draw_sheet(viewer);
    int column = ui_scaled(ui, 150);
    int top = room.y - scroll_page(viewer, room, viewer->help_height);
    int y = top + ui_paragraph(ui, room.x, top, room.w, UI_TEXT,
                               viewer->run ? viewer->run->lesson->title : viewer_name(viewer));
    y += ui_paragraph(ui, room.x, y, room.w, UI_DIM, controls_of(viewer)) + ui->font->height;
    for (int i = 0; i < PT_COUNT(HELP); i++) {
        if (!viewer->run && !is_for_snapshots(HELP[i][0])) {
            continue;
        }
        ui_text(ui, room.x, y, UI_TEXT, HELP[i][0]);
        y += ui_paragraph(ui, room.x + column, y, room.w - column, UI_DIM, HELP[i][1]) +
             ui_scaled(ui, PANEL_GAP);
    }
    viewer->help_height = y - top;
}

static void draw_lesson_list(Viewer *viewer) {
    Ui *ui = viewer->ui;
    SDL_Rect room = draw_sheet(viewer);
    SDL_Point step = {ui_scaled(ui, 140), ui_scaled(ui, 30)};
    int columns = max(room.w / step.x, 1);
    int count = 0;
    while (pt_lessons[count]) {
        count++;
    }
    int rows = max((room.h - ui->font->height) / step.y, (count + columns - 1) / columns);
    int top = room.y - scroll_page(viewer, room, rows * step.y + ui->font->height);
    for (int i = 0; i < count; i++) {
        SDL_Rect cell = {room.x + i / rows * step.x, top + i % rows * step.y, step.x, step.y};
        if (!SDL_HasIntersection(&cell, &room)) {
            continue;
        }
        if (ui_hovers(ui, cell)) {
            draw_notice(viewer, viewer->stage.y + viewer->stage.h, UI_TEXT, pt_lessons[i]->title);
        }
        if (ui_button(ui, ui_inset(cell, ui_scaled(ui, 3)), pt_lessons[i]->name,
                      pt_lessons[i] == viewer->run->lesson)) {
            session_choose_lesson(viewer, pt_lessons[i]);
        }
    }
}

static void draw_history(Viewer *viewer) {
    Ui *ui = viewer->ui;
    SDL_Rect room = draw_sheet(viewer);
    int height = ui_paragraph(ui, 0, 0, room.w, (SDL_Color){0}, viewer->history);
    ui_paragraph(ui, room.x, room.y - scroll_page(viewer, room, height), room.w, UI_TEXT,
                 viewer->history);
    draw_notice(viewer, viewer->stage.y + viewer->stage.h, UI_DIM,
                "Scroll for more, or close this with Esc. It is on stdout too.");
}

static int draw_caption(Viewer *viewer, int bottom, const Target *target) {
    const PtTextureDesc *desc = &target->texture->desc;
    char text[4 * NAME_SIZE];
    snprintf(text, sizeof text, "'%s', %dx%d, as the pass '%s' leaves it. Esc goes back.",
             desc->name, desc->width, desc->height, target->pass);
    return draw_notice(viewer, bottom, UI_TEXT, text);
}

static void draw_over_stage(Viewer *viewer) {
    int bottom = viewer->stage.y + viewer->stage.h;
    if (viewer->page == PAGE_HELP) {
        draw_help(viewer);
    } else if (viewer->page == PAGE_LESSONS) {
        draw_lesson_list(viewer);
    } else if (viewer->page == PAGE_HISTORY) {
        draw_history(viewer);
    } else if (viewer->page == PAGE_SOURCE) {
        source_draw(viewer, draw_sheet(viewer));
    } else if (viewer->session->watched) {
        char caption[MESSAGE_SIZE];
        source_caption(viewer, caption, sizeof caption);
        bottom = draw_notice(viewer, bottom, UI_TEXT, caption);
    } else if (viewer->run && viewer->targets.enlarged >= 0 && targets_shown(viewer)) {
        bottom = draw_caption(viewer, bottom, &viewer->targets.items[viewer->targets.enlarged]);
    }
    if (pt_clock_ms() < viewer->message_until_ms) {
        bottom = draw_notice(viewer, bottom, viewer->message_is_error ? UI_ALARM : UI_DIM,
                             viewer->message);
    }
    if (viewer->shader_error) {
        draw_notice(viewer, bottom, UI_ALARM, viewer->shader_error);
    }
}

// At the foot of the side panel, where it hides nothing of the picture: what the pointer and the
// keys do, or what the slider under the pointer is for.
static void draw_side(Viewer *viewer, SDL_Rect panel) {
    Ui *ui = viewer->ui;
    int margin = ui_scaled(ui, 2 * PANEL_GAP);
    int width = panel.w - 2 * margin;
    int wanted = ui_paragraph(ui, 0, 0, width, (SDL_Color){0}, controls_of(viewer)) + margin;
    int height = max(min(wanted, panel.h / 3), 4 * ui->font->height + margin);
    SDL_Rect foot = {panel.x, panel.y + panel.h - height, panel.w, height};
    panel.h -= height;
    const char *help = NULL;
    if (viewer->run) {
        help = sliders_draw(viewer, panel);
    } else {
        inspection_draw_steps(viewer, panel);
    }
    ui_fill(ui, foot, UI_PANEL);
    SDL_RenderSetClipRect(ui->renderer, &foot);
    ui_paragraph(ui, foot.x + margin, foot.y + margin / 2, width, help ? UI_DIM : UI_TEXT,
                 help ? help : controls_of(viewer));
    SDL_RenderSetClipRect(ui->renderer, NULL);
}

static void draw_under_toolbar(Viewer *viewer) {
    Ui *ui = viewer->ui;
    SDL_Rect stage = viewer->stage;
    SDL_RenderSetClipRect(ui->renderer, &stage);
    picture_draw(viewer);
    draw_over_stage(viewer);
    SDL_RenderSetClipRect(ui->renderer, NULL);
    int foot = stage.y + stage.h;
    draw_strip(viewer, (SDL_Rect){0, foot, stage.w, ui->height - foot});
    int side = ui->width - stage.w;
    int status_top = ui->height - (viewer->run ? ui_scaled(ui, STATUS_HEIGHT) : 0);
    draw_side(viewer, (SDL_Rect){stage.w, stage.y, side, status_top - stage.y});
    if (viewer->run) {
        draw_status(viewer, (SDL_Rect){stage.w, status_top, side, ui->height - status_top});
    }
}

void panels_draw(Viewer *viewer) {
    Ui *ui = viewer->ui;
    ui_fill(ui, (SDL_Rect){0, 0, ui->width, ui->height}, UI_BACK);
    // The toolbar's other buttons lie over the sliders, and take their clicks.
    SDL_Point pressed_at = ui->pressed_at;
    ui->pressed_at = viewer->page == PAGE_MORE ? (SDL_Point){-1, -1} : pressed_at;
    draw_under_toolbar(viewer);
    ui->pressed_at = pressed_at;
    toolbar_draw(viewer);
    if (viewer->has_magnifier && viewer->page == PAGE_NONE) {
        magnifier_draw(viewer);
    }
}
