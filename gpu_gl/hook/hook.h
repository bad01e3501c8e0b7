// The hook: a library that `pixeltwin snapshot` preloads into a program, to see what it draws.
//
// It wraps every OpenGL function, but follows few (entry_points.txt). At a draw, a clear or a blit
// it asks the driver for the state that matters, reads the targets back, and appends records to a
// log. Its own GL calls go through the same wrappers, which pass them straight on. It cannot go on
// without memory or its log, so nothing here returns an error: the program is ended instead.
#ifndef PT_HOOK_H
#define PT_HOOK_H

#include "common/base/pool.h"
#include "common/base/text.h"
#include "common/frame/storage.h"
#include "common/snapshot/records.h"

#define PT_EXPORT __attribute__((visibility("default")))
#include <all_gl.h> // which wrap.awk writes

typedef void (*PtFunction)(void);

// ---- log.c

bool pt_hook_is_on(void);
_Noreturn void pt_hook_give_up(const char *reason);

// Returns `allocation`, unless it is NULL.
void *pt_hook_need(const void *allocation);
#define PT_HOOK_NEW(pool, Type, count) ((Type *)pt_hook_need(PT_NEW(pool, Type, count)))
#define PT_HOOK_FORMAT(...) ((char *)pt_hook_need(pt_format(__VA_ARGS__)))

// These, and all that follows, are for the thread that holds the lock.
void pt_hook_lock(void);
void pt_hook_unlock(void); // which writes the log out
PtPool *pt_hook_pool(void);
PtPool *pt_hook_scratch(void); // until the lock is let go

PtId pt_log(PtRecordKind kind, const void *bytes, size_t size);
PtId pt_log_text(const char *text); // 0 for NULL
PtId pt_log_list(const PtId *ids, int count);
void pt_log_step(PtStepRecord step);
void pt_log_note(const char *format, ...) PT_PRINTF(1);

// How many swaps there are to go before the one that ends the snapshot.
int pt_hook_frames_left(void);
int pt_hook_frame(void);

// Does not return if this is the last.
void pt_hook_swapped(void);

// ---- lookup.c

typedef struct PtEntry {
    const char *name;
    PtFunction wrapper;
    _Atomic uintptr_t real; // a PtFunction
} PtEntry;

extern PtEntry pt_hook_entries[], pt_hook_platform_entries[]; // each ends with a NULL name

// The function that would have been called without us, or NULL.
PtFunction pt_hook_find(const char *name);
PtFunction pt_hook_real(PtEntry *entry);

// What a program gets when it asks for a function by name, and the driver has given `found`.
PtFunction pt_hook_substitute(const char *name, PtFunction found);

// ---- contexts.c

enum { PT_BUCKETS = 256, PT_MOST_GROUPS = 64 };

// What contexts share.
typedef struct PtShared {
    struct PtSurface *surfaces[PT_BUCKETS];
    struct PtHookProgram *programs[PT_BUCKETS]; // and shaders
    bool is_listing, lists_draw; // a display list is being made; one has a draw in it
} PtShared;

typedef struct PtWindow {
    uintptr_t handle; // 0 if there is none
    int width, height;
    bool reads_elsewhere;
} PtWindow;

typedef struct PtContext {
    struct PtContext *next;
    bool is_egl;
    void *display, *handle;
    PtShared *shared;
    void *helper; // a context of ours that shares with it: see fetch.c
    struct PtFetching *fetching;

    bool is_known, is_es, is_compatible,
        is_recent; // the last, if it has all that we need to read it
    PtId driver;
    PtWindow whole_window; // the last whose buffer was seen to have its size

    GLenum error; // that we have taken, and the program has yet to
    bool is_compiling, is_skipping, transfers_pixels;
    struct PtImmediate *immediate; // between glBegin() and glEnd()
    PtVec4 first_attribute; // the current value, which the compatibility profile will not give
    bool has_first_attribute;
    char *groups[PT_MOST_GROUPS];
    int group_count;
} PtContext;

extern _Thread_local PtContext *pt_hook_context;

PtWindow pt_hook_window(void);

// Calls `work` with a context of ours current, and returns false if there cannot be one. Unless it
// `shares` the program's objects, it is made for the occasion, and uses up none of their names.
bool pt_hook_in_helper(void (*work)(void *argument), void *argument, bool shares);

// ---- calls.c

typedef struct PtCall {
    const char *name;
    PtContext
        *context; // NULL unless the program itself has made the call, in a context that we know
    bool is_followed, is_paused, is_attribute, debugs;
    struct PtWork *work; // from before the call, if it is to be a step
} PtCall;

extern _Thread_local int pt_hook_depth; // of wrappers that this thread is in

// A wrapper enters and leaves. One with a rule follows, pauses for the real call, and resumes.
PtFunction pt_hook_enter(PtCall *call, int entry);
bool pt_hook_follow(PtCall *call);
void pt_hook_pause(PtCall *call);
bool pt_hook_resume(PtCall *call);
void pt_hook_leave(PtCall *call);

