// What the viewer's files share.
#ifndef PT_VIEWER_H
#define PT_VIEWER_H

#include "common/frame/operations.h"
#include "common/verify/listing.h"
#include "lessons/app/player.h"
#include "lessons/app/target_list.h"
#include "lessons/app/viewer/ui.h"

enum { CPU, GL, SIDES };
enum { MESSAGE_SIZE = 2048, SMALLEST_STAGE = 32 };
enum { BAR_HEIGHT = 38, PANEL_GAP = 6 }; // before ui_scaled()

typedef enum { SHOW_GL, SHOW_CPU, SHOW_WIPE, SHOW_DIFFERENCE } Show;

// What the left or the right button is doing.
typedef enum { DRAG_NONE, DRAG_CLICK, DRAG_ORBIT, DRAG_WIPE, DRAG_LESSON } Drag;

// A page of text that lies over the picture.
typedef enum { PAGE_NONE, PAGE_HELP, PAGE_LESSONS, PAGE_HISTORY, PAGE_SOURCE, PAGE_MORE } Page;

// One run of one lesson, which ends with a reset. All of it is in its pool.
typedef struct {
    PtPool *pool;
    Player *player;
    Replay recording;
    void *next_params;      // holds those that wait for a restart
    PtImage *images[SIDES]; // of the target on show
    PtBitmap *picture;      // made from those

    PtPool *listing_pool;
    PtListing listing;     // the GLSL behind the target on show
    PtListedLine *watched; // the line whose values take the picture's place, or NULL
} Session;

typedef struct {
    PtPool *pool;
    Options options; // as dropped files and changes of lesson have left them
    Ui *ui;
    PtBackend *backends[SIDES]; // GL's may be NULL
    bool gl_has_stalled;        // it has missed frames, for want of a shader that compiles
    double frame_ms[SIDES];
    Session *session;
    PtRun *run;                    // NULL while a snapshot is on show,
    struct Inspection *inspection; // and NULL while a lesson is

    bool is_paused, must_step, must_draw, must_quit, must_restart, must_save;
    double next_step_ms, next_thumbnail_ms, next_poll_ms, next_save_ms, walked_ms;
    bool has_recorded; // so the file that is there is this run's
    unsigned tick;
    uint64_t shader_stamp, sketch_stamp;

    TargetList targets; // whose thumbnails are SDL_Textures
    int next_thumbnail;
    PtFormat shown_format;
    SDL_Texture *picture;
    int64_t beyond_count; // pixels beyond tolerance, when the difference is on show

    Show show;
    float wipe; // from 0 to 1
    bool has_wireframe, has_magnifier, is_coarse;
    Page page;
    Drag drag;
    bool has_travelled; // the pointer, since the button went down; if not, that was a click
    bool has_shift;     // as of the event in hand, which on a slow machine is not as of now
    bool tapped[SDL_NUM_SCANCODES]; // since the last frame, though they may be up again
    SDL_Keysym clicked_key;         // that of a button in the toolbar, until it has been used
    SDL_Rect stage, picture_rect;   // the room for the picture, and where it lies in that
    int slider_scroll, page_scroll;
    int help_height; // as last drawn
    char *history;

    char *shader_error; // stays until the shader is mended
    char message[MESSAGE_SIZE];
    bool message_is_error;
    double message_until_ms;
} Viewer;

static inline bool viewer_has_gl(const Viewer *viewer) {
    return viewer->backends[GL] && !viewer->gl_has_stalled;
}

static inline void viewer_toggle_page(Viewer *viewer, Page page) {
    viewer->page = viewer->page == page ? PAGE_NONE : page;
    viewer->page_scroll = 0;
}

// ---- messages.c

// Shows a line over the picture for a while, and prints it.
void viewer_say(Viewer *viewer, const char *format, ...) PT_PRINTF(2);

// Shows the pool's error, if it has one, and clears it.
void viewer_show_error(Viewer *viewer);

// ---- session.c

// Starts a lesson as `options` have it, with these parameters if they are not NULL. On failure the
// old session goes on.
bool session_start(Viewer *viewer, const Options *options, const void *params);
void session_restart(Viewer *viewer);
void session_choose_lesson(Viewer *viewer, const PtLesson *lesson);
void session_take_file(Viewer *viewer, const char *path);

// Steps as often as the clock asks, and draws on each side that is needed.
void session_advance(Viewer *viewer);

// ---- inspection.c. It takes the place of session.c and sliders.c for a snapshot.

bool inspection_start(Viewer *viewer, const Options *options);

// Plays both sides up to the step that is chosen, if they must be drawn.
void inspection_advance(Viewer *viewer);

// Returns whether the key is not to do what it does for a lesson.
bool inspection_use_key(Viewer *viewer, SDL_Keycode key);

void inspection_draw_steps(Viewer *viewer, SDL_Rect panel);
const char *inspection_name(const Viewer *viewer);

// The chosen step, as a pass that lives in `pool`.
const PtRenderPass *inspection_pass(Viewer *viewer, PtPool *pool);

// The pixel's history in that step's pass.
char *inspection_explain(Viewer *viewer, int x, int y);

static inline const char *viewer_name(const Viewer *viewer) {
    return viewer->run ? viewer->run->lesson->name : inspection_name(viewer);
}

// ---- recording.c. Both do nothing without --record.

void recording_keep_up(Viewer *viewer);
bool recording_finish(Viewer *viewer);

// ---- reload.c

void reload_changed_shaders(Viewer *viewer);

// Moves the pool's error to where it stays on show.
void reload_keep_error(Viewer *viewer);

// ---- targets.c

// Runs the frame on one side, reading on the way what is to be shown of it.
bool targets_run(Viewer *viewer, PtFrame *frame, int side, bool makes_thumbnail);
PtTexture *targets_shown(const Viewer *viewer);
bool targets_renew_thumbnail(Viewer *viewer, int side, Target *target);

// ---- picture.c

void picture_compose(Viewer *viewer);
void picture_draw(Viewer *viewer);
void picture_save(Viewer *viewer);

// The pixel of the target on show that is under the pointer, from the top left.
bool picture_pixel(const Viewer *viewer, int *x, int *y);

// ---- wireframe.c, magnifier.c, history.c

void wireframe_draw(Viewer *viewer, PtBitmap *picture);
void magnifier_draw(Viewer *viewer);
void history_explain(Viewer *viewer);

// ---- source.c

void source_toggle(Viewer *viewer);
void source_draw(Viewer *viewer, SDL_Rect room);

// Before the CPU runs the pass.
bool source_watch(Viewer *viewer, const PtRenderPass *pass);

// What the picture shows, while a line is watched.
void source_caption(const Viewer *viewer, char *text, size_t size);

// ---- panels.c, toolbar.c, sliders.c, events.c

SDL_Point panels_size(const Ui *ui); // what they take of the window's width and height
void panels_lay_out(Viewer *viewer);
void panels_draw(Viewer *viewer);
void toolbar_draw(Viewer *viewer);
const char *sliders_draw(Viewer *viewer, SDL_Rect panel); // the help of one that is pointed at
void events_handle(Viewer *viewer);

#endif
