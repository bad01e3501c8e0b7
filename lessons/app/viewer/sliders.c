// A row for each of the lesson's parameters, made from its table.
#include "common/maths/glsl.h"
#include "lessons/app/steering.h"
#include "lessons/app/viewer/viewer.h"

static double value_at(const PtParam *param, float share) {
    double range = (double)param->max - param->min;
    double step = slider_step(param);
    double value = round((param->min + share * range) / step) * step + 0.0;
    return fmin(fmax(value, param->min), param->max);
}

// One that restarts the lesson may have sized an array, so the running one must not see it change.
static void *home_of(const Viewer *viewer, const PtParam *param) {
    return param->restarts ? viewer->session->next_params : viewer->run->params;
}

static void set(Viewer *viewer, const PtParam *param, double value) {
    void *params = home_of(viewer, param);
    if ((float)value != pt_param_get(param, params)) {
        pt_param_set(viewer->pool, param, params, value);
        viewer->must_restart |= param->restarts;
        viewer->must_draw = true;
    }
}

static void draw_row(Viewer *viewer, const PtParam *param, SDL_Rect row) {
    Ui *ui = viewer->ui;
    float value = pt_param_get(param, home_of(viewer, param));
    char number[32];
    snprintf(number, sizeof number, "%g", value);
    const char *shown = param->names ? param->names[(int)value] : number;
    bool is_faulty = param->fault_in_pass && value != param->initial;
    SDL_Rect name = {row.x, row.y, row.w, ui->font->height};
    ui_text(ui, name.x, name.y, is_faulty ? UI_ALARM : UI_DIM, param->name);
    ui_text(ui, row.x + row.w - pt_font_width(ui->font, shown), row.y,
            value == param->initial ? UI_DIM : UI_TEXT, shown);

    float share = clamp((value - param->min) / (param->max - param->min), 0, 1);
    if (ui_slider(ui, (SDL_Rect){row.x, row.y + name.h, row.w, row.h - name.h}, &share)) {
        set(viewer, param, value_at(param, share));
    } else if (ui_clicked(ui, name)) {
        set(viewer, param, param->initial);
    }
}

const char *sliders_draw(Viewer *viewer, SDL_Rect panel) {
    Ui *ui = viewer->ui;
    const PtLesson *lesson = viewer->run->lesson;
    ui_fill(ui, panel, UI_PANEL);
    SDL_Rect room = ui_inset(panel, ui_scaled(ui, 12));
    room.h += room.y - panel.y;
    int row_height = ui_scaled(ui, 35);
    int visible = max(room.h / row_height, 1);
    int first = viewer->slider_scroll =
        clamp(viewer->slider_scroll, 0, max(lesson->param_count - visible, 0));
    if (visible < lesson->param_count) { // a scroll bar, which the wheel moves
        int row = room.h / lesson->param_count;
        ui_fill(ui,
                (SDL_Rect){room.x + room.w + ui_scaled(ui, 5), room.y + first * row,
                           ui_scaled(ui, 4), visible * row},
                UI_DIM);
    }
    const char *help = NULL;
    for (int i = first; i < min(first + visible, lesson->param_count); i++) {
        SDL_Rect row = {room.x, room.y + (i - first) * row_height, room.w, row_height};
        draw_row(viewer, &lesson->params[i], row);
        help = ui_hovers(ui, row) ? lesson->params[i].help : help;
    }
    return help;
}
