// Everything around and over the picture.
#include "common/base/clock.h"
#include "common/maths/glsl.h"
#include "lessons/app/viewer/viewer.h"

enum { BAR_HEIGHT = 38, STRIP_HEIGHT = 104, STATUS_HEIGHT = 35, SIDE_WIDTH = 240, GAP = 6 };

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
    {"P", "Save the picture"},
    {"H,  Esc,  Q", "This help; close what is open; quit"},
    {"", "Click a parameter's name to reset it. Drop a sketch, a mesh, a picture or a video here."},
};

static const char SNAPSHOT_CONTROLS[] =
    "Choose a step on the right, or with the up and down arrows; [ and ] go by passes. A dim step "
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
        targets_let_go(viewer);
        viewer->must_quit |= !pt_run_resize(viewer->run, width, height);
        viewer->must_draw = true;
    }
}

// Lays buttons out from left to right.
static bool bar_button(Viewer *viewer, int *x, const char *label, bool is_lit) {
    Ui *ui = viewer->ui;
    int gap = ui_scaled(ui, GAP);
    SDL_Rect rect = {*x, gap, pt_font_width(ui->font, label) + 3 * gap,
                     ui_scaled(ui, BAR_HEIGHT) - 2 * gap};
    *x += rect.w + gap / 2;
    bool is_clicked = ui_button(ui, rect, label, is_lit);
    viewer->must_draw |= is_clicked;
    return is_clicked;
}

static void draw_bar(Viewer *viewer) {
    Ui *ui = viewer->ui;
    int gap = ui_scaled(ui, GAP);
    ui_fill(ui, (SDL_Rect){0, 0, ui->width, viewer->stage.y}, UI_PANEL);
    int x = gap;
    if (bar_button(viewer, &x, viewer_name(viewer), viewer->page == PAGE_LESSONS) && viewer->run) {
        viewer_toggle_page(viewer, PAGE_LESSONS);
    }
    x += 2 * gap;
    const char *const shows[] = {"GL", "CPU", "Wipe", "Difference"};
    for (Show show = SHOW_GL; viewer->backends[GL] && show <= SHOW_DIFFERENCE; show++) {
        viewer->show =
            bar_button(viewer, &x, shows[show], viewer->show == show) ? show : viewer->show;
    }
    x += 2 * gap;
    if (viewer->run) {
        viewer->is_paused ^= bar_button(viewer, &x, "Pause", viewer->is_paused);
        if (bar_button(viewer, &x, "Step", false)) {
            viewer->is_paused = viewer->must_step = true;
        }
        viewer->must_restart |= bar_button(viewer, &x, "Reset", false);
        x += 2 * gap;
        viewer->has_wireframe ^= bar_button(viewer, &x, "Wireframe", viewer->has_wireframe);
    }
    viewer->has_magnifier ^= bar_button(viewer, &x, "Magnifier", viewer->has_magnifier);
    if (bar_button(viewer, &x, "Help", viewer->page == PAGE_HELP)) {
        viewer_toggle_page(viewer, PAGE_HELP);
    }
}

static void draw_status(Viewer *viewer, SDL_Rect panel) {
    Ui *ui = viewer->ui;
    ui_fill(ui, panel, UI_PANEL);
    int left = panel.x + ui_scaled(ui, 2 * GAP);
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
    int gap = ui_scaled(ui, GAP);
    int width = min(strip.w / max(viewer->target_count, 1), ui_scaled(ui, 132));
    for (int i = 0; i < viewer->target_count; i++) {
        const Target *target = &viewer->targets[i];
        if (!target->texture) {
            continue;
        }
        const PtTextureDesc *desc = &target->texture->desc;
        SDL_Rect cell = ui_inset((SDL_Rect){strip.x + i * width, strip.y, width, strip.h}, gap);
        SDL_Rect room = {cell.x, cell.y, cell.w, cell.h - 2 * ui->font->height - gap / 2};
        SDL_Rect shown = ui_fit(room, desc->width, desc->height);
        shown.x = cell.x;
        SDL_RenderCopy(ui->renderer, target->thumbnail, NULL, &shown);
        if (i == viewer->enlarged || ui_hovers(ui, cell)) {
            ui_outline(ui, shown, i == viewer->enlarged ? UI_ACCENT : UI_DIM);
        }
        SDL_RenderSetClipRect(ui->renderer, &cell);
        ui_text(ui, cell.x, cell.y + cell.h - 2 * ui->font->height, UI_TEXT, target->pass);
        ui_text(ui, cell.x, cell.y + cell.h - ui->font->height, UI_DIM, desc->name);
        SDL_RenderSetClipRect(ui->renderer, NULL);
        if (ui_clicked(ui, cell)) {
            viewer->enlarged = i == viewer->enlarged ? -1 : i;
            viewer->must_draw = true;
        }
    }
}

// Text on a plate across the stage, above `bottom`. Returns the plate's top.
static int draw_notice(Viewer *viewer, int bottom, SDL_Color color, const char *text) {
    Ui *ui = viewer->ui;
    int gap = ui_scaled(ui, GAP);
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
             ui_scaled(ui, GAP);
    }
    viewer->help_height = y - top;
}

static void draw_lesson_list(Viewer *viewer) {
    Ui *ui = viewer->ui;
    SDL_Rect room = draw_sheet(viewer);
    SDL_Point step = {ui_scaled(ui, 170), ui_scaled(ui, 34)};
    int rows = max((room.h - ui->font->height) / step.y, 1);
    for (int i = 0; pt_lessons[i]; i++) {
        SDL_Rect cell = {room.x + i / rows * step.x, room.y + i % rows * step.y, step.x, step.y};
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
    } else if (viewer->run && viewer->enlarged >= 0 && targets_shown(viewer)) {
        bottom = draw_caption(viewer, bottom, &viewer->targets[viewer->enlarged]);
    } else if (pt_clock_ms() < viewer->hint_until_ms) {
        bottom = draw_notice(viewer, bottom, UI_TEXT, controls_of(viewer));
    }
    if (pt_clock_ms() < viewer->message_until_ms) {
        bottom = draw_notice(viewer, bottom, viewer->message_is_error ? UI_ALARM : UI_DIM,
                             viewer->message);
    }
    if (viewer->shader_error) {
        draw_notice(viewer, bottom, UI_ALARM, viewer->shader_error);
    }
}

void panels_draw(Viewer *viewer) {
    Ui *ui = viewer->ui;
    SDL_Rect stage = viewer->stage;
    ui_fill(ui, (SDL_Rect){0, 0, ui->width, ui->height}, UI_BACK);
    SDL_RenderSetClipRect(ui->renderer, &stage);
    picture_draw(viewer);
    draw_over_stage(viewer);
    SDL_RenderSetClipRect(ui->renderer, NULL);
    int foot = stage.y + stage.h;
    draw_strip(viewer, (SDL_Rect){0, foot, stage.w, ui->height - foot});
    int side = ui->width - stage.w;
    int status_top = ui->height - ui_scaled(ui, STATUS_HEIGHT);
    if (viewer->run) {
        sliders_draw(viewer, (SDL_Rect){stage.w, stage.y, side, status_top - stage.y});
        draw_status(viewer, (SDL_Rect){stage.w, status_top, side, ui->height - status_top});
    } else {
        inspection_draw_steps(viewer, (SDL_Rect){stage.w, stage.y, side, ui->height - stage.y});
    }
    draw_bar(viewer);
    if (viewer->has_magnifier && viewer->page == PAGE_NONE) {
        magnifier_draw(viewer);
    }
}
