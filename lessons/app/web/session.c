// Starting a lesson, stepping it, and giving it the reader's input.
#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/app/sketch/sketch.h"
#include "lessons/app/steering.h"
#include "lessons/app/web/web.h"

void session_drop_gl(Session *session) {
    session->gl_trouble = pt_format(session->pool, "%s", pt_error(session->pool));
    pt_free(session->backends[GL]);
    session->backends[GL] = NULL;
    pt_clear_error(session->pool);
}

bool session_run_pass(Session *session, const PtRenderPass *pass, const bool wanted[SIDES]) {
    bool on_gl = session->backends[GL] && (wanted[GL] || pass->carries_over);
    bool on_cpu = wanted[CPU] || pass->carries_over || (on_gl && session->is_edited);
    if (on_cpu && !pt_backend_run_pass(session->backends[CPU], pass)) {
        return false;
    }
    if (on_gl && !pt_backend_run_pass(session->backends[GL], pass)) {
        session_drop_gl(session);
    }
    return true;
}

static bool note_program(Session *session, const PtProgram *program) {
    for (size_t i = 0; i < session->program_count; i++) {
        if (session->programs[i].id == program->id) {
            return true;
        }
    }
    PtProgram *programs = pt_grow(session->pool, session->programs, &session->program_capacity,
                                  session->program_count + 1, sizeof *programs);
    if (programs) {
        session->programs = programs;
        programs[session->program_count++] = *program;
    }
    return programs != NULL;
}

PtFrame *session_step(Session *session) {
    PtFrame *frame = player_next(session->player);
    for (int i = 0; frame && i < frame->pass_count; i++) {
        const PtRenderPass *pass = &frame->passes[i];
        for (int k = 0; frame && k < pass->draw_count; k++) {
            frame = note_program(session, &pass->draws[k].program) ? frame : NULL;
        }
    }
    return frame;
}

static bool parse_arguments(Session *session, const json_t *request) {
    int count = 0;
    char **words = command_line(session->pool, request, &count);
    return words && options_parse(session->pool, VIEW, count, words, &session->options) &&
           (session->options.word_count == 1 || pt_fail(session->pool, "name one lesson"));
}

static json_t *params_json(const PtRun *run) {
    json_t *list = json_array();
    for (int i = 0; i < run->lesson->param_count; i++) {
        const PtParam *param = &run->lesson->params[i];
        json_t *object = param_json(param);
        json_object_update_new(
            object, json_pack("{so sf sb}", "value", json_float(pt_param_get(param, run->params)),
                              "step", slider_step(param), "restarts", param->restarts));
        json_array_append_new(list, object);
    }
    return list;
}

// {"arguments": ["view", LESSON, OPTION...], "usesGl"}. Nothing is stepped yet.
json_t *web_start(Session *session, PtPool *reply, const json_t *request) {
    (void)reply;
    pt_pool_destroy(session->pool);
    PtPool *pool = pt_pool_create(session->root);
    *session = (Session){session->root, pool, .targets.enlarged = -1};
    Options *options = &session->options;
    const PtLesson *lesson = pool && parse_arguments(session, request)
                                 ? find_lesson_or_sketch(pool, options->words[0])
                                 : NULL;
    session->player = lesson ? player_start(pool, options, lesson, true) : NULL;
    session->backends[CPU] = session->player ? pt_cpu_backend(pool, &options->cpu) : NULL;
    if (!lesson || !session->backends[CPU]) {
        return NULL;
    }
    session->run = session->player->run;
    session->is_edited = as_sketch(lesson) || options->cpu.interprets;
    if (flag_in(request, "usesGl") &&
        !(session->backends[GL] = pt_gl_backend(pool, &options->gl))) {
        session_drop_gl(session);
    }
    return json_pack("{ss? sb sb sb si sf so so}", "controls", lesson->controls, "hasCamera",
                     has_camera(lesson), "takesDrags", lesson->takes_drags, "takesWalks",
                     lesson->takes_walks, "lastFrame", session->player->last_frame, "wipe",
                     lesson->wipe > 0 ? lesson->wipe : 0.5, "params", params_json(session->run),
                     "renderer",
                     session->backends[GL] ? json_text(session->backends[GL]->name) : json_null());
}

// {"name", "value"}. It gives all the parameters, as a preset changes others.
json_t *web_set(Session *session, PtPool *reply, const json_t *request) {
    PtRun *run = session->run;
    const PtParam *param = pt_lesson_param(run->lesson, text_in(request, "name"));
    if (!param || param->restarts) {
        pt_fail(reply, "'%s' cannot be set while the lesson runs", text_in(request, "name"));
        return NULL;
    }
    return pt_param_set(reply, param, run->params, number_in(request, "value"))
               ? json_pack("{so}", "params", params_json(run))
               : NULL;
}

static vec2 vector_in(const json_t *request, const char *key) {
    const json_t *pair = json_object_get(request, key);
    return vec2((float)json_number_value(json_array_get(pair, 0)),
                (float)json_number_value(json_array_get(pair, 1)));
}

// What the reader has done since the last frame: see PtInput, and steering.h.
json_t *web_steer(Session *session, PtPool *reply, const json_t *request) {
    (void)reply;
    PtRun *run = session->run;
    steer_turn(run, vector_in(request, "turn"));
    steer_zoom(run, (float)number_in(request, "zoom"));
    steer_walk(run, vector_in(request, "walk"), (float)number_in(request, "seconds"));
    run->input.action |= flag_in(request, "action");
    // A press that has not been stepped yet keeps its place.
    if (!run->input.pressed) {
        run->input.pointer = clamp(vector_in(request, "pointer"), -1, 1);
        run->input.pressed = flag_in(request, "pressed");
        run->input.held = run->input.pressed || flag_in(request, "held");
        run->input.alternate = flag_in(request, "alternate");
    }
    return json_pack(
        "{so}", "orbit",
        json_floats(
            (const float[]){run->orbit.yaw_deg, run->orbit.pitch_deg, run->orbit.distance_m}, 3));
}