// Whether one of our own calls has raised an error since this was last asked.
bool pt_hook_failed(void);

// What a context lacks is 0.
GLint pt_hook_integer(GLenum name);

// An object's label, or else "KIND NAME".
const char *pt_hook_label(GLenum type, GLuint name, const char *kind);

void pt_hook_push_group(const char *label, GLsizei length);
void pt_hook_pop_group(void);

// ---- describe.c and surfaces.c

typedef struct PtSurface {
    struct PtSurface *next;
    GLenum target; // a texture's, or GL_RENDERBUFFER; or for a window GL_BACK, GL_FRONT or GL_DEPTH
    uintptr_t name; // or the window's handle

    PtSurfaceRecord record;
    PtFormat format;
    GLenum internal_format;
    char swizzle[5];         // from our format's channels to those that a shader gets
    unsigned defined_levels; // a bit for each
    bool is_exact;           // our format has just the same values, so it can be drawn to
    bool is_stencil_only, is_compressed;
    const char *unsupported;

    PtId id, contents;
    PtId *slices;
    bool is_stale;  // the program has uploaded to it since it was read
    bool is_unread; // a step that was not read back has changed it
    bool is_drawn;
    int first_frame; // in which it was
} PtSurface;

static inline bool pt_is_window(const PtSurface *surface) {
    return surface->target == GL_BACK || surface->target == GL_FRONT || surface->target == GL_DEPTH;
}

// Fills in its shape and format, given its target and name. A texture's go by `level`.
void pt_hook_describe(PtSurface *surface, int level);

// The query for what is bound to a texture target, or 0 if we do not know the target.
GLenum pt_hook_binding_query(GLenum target);
GLenum pt_hook_target_of_face(GLenum target);

// Binds a texture, and returns the one that was bound.
GLuint pt_hook_bind(GLenum target, GLuint name);

// A texture's target may be 0, if it is not known.
PtSurface *pt_hook_surface(GLenum target, uintptr_t name, int level);

// Logs any upload to it and, if `reads`, makes sure that its contents are the driver's.
void pt_hook_sync(PtSurface *surface, bool reads);

// Reads it after a step. A level of -1 is all.
void pt_hook_reread(PtSurface *surface, int level, int layer);

void pt_hook_before_upload(GLenum target);
void pt_hook_uploaded(GLenum target, bool is_new_storage);
void pt_hook_deleted(bool are_renderbuffers, GLsizei count, const GLuint *names);
void pt_hook_mark_all_stale(void);
void pt_hook_lose_track(void); // of what has been drawn
void pt_hook_forget_window(void);

// ---- read.c and fetch.c. They give texels in the surface's format, and false if they cannot.

// Some layers of a level, each with all its samples.
bool pt_hook_read(const PtSurface *surface, int level, int first_layer, int layer_count,
                  void *texels);
bool pt_hook_fetch(const PtSurface *surface, int level, int first_layer, int layer_count,
                   void *texels);

// A driver may go on drawing into the old buffer of a window that has grown. This gives the size of
// that buffer.
void pt_hook_fit_window(PtWindow *window);

// Up to `size` bytes of a buffer, of which there may be fewer. They are in the scratch pool.
PtBytes pt_hook_read_buffer(GLuint buffer, size_t offset, size_t size);

// Attaches to the framebuffer that is bound to `binding`, and selects it for drawing or reading.
void pt_hook_attach(GLenum binding, const PtSurface *surface, int level, int layer);

// In the helper context. 0 on failure.
GLuint pt_hook_build_program(const char *vertex, const char *fragment);

// ---- measure.c

PtId pt_hook_driver(void);

// ---- targets.c

typedef struct PtView {
    PtSurface *surface;
    PtViewRecord record;
} PtView;

// A step in the making.
typedef struct PtWork {
    PtStepRecord step;
    const char *unsupported;
    PtView views[PT_MAX_COLOR_TARGETS + 2], sources[PT_MAX_COLOR_TARGETS + 2];
    int view_count;
    PtStateRecord state;
    struct PtHookProgram *program;
} PtWork;

// Keeps the first reason.
void pt_hook_refuse(PtWork *work, const char *feature);

PtWork *pt_hook_new_work(const PtCall *call, PtStepKind kind);

// Lists the draw framebuffer's colour targets, or just one of them, and its depth and stencil, as
// `mask` has them. False if the step is not to be recorded.
bool pt_hook_find_targets(PtWork *work, GLbitfield mask, int only_buffer);

// What the read framebuffer has for one bit of such a mask. Its surface is NULL if there is none.
PtView pt_hook_find_source(PtWork *work, GLbitfield bit);

// Decides whether the step is read back, and notes what its targets hold.
void pt_hook_sync_targets(PtWork *work);

void pt_hook_reread_targets(PtWork *work);
PtId pt_hook_log_views(const PtView *views, int count);

// Logs the step, with those views; as unsupported, if it is.
void pt_hook_log_work(const PtWork *work, const PtView *views, int count);

