// A lesson moves its game on in fixed steps, and describes each moment as a frame. It draws
// nothing itself, and never learns which back end will.
#ifndef PT_LESSONS_LESSON_H
#define PT_LESSONS_LESSON_H

#include "common/base/compiler.h"
#include "common/base/text.h"
#include "common/mesh/mesh_file.h"
#include "lessons/engine/overlay/overlay.h"
#include "lessons/params.h"
#include <pixeltwin/effects.h>

enum { PT_FRAMES_PER_SECOND = 60, PT_MAX_SCREEN_TARGETS = 16 };
#define PT_STEP_S (1.0f / PT_FRAMES_PER_SECOND)

typedef struct PtRun PtRun;

// The files that a lesson can take.
enum { PT_TAKES_MESH = 1, PT_TAKES_BRUSH = 2, PT_TAKES_VIDEO = 4 };

typedef struct PtLesson {
    const char *name, *title;
    const char *controls; // what the pointer and the keys do in the viewer
    bool takes_drags; // if not, a drag turns the camera, and it gets only clicks and shift-drags
    bool takes_walks; // if not, W, A, S and D move the camera
    const PtParam *params;
    int param_count;
    size_t params_size, state_size;
    int best_frame;
    unsigned takes;
    PtOrbit orbit; // where the camera starts; zero for a lesson without one
    float wipe;    // how far across the viewer's wipe starts; by default half way

    // Failures go to the run's pool, and are noticed when these return.
    void (*create)(PtRun *run); // may be NULL
    void (*step)(PtRun *run);   // likewise

    // It is called again without a step while the viewer is paused. So whatever must happen once,
    // such as a stamp, is queued by step() and taken off the queue here.
    void (*describe)(PtRun *run, PtFrame *frame);

    // Writes the lesson's subject, as `backend` has shaped it, to an OBJ file. May be NULL.
    bool (*export_mesh)(PtRun *run, PtBackend *backend, PtPool *pool, const char *path);
} PtLesson;

#define PT_PARAMS(Type, table)                                                                     \
    .params = table, .param_count = PT_COUNT(table), .params_size = sizeof(Type)

// What the player is doing during one step.
typedef struct PtInput {
    PtVec2 pointer; // from -1 to 1 across the picture, with y up
    bool pressed;   // the button has just gone down
    bool held;
    bool alternate; // with shift
    bool action;    // F has just gone down
    PtVec2 walk;    // from W, A, S and D: to the right and ahead, each from -1 to 1
} PtInput;

typedef struct PtRunOptions {
    int width, height;
    uint32_t seed;
    const char *mesh_path, *brush_path, *video_path; // NULL for the lesson's own
    PtUpAxis mesh_up;
    const void *params; // NULL for the initial values

    // For game state that depends on something rendered. It is never the back end on show, so every
    // back end gets the same frames.
    PtBackend *private_backend;
} PtRunOptions;

// A lesson being played.
struct PtRun {
    const PtLesson *lesson;
    PtPool *pool;
    PtRunOptions options;
    void *params, *state; // the lesson's own two structs; the state starts as zeros
    int frame_number;     // the first step makes it 0
    float time_s;
    PtOrbit orbit;
    PtInput input;
    PtText notes; // lines for the user

    // These follow the picture's size. Most lessons end by drawing into `screen`.
    PtTexture *screen, *depth;
    PtOverlay *overlay;
    PtTexture *screen_targets[PT_MAX_SCREEN_TARGETS];

    PtFrame *frame;
};

// ---- For lessons

PtCamera pt_run_camera(const PtRun *run);

// A render target of the picture's size, made when `name` is first asked for.
PtTexture *pt_run_target(PtRun *run, const char *name, PtFormat format);

// The camera, with targets of the picture's size that end in `screen`, for drawing a theatre.
PtView pt_run_view(PtRun *run);

// A length that is `pixels` in a picture 360 high, so that overlays keep their proportions.
int pt_run_scaled(const PtRun *run, float pixels);

// ---- For whoever plays one. pt_free() frees a run.

const PtParam *pt_lesson_param(const PtLesson *lesson, const char *name); // or NULL
void *pt_lesson_initial_params(PtPool *pool, const PtLesson *lesson);

// Refuses a file that the lesson has no use for.
bool pt_lesson_accepts(PtPool *pool, const PtLesson *lesson, const PtRunOptions *options);

PtRun *pt_run_create(PtPool *pool, const PtLesson *lesson, const PtRunOptions *options);
bool pt_run_resize(PtRun *run, int width, int height);
bool pt_run_step(PtRun *run);

// A validated frame, which lasts until the next one. Every back end that is to follow the lesson
// must run at least the passes that carry over.
PtFrame *pt_run_describe(PtRun *run);

// ---- The course, in order (catalog.c). The list ends with NULL.

extern const PtLesson *const pt_lessons[];
const PtLesson *pt_lesson_find(PtPool *pool, const char *name);

#endif
