// The keyboard, the pointer, and dropped files.
#include "common/base/clock.h"
#include "common/maths/glsl.h"
#include "common/snapshot/snapshot.h"
#include "lessons/app/steering.h"
#include "lessons/app/viewer/viewer.h"

enum { GRIP = 8, CLICK_SLACK = 4 };

static void point_lesson(Viewer *viewer, SDL_Point at, bool pressed) {
    SDL_Rect rect = viewer->picture_rect;
    vec2 share = divide(vec2((float)(at.x - rect.x) + 0.5f, (float)(at.y - rect.y) + 0.5f),
                        vec2(rect.w, rect.h));
    PtInput *input = &viewer->run->input;
    if (viewer->session->player->replay) {
        return;
    }
    // A press that has not been stepped yet keeps its place.
    if (!input->pressed) {
        input->pointer = clamp(vec2(2 * share.x - 1, 1 - 2 * share.y), -1, 1);
        input->pressed = pressed;
        input->held = true;
        input->alternate = viewer->has_shift;
    }
    viewer->must_step |= viewer->is_paused;
}

static Drag choose_drag(const Viewer *viewer, int button) {
    const Ui *ui = viewer->ui;
    SDL_Rect rect = viewer->picture_rect;
    int from_wipe = abs(ui->pointer.x - rect.x - (int)(viewer->wipe * (float)rect.w));
    if (!ui_hovers(ui, rect) || viewer->page != PAGE_NONE) {
        return DRAG_NONE;
    }
    if (button != SDL_BUTTON_LEFT) {
        return DRAG_ORBIT;
    }
    if (viewer->show == SHOW_WIPE && viewer_has_gl(viewer) && from_wipe <= ui_scaled(ui, GRIP)) {
        return DRAG_WIPE;
    }
    if (viewer->targets.enlarged >= 0 || !viewer->run) {
        return DRAG_ORBIT;
    }
    return viewer->run->lesson->takes_drags || viewer->has_shift ? DRAG_LESSON : DRAG_CLICK;
}

static void move_pointer(Viewer *viewer, int x, int y) {
    Ui *ui = viewer->ui;
    SDL_Point before = ui->pointer;
    ui->pointer = (SDL_Point){(int)((float)x * ui->density), (int)((float)y * ui->density)};
    int travelled = abs(ui->pointer.x - ui->pressed_at.x) + abs(ui->pointer.y - ui->pressed_at.y);
    viewer->has_travelled |= travelled > ui_scaled(ui, CLICK_SLACK);
    if (viewer->drag == DRAG_CLICK && viewer->has_travelled) {
        viewer->drag = DRAG_ORBIT;
    }
    if (viewer->drag == DRAG_ORBIT && viewer->run) {
        steer_turn(viewer->run,
                   scale(vec2(ui->pointer.x - before.x, ui->pointer.y - before.y), 1 / ui->scale));
    } else if (viewer->drag == DRAG_WIPE && viewer->has_travelled) {
        SDL_Rect rect = viewer->picture_rect;
        viewer->wipe = clamp((float)(ui->pointer.x - rect.x) / (float)rect.w, 0, 1);
    } else if (viewer->drag == DRAG_LESSON &&
               (before.x != ui->pointer.x || before.y != ui->pointer.y)) {
        point_lesson(viewer, ui->pointer, false);
    }
    viewer->must_draw |= viewer->drag != DRAG_NONE;
}

static void use_button(Viewer *viewer, const SDL_MouseButtonEvent *event) {
    Ui *ui = viewer->ui;
    bool is_down = event->state == SDL_PRESSED;
    move_pointer(viewer, event->x, event->y);
    if (event->button == SDL_BUTTON_LEFT) {
        ui->held = is_down;
        ui->pressed |= is_down;
        ui->released |= !is_down;
        ui->pressed_at = is_down ? ui->pointer : ui->pressed_at;
    }
    // A click counts on release, when it is clear that it was not the start of a drag. That goes
    // for one on the wipe too, which starts out across the very thing to shoot at.
    bool may_be_click = viewer->drag == DRAG_CLICK ||
                        (viewer->drag == DRAG_WIPE && viewer->targets.enlarged < 0 && viewer->run);
    viewer->has_travelled &= !is_down;
    viewer->drag = is_down ? choose_drag(viewer, event->button) : DRAG_NONE;
    if (viewer->drag == DRAG_LESSON || (may_be_click && !is_down && !viewer->has_travelled)) {
        point_lesson(viewer, ui->pressed_at, true);
    }
    if (viewer->run) {
        viewer->run->input.held &= is_down || viewer->run->input.pressed;
    }
    viewer->must_draw = true;
}

static void use_wheel(Viewer *viewer, int notches) {
    if (!ui_hovers(viewer->ui, viewer->stage)) {
        viewer->slider_scroll -= notches;
    } else if (viewer->page != PAGE_NONE) {
        viewer->page_scroll -= 3 * notches;
    } else if (viewer->run) {
        steer_zoom(viewer->run, (float)notches);
        viewer->must_draw = true;
    }
}

static void walk(Viewer *viewer, float right, float ahead, float time_s) {
    bool moves_player = viewer->run->lesson->takes_walks;
    if (!moves_player || !viewer->session->player->replay) {
        steer_walk(viewer->run, vec2(right, ahead), time_s);
    }
    viewer->must_draw |= !moves_player && (right != 0 || ahead != 0);
}

static void choose_neighbour(Viewer *viewer, int way) {
    int count = 0;
    int index = 0;
    for (; pt_lessons[count]; count++) {
        index = pt_lessons[count] == viewer->run->lesson ? count : index;
    }
    session_choose_lesson(viewer, pt_lessons[(index + count + way) % max(count, 1)]);
}