// ---- state.c

void pt_hook_query_state(PtWork *work);

// Refuses what a draw of this primitive would use and we lack.
void pt_hook_check_features(PtWork *work, GLenum primitive);

// Of the texture that is bound to `target`, and of the sampler object if that is not 0.
void pt_hook_query_sampling(PtWork *work, GLenum target, GLuint sampler,
                            PtSamplingRecord *sampling);

// An enumerant's place in its list, or -1.
int pt_hook_choice(PtSettingType type, GLenum value);

// ---- programs.c, uniforms.c, old_uniforms.c and units.c

// Where an attribute comes from. Those before these are the generic ones.
enum {
    PT_VERTEX_SLOT = 16,
    PT_NORMAL_SLOT,
    PT_COLOR_SLOT,
    PT_SECONDARY_SLOT,
    PT_FOG_SLOT,
    PT_TEXCOORD_SLOT,
    PT_SLOT_COUNT = PT_TEXCOORD_SLOT + 8,
};

typedef struct PtHookSampler {
    GLint location;
    GLenum target;
} PtHookSampler;

typedef struct PtHookProgram {
    struct PtHookProgram *next;
    GLuint name;
    PtPool *pool;
    PtText source; // a shader's; or all of a program's, one after another
    PtProgramRecord record;
    const char *unsupported;

    // The rest is found at its first draw.
    PtId id;
    int slots[PT_MAX_ATTRIBUTES], slot_count;
    unsigned integer_slots; // a bit for each of those
    PtHookSampler samplers[PT_MAX_TEXTURES];
    int sampler_count;
    struct PtUniformGroup *groups;
    bool lacks_vertex_stage, lacks_fragment_stage;
} PtHookProgram;

typedef struct PtGlType {
    char scalar; // f, i, u or b; 0 if it is no plain type of GLSL 3.30
    int columns, rows;
} PtGlType;

PtGlType pt_hook_type(GLenum type);

void pt_hook_shader_source(GLuint shader, GLsizei count, const char *const *texts,
                           const GLint *lengths);
void pt_hook_linked(GLuint name);

// Sets the work's program, unless it is unsupported.
void pt_hook_find_program(PtWork *work);

// Finds a program's uniforms, and lists its samplers' names.
void pt_hook_reflect_uniforms(PtHookProgram *program, PtText *samplers);
PtId pt_hook_log_uniforms(PtWork *work);

// The names and the values of the compatibility profile's uniforms that a text mentions.
void pt_hook_log_old_uniforms(const char *source, PtId pair[2]);

PtId pt_hook_log_units(PtWork *work);

// ---- draws.c, vertices.c and immediate.c

// Any of the glDraw calls. A pointer that is NULL stands for one run, one instance, or a first of
// 0.
typedef struct PtGlDraw {
    GLenum mode;
    const GLsizei *counts;
    GLenum index_type; // 0 for none
    const void *const *indices;
    const GLint *firsts; // with indices, the base vertices
    const GLsizei *instances, *runs;
} PtGlDraw;

void pt_hook_before_draw(PtCall *call);
void pt_hook_drawn(PtCall *call, const PtGlDraw *draw);

// The end of any draw, once it has its vertices.
void pt_hook_finish_draw(PtWork *work, GLenum mode);

void pt_hook_unsupported(PtCall *call, const char *feature);

// For a call that may have changed any texture. A NULL feature means that it is an upload.
void pt_hook_changed_anything(PtCall *call, const char *feature);

void pt_hook_note_list(bool is_open);
void pt_hook_before_lists(PtCall *call);
void pt_hook_begin_condition(GLuint query, GLenum mode);

void pt_hook_log_vertices(PtWork *work, const PtGlDraw *draw);
void pt_hook_current_value(int slot, bool is_integer, void *values);

void pt_hook_begin_primitive(GLenum mode);
void pt_hook_attribute(PtCall *call, GLuint slot, int count, const float *values);
void pt_hook_spoil_primitive(const char *function);
void pt_hook_end_primitive(PtCall *call);
void pt_hook_rect(PtCall *call, const double corners[4]);

// ---- transfers.c

void pt_hook_before_clear(PtCall *call, GLbitfield mask, int only_buffer);
void pt_hook_before_clear_buffer(PtCall *call, GLenum buffer, GLint number);
void pt_hook_cleared(PtCall *call, const void *values); // NULL for those of the context

// `framebuffers` are the one that is read and the one that is drawn to, or NULL for those bound.
void pt_hook_before_blit(PtCall *call, const GLuint *framebuffers, GLbitfield mask);
void pt_hook_blitted(PtCall *call, const GLint corners[8], GLenum filter);

// `from` is x, y, width and height. `to` is x and y, or NULL if the level is new.
void pt_hook_copied(PtCall *call, GLenum target, int level, int layer, const GLint *from,
                    const GLint *to);

void pt_hook_before_mipmaps(PtCall *call, GLenum target);
void pt_hook_made_mipmaps(PtCall *call, GLenum target);

#endif
