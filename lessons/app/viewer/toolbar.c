// The buttons along the top. Those that a narrow window has no room for go behind "More".
#include "common/maths/glsl.h"
#include "lessons/app/viewer/viewer.h"

enum { MOST_BUTTONS = 16 };

typedef struct {
    const char *label;
    SDL_Keycode letter; // a click does what this key does,
    SDL_Scancode key;   // or this one, which is known by its place on the keyboard
    bool is_lit, begins_group;
} Button;

static int list_buttons(const Viewer *viewer, Button buttons[MOST_BUTTONS]) {
    Button *next = buttons;
    *next++ =
        (Button){viewer_name(viewer), .letter = SDLK_l, .is_lit = viewer->page == PAGE_LESSONS};
    const char *const shows[] = {"GL", "CPU", "Wipe", "Difference"};
    for (Show show = SHOW_GL; viewer->backends[GL] && show <= SHOW_DIFFERENCE; show++) {
        *next++ = (Button){shows[show], .key = SDL_SCANCODE_1 + show,
                           .is_lit = viewer->show == show, .begins_group = show == SHOW_GL};
    }
    if (viewer->run) {
        *next++ = (Button){"Pause", .letter = SDLK_SPACE, .is_lit = viewer->is_paused,
                           .begins_group = true};
        *next++ = (Button){"Step", .letter = SDLK_PERIOD};
        *next++ = (Button){"Reset", .letter = SDLK_r};
        *next++ = (Button){"Wireframe", .letter = SDLK_x, .is_lit = viewer->has_wireframe,
                           .begins_group = true};
    }
    *next++ = (Button){"Magnifier", .letter = SDLK_m, .is_lit = viewer->has_magnifier};
    *next++ = (Button){"Large text", .letter = SDLK_t, .is_lit = viewer->ui->has_large_text,
                       .begins_group = true};
    *next++ = (Button){"Full screen", .letter = SDLK_F11, .is_lit = ui_is_full_screen(viewer->ui)};
    *next++ = (Button){"Help", .letter = SDLK_h, .is_lit = viewer->page == PAGE_HELP};
    return (int)(next - buttons);
}

static SDL_Rect box_of(const Ui *ui, const char *label, SDL_Point corner) {
    int gap = ui_scaled(ui, PANEL_GAP);
    return (SDL_Rect){corner.x, corner.y, pt_font_width(ui->font, label) + 3 * gap,
                      ui_scaled(ui, BAR_HEIGHT) - 2 * gap};
}

// Gives each button its box, and returns how many are in the bar. The rest make room for "More".
static int lay_out(const Ui *ui, const Button *buttons, int count, SDL_Rect *boxes) {
    int gap = ui_scaled(ui, PANEL_GAP);
    int x = gap;
    for (int i = 0; i < count; i++) {
        boxes[i] = box_of(ui, buttons[i].label,
                          (SDL_Point){x + (buttons[i].begins_group ? 2 * gap : 0), gap});
        x = boxes[i].x + boxes[i].w + gap / 2;
    }
    if (x <= ui->width) {
        return count;
    }
    int shown = count - 1;
    while (shown > 0 && boxes[shown].x + box_of(ui, "More", (SDL_Point){0}).w + gap > ui->width) {
        shown--;
    }
    return shown;
}

static void draw_button(Viewer *viewer, const Button *button, SDL_Rect box) {
    if (ui_button(viewer->ui, box, button->label, button->is_lit)) {
        viewer->page = viewer->page == PAGE_MORE ? PAGE_NONE : viewer->page;
        viewer->clicked_key = (SDL_Keysym){.scancode = button->key, .sym = button->letter};
        viewer->must_draw = true;
    }
}

// In rows, under the bar.
static void draw_the_rest(Viewer *viewer, const Button *buttons, int count) {
    Ui *ui = viewer->ui;
    int gap = ui_scaled(ui, PANEL_GAP);
    SDL_Point corner = {gap, viewer->stage.y + gap};
    for (int i = 0; i < count; i++) {
        SDL_Rect box = box_of(ui, buttons[i].label, corner);
        if (box.x > gap && box.x + box.w > ui->width) {
            box = box_of(ui, buttons[i].label, (SDL_Point){gap, box.y + box.h + gap});
        }
        if (box.x == gap) {
            ui_fill(ui, (SDL_Rect){0, box.y - gap, ui->width, box.h + 2 * gap}, UI_PANEL);
        }
        corner = (SDL_Point){box.x + box.w + gap, box.y};
        draw_button(viewer, &buttons[i], box);
    }
}

void toolbar_draw(Viewer *viewer) {
    Ui *ui = viewer->ui;
    Button buttons[MOST_BUTTONS];
    SDL_Rect boxes[MOST_BUTTONS];
    int count = list_buttons(viewer, buttons);
    int shown = lay_out(ui, buttons, count, boxes);
    ui_fill(ui, (SDL_Rect){0, 0, ui->width, viewer->stage.y}, UI_PANEL);
    if (viewer->page == PAGE_MORE) {
        viewer->page = shown < count ? PAGE_MORE : PAGE_NONE;
        draw_the_rest(viewer, buttons + shown, count - shown);
    }
    for (int i = 0; i < shown; i++) {
        draw_button(viewer, &buttons[i], boxes[i]);
    }
    if (shown < count) {
        SDL_Rect more = box_of(ui, "More", (SDL_Point){0, boxes[shown].y});
        more.x = ui->width - more.w - more.y;
        if (ui_button(ui, more, "More", viewer->page == PAGE_MORE)) {
            viewer_toggle_page(viewer, PAGE_MORE);
            viewer->must_draw = true;
        }
    }
}