static void choose_show(Viewer *viewer, Show show) {
    if (viewer->backends[GL]) {
        viewer->show = show;
    } else if (show != SHOW_CPU) {
        viewer_say(viewer, "Without GL there is only the CPU's side to show.");
    }
}

static void close_what_is_open(Viewer *viewer) {
    bool is_covered = viewer->page != PAGE_NONE;
    if (!is_covered && !viewer->session->watched && viewer->targets.enlarged < 0) {
        ui_set_full_screen(viewer->ui, false);
    }
    viewer->targets.enlarged =
        is_covered || viewer->session->watched ? viewer->targets.enlarged : -1;
    viewer->session->watched = is_covered ? viewer->session->watched : NULL;
    viewer->page = PAGE_NONE;
}

static void use_key(Viewer *viewer, SDL_Keysym keysym) {
    SDL_Keycode key = keysym.sym;
    viewer->must_draw = true;
    if (!viewer->run && inspection_use_key(viewer, key)) {
        return;
    }
    viewer->is_paused ^= key == SDLK_SPACE;
    viewer->has_magnifier ^= key == SDLK_m;
    viewer->has_wireframe ^= key == SDLK_x;
    viewer->is_coarse ^= key == SDLK_z;
    viewer->must_restart |= key == SDLK_r;
    viewer->must_save |= key == SDLK_p;
    viewer->must_quit |= key == SDLK_q;
    viewer->tapped[keysym.scancode] = true;
    if (keysym.scancode >= SDL_SCANCODE_1 && keysym.scancode <= SDL_SCANCODE_4) {
        choose_show(viewer, (Show)(keysym.scancode - SDL_SCANCODE_1));
    } else if (key == SDLK_PERIOD) {
        viewer->is_paused = viewer->must_step = true;
    } else if (key == SDLK_LEFTBRACKET || key == SDLK_RIGHTBRACKET) {
        choose_neighbour(viewer, key == SDLK_LEFTBRACKET ? -1 : 1);
    } else if (key == SDLK_TAB) {
        viewer->targets.enlarged = viewer->targets.enlarged + 1 < viewer->targets.count
                                       ? viewer->targets.enlarged + 1
                                       : -1;
    } else if (key == SDLK_h || key == SDLK_F1 || key == SDLK_l) {
        viewer_toggle_page(viewer, key == SDLK_l ? PAGE_LESSONS : PAGE_HELP);
    } else if (key == SDLK_f && !viewer->session->player->replay) {
        viewer->run->input.action = true;
        viewer->must_step |= viewer->is_paused;
    } else if (key == SDLK_e) {
        history_explain(viewer);
    } else if (key == SDLK_g) {
        source_toggle(viewer);
    } else if (key == SDLK_t) {
        viewer->ui->has_large_text ^= true;
    } else if (key == SDLK_F11) {
        ui_set_full_screen(viewer->ui, !ui_is_full_screen(viewer->ui));
    } else if (key == SDLK_ESCAPE) {
        close_what_is_open(viewer);
    }
}

static bool repeats(SDL_Keycode key) {
    return key == SDLK_PERIOD || key == SDLK_COMMA || key == SDLK_UP || key == SDLK_DOWN;
}

// Returns false if the rest must wait until this one has been drawn.
static bool use_event(Viewer *viewer, const SDL_Event *event) {
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move_pointer(viewer, event->motion.x, event->motion.y);
        return true;
    case SDL_MOUSEWHEEL:
        use_wheel(viewer, event->wheel.y);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        use_button(viewer, &event->button);
        return false;
    case SDL_KEYUP:
        viewer->has_shift = event->key.keysym.mod & KMOD_SHIFT;
        return true;
    case SDL_KEYDOWN:
        viewer->has_shift = event->key.keysym.mod & KMOD_SHIFT;
        if (event->key.repeat && !repeats(event->key.keysym.sym)) {
            return true;
        }
        use_key(viewer, event->key.keysym);
        return false;
    case SDL_DROPFILE:
        if (viewer->run && !pt_is_snapshot_path(event->drop.file)) {
            session_take_file(viewer, event->drop.file);
        } else {
            viewer_say(viewer, "A snapshot has a window of its own: pixeltwin view FILE.ptsnap");
        }
        SDL_free(event->drop.file);
        return false;
    default:
        // GL's hidden window keeps SDL from taking the closing of ours for the end.
        viewer->must_quit |=
            event->type == SDL_QUIT ||
            (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE);
        return true;
    }
}

static float key_use(const Viewer *viewer, SDL_Scancode key) {
    return viewer->tapped[key] || SDL_GetKeyboardState(NULL)[key] ? 1 : 0;
}

void events_handle(Viewer *viewer) {
    if (viewer->clicked_key.sym || viewer->clicked_key.scancode) {
        use_key(viewer, viewer->clicked_key);
        viewer->clicked_key = (SDL_Keysym){0};
    }
    SDL_Event event;
    while (SDL_PollEvent(&event) && use_event(viewer, &event)) {
    }
    viewer_show_error(viewer);
    if (!viewer->run) {
        return;
    }
    double now = pt_clock_ms();
    walk(viewer, key_use(viewer, SDL_SCANCODE_D) - key_use(viewer, SDL_SCANCODE_A),
         key_use(viewer, SDL_SCANCODE_W) - key_use(viewer, SDL_SCANCODE_S),
         (float)fmin((now - viewer->walked_ms) / 1000, 0.1));
    viewer->walked_ms = now;
    // A lesson learns of a tap only at its next step, so until then the key counts as down.
    if (!viewer->run->lesson->takes_walks) {
        memset(viewer->tapped, 0, sizeof viewer->tapped);
    }
}
