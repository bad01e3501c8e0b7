// The program, as a page's worker runs it. The page makes the calls below, each with a JSON
// object, and gets JSON back.
#ifndef PT_APP_WEB_H
#define PT_APP_WEB_H

#include "common/frame/operations.h"
#include "lessons/app/commands.h"
#include "lessons/app/player.h"
#include "lessons/app/target_list.h"

enum { CPU, GL, SIDES };

// One run of one lesson or sketch. It is in its own pool, which the next start frees.
typedef struct {
    PtPool *root; // which outlasts it, and holds the errors
    PtPool *pool;
    Options options;
    Player *player;
    PtRun *run;
    PtBackend *backends[SIDES]; // GL's is NULL if there is none, or once it has failed
    const char *gl_trouble;     // and this says why
    bool is_edited;             // so the CPU must finish each pass before the GPU is given it

    TargetList targets;
    int next_thumbnail;
    size_t notes_told;
    PtProgram *programs; // all that have been drawn with
    size_t program_count, program_capacity;
} Session;

// What it makes in `reply` lasts until the next call. NULL, with the reason in the pool, on
// failure.
typedef json_t *Call(Session *session, PtPool *reply, const json_t *request);

// ---- calls.c

// {"call": NAME, ...} gives the reply, or {"error": ...}. It lasts until the next.
const char *web_call(const char *request);

// The request's "arguments", after the program's name, ready for options_parse().
char **command_line(PtPool *pool, const json_t *request, int *count);

// The page copies the pixels from their address.
json_t *bitmap_json(const PtBitmap *bitmap);

static inline double number_in(const json_t *request, const char *key) {
    return json_number_value(json_object_get(request, key));
}

static inline bool flag_in(const json_t *request, const char *key) {
    return json_is_true(json_object_get(request, key));
}

static inline const char *text_in(const json_t *request, const char *key) {
    const char *text = json_string_value(json_object_get(request, key));
    return text ? text : "";
}

// ---- session.c

Call web_start, web_set, web_steer;

// Steps, and describes the new frame. NULL on failure.
PtFrame *session_step(Session *session);

// Runs a pass on the sides that want it, CPU first. Only the CPU's failure is one of the call.
bool session_run_pass(Session *session, const PtRenderPass *pass, const bool wanted[SIDES]);

// Moves the pool's error to `gl_trouble`, and goes on without GL.
void session_drop_gl(Session *session);

// ---- draw.c, source.c and mark.c

Call web_draw;
Call web_files, web_edit, web_findings, web_explain, web_watch;
Call web_mark;

#endif
