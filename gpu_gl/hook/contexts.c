// GLX and EGL: which context is current, which share their objects, and when a frame ends.
#include "gpu_gl/hook/hook.h"

#include <string.h>

// Their handles are all the size of a pointer, so one type serves, and we need neither's headers.
typedef void *Handle;

enum {
    GLX_SCREEN = 0x800C,
    GLX_WIDTH = 0x801D,
    GLX_HEIGHT = 0x801E,
    GLX_MAJOR_VERSION = 0x2091,
    GLX_MINOR_VERSION = 0x2092,
    GLX_PROFILE_MASK = 0x9126,
    GLX_RESET_STRATEGY = 0x8256,
    EGL_CONFIG_ID = 0x3028,
    EGL_NONE = 0x3038,
    EGL_HEIGHT = 0x3056,
    EGL_WIDTH = 0x3057,
    EGL_MAJOR_VERSION = 0x3098,
    EGL_MINOR_VERSION = 0x30FB,
    EGL_RESET_STRATEGY = 0x31BD,
    EGL_LOSE_CONTEXT = 0x31BF,
    EGL_ES_API = 0x30A0,
    EGL_GL_API = 0x30A2,
};

_Thread_local PtContext *pt_hook_context;
static PtContext *contexts;

// What the thread last made current.
static _Thread_local Handle drawn, read;

#define CALL(Result, name, types, ...) ((Result(*) types)pt_hook_find(#name))(__VA_ARGS__)

static PtContext **link_to(Handle handle) {
    PtContext **link = &contexts;
    while (*link && (*link)->handle != handle) {
        link = &(*link)->next;
    }
    return link;
}

static bool is_watching(void) {
    return pt_hook_depth == 0 && pt_hook_is_on();
}

static PtContext *add_context(bool is_egl, Handle display, Handle handle, Handle sharer) {
    PtContext *other = sharer ? *link_to(sharer) : NULL;
    PtContext *context = PT_HOOK_NEW(pt_hook_pool(), PtContext, 1);
    *context =
        (PtContext){contexts, is_egl, display, handle,
                    .shared = other ? other->shared : PT_HOOK_NEW(pt_hook_pool(), PtShared, 1)};
    return contexts = context;
}

static void created(bool is_egl, Handle display, Handle handle, Handle sharer) {
    if (handle && is_watching()) {
        pt_hook_lock();
        add_context(is_egl, display, handle, sharer);
        pt_hook_unlock();
    }
}

static void made_current(bool ok, bool is_egl, Handle display, Handle draw, Handle from,
                         Handle handle) {
    if (!ok || !is_watching() ||
        (!handle && pt_hook_context && pt_hook_context->is_egl != is_egl)) {
        return;
    }
    pt_hook_lock();
    pt_hook_context = !handle            ? NULL
                      : *link_to(handle) ? *link_to(handle)
                                         : add_context(is_egl, display, handle, NULL);
    drawn = draw;
    read = from;
    pt_hook_unlock();
}

// A context lives on while it is current, so ours is only taken off the list.
static void destroying(Handle handle) {
    if (!is_watching()) {
        return;
    }
    pt_hook_lock();
    pt_hook_depth++;
    PtContext *context = *link_to(handle);
    if (context && context->helper && context->is_egl) {
        CALL(unsigned, eglDestroyContext, (Handle, Handle), context->display, context->helper);
    } else if (context && context->helper) {
        CALL(void, glXDestroyContext, (Handle, Handle), context->display, context->helper);
    }
    if (context) {
        context->helper = NULL;
        context->fetching = NULL;
        *link_to(handle) = context->next;
    }
    pt_hook_depth--;
    pt_hook_unlock();
}

static void swapping(void) {
    if (is_watching()) {
        pt_hook_lock();
        pt_hook_swapped();
        if (pt_hook_context) {
            pt_hook_forget_window();
        }
        pt_hook_unlock();
    }
}

// Each is a result's type, a name, parameters, arguments, and what is done before and after.
// clang-format off
#define PLATFORM(X)                                                                                \
    X(Handle, glXCreateContext, (Handle d, Handle visual, Handle sharer, int direct),              \
      (d, visual, sharer, direct), , created(false, d, result, sharer))                            \
    X(Handle, glXCreateNewContext, (Handle d, Handle config, int type, Handle sharer, int direct), \
      (d, config, type, sharer, direct), , created(false, d, result, sharer))                      \
    X(Handle, glXCreateContextAttribsARB,                                                          \
      (Handle d, Handle config, Handle sharer, int direct, const int *list),                       \
      (d, config, sharer, direct, list), , created(false, d, result, sharer))                      \
    X(Handle, eglCreateContext, (Handle d, Handle config, Handle sharer, const int *list),         \
      (d, config, sharer, list), , created(true, d, result, sharer))                               \
    X(int, glXMakeCurrent, (Handle d, Handle window, Handle context),                              \
      (d, window, context), , made_current(result, false, d, window, window, context))             \
    X(int, glXMakeContextCurrent, (Handle d, Handle draw, Handle from, Handle context),            \
      (d, draw, from, context), , made_current(result, false, d, draw, from, context))             \
    X(int, glXMakeCurrentReadSGI, (Handle d, Handle draw, Handle from, Handle context),            \
      (d, draw, from, context), , made_current(result, false, d, draw, from, context))             \
    X(int, eglMakeCurrent, (Handle d, Handle draw, Handle from, Handle context),                   \
      (d, draw, from, context), , made_current(result, true, d, draw, from, context))              \
    X(int, eglReleaseThread, (void), (), , made_current(result, true, NULL, NULL, NULL, NULL))     \
    X(int, glXDestroyContext, (Handle d, Handle context), (d, context), destroying(context), )     \
    X(int, eglDestroyContext, (Handle d, Handle context), (d, context), destroying(context), )     \
    X(int, glXSwapBuffers, (Handle d, Handle window), (d, window), swapping(), )                   \
    X(int64_t, glXSwapBuffersMscOML, (Handle d, Handle window, int64_t a, int64_t b, int64_t c),   \
      (d, window, a, b, c), swapping(), )                                                          \
    X(int, eglSwapBuffers, (Handle d, Handle window), (d, window), swapping(), )                   \
    X(int, eglSwapBuffersWithDamageEXT, (Handle d, Handle window, const int *rects, int count),    \
      (d, window, rects, count), swapping(), )                                                     \
    X(int, eglSwapBuffersWithDamageKHR, (Handle d, Handle window, const int *rects, int count),    \
      (d, window, rects, count), swapping(), )                                                     \
    X(PtFunction, glXGetProcAddress, (const char *name), (name), ,                                 \
      result = pt_hook_substitute(name, result))                                                   \
    X(PtFunction, glXGetProcAddressARB, (const char *name), (name), ,                              \
      result = pt_hook_substitute(name, result))                                                   \
    X(PtFunction, eglGetProcAddress, (const char *name), (name), ,                                 \
      result = pt_hook_substitute(name, result))

#define NUMBER(Result, name, ...) NUMBER_OF_##name,
#define WRAPPER(Result, name, parameters, arguments, before, after)                                \
    PT_EXPORT Result name parameters {                                                             \
        before;                                                                                    \
        PtFunction real = pt_hook_real(&pt_hook_platform_entries[NUMBER_OF_##name]);               \
        pt_hook_depth++;                                                                           \
        Result result = ((Result(*) parameters)real) arguments;                                    \
        pt_hook_depth--;                                                                           \
        after;                                                                                     \
        return result;                                                                             \
    }
#define ENTRY(Result, name, ...) {#name, (PtFunction)name, 0},

enum { PLATFORM(NUMBER) };
PLATFORM(WRAPPER)
PtEntry pt_hook_platform_entries[] = {PLATFORM(ENTRY) {NULL, NULL, 0}};
// clang-format on

PtWindow pt_hook_window(void) {
    PtContext *context = pt_hook_context;
    static PtEntry queries[] = {{.name = "glXQueryDrawable"}, {.name = "eglQuerySurface"}};
    PtWindow window = {(uintptr_t)drawn, .reads_elsewhere = read != drawn};
    int (*query)(Handle, Handle, int, int *) =
        (int (*)(Handle, Handle, int, int *))pt_hook_real(&queries[context->is_egl]);
    if (drawn) {
        query(context->display, drawn, context->is_egl ? EGL_WIDTH : GLX_WIDTH, &window.width);
        query(context->display, drawn, context->is_egl ? EGL_HEIGHT : GLX_HEIGHT, &window.height);
    }
    return window;
}

// ---- The helper context. To share, it must be of the same API, and take a reset in the same way.

static int ignore_error(Handle display, Handle event) {
    (void)display, (void)event;
    return 0;
}

static Handle create_glx_helper(const PtContext *context, Handle shared, bool is_lost_on_reset) {
    int screen = 0;
    int count = 0;
    CALL(int, glXQueryContext, (Handle, Handle, int, int *), context->display, context->handle,
         GLX_SCREEN, &screen);
    Handle *configs =
        CALL(Handle *, glXGetFBConfigs, (Handle, int, int *), context->display, screen, &count);
    const int list[] = {GLX_MAJOR_VERSION,
                        3,
                        GLX_MINOR_VERSION,
                        context->is_es ? 1 : 3,
                        GLX_PROFILE_MASK,
                        context->is_es ? 4 : 1,
                        is_lost_on_reset ? GLX_RESET_STRATEGY : 0,
                        GL_LOSE_CONTEXT_ON_RESET,
                        0};
    // A refusal comes as an X error, which would end the program.
    CALL(int, XSync, (Handle, int), context->display, 0);
    PtFunction handler = CALL(PtFunction, XSetErrorHandler, (PtFunction), (PtFunction)ignore_error);
    Handle helper = count > 0
                        ? glXCreateContextAttribsARB(context->display, configs[0], shared, 1, list)
                        : NULL;
    CALL(int, XSync, (Handle, int), context->display, 0);
    CALL(PtFunction, XSetErrorHandler, (PtFunction), handler);
    CALL(int, XFree, (Handle), configs);
    return helper;
}

static Handle create_egl_helper(const PtContext *context, Handle shared, bool is_lost_on_reset) {
    int choice[] = {EGL_CONFIG_ID, 0, EGL_NONE};
    Handle config = NULL;
    int count = 0;
    CALL(int, eglQueryContext, (Handle, Handle, int, int *), context->display, context->handle,
         EGL_CONFIG_ID, &choice[1]);
    if (choice[1]) {
        CALL(int, eglChooseConfig, (Handle, const int *, Handle *, int, int *), context->display,
             choice, &config, 1, &count);
    }
    const int list[] = {EGL_MAJOR_VERSION,
                        3,
                        EGL_MINOR_VERSION,
                        context->is_es ? 1 : 3,
                        is_lost_on_reset ? EGL_RESET_STRATEGY : EGL_NONE,
                        EGL_LOSE_CONTEXT,
                        EGL_NONE};
    unsigned api = ((unsigned (*)(void))pt_hook_find("eglQueryAPI"))();
    CALL(int, eglBindAPI, (unsigned), context->is_es ? EGL_ES_API : EGL_GL_API);
    Handle helper = eglCreateContext(context->display, config, shared, list);
    CALL(int, eglBindAPI, (unsigned), api);
    return helper;
}

bool pt_hook_in_helper(void (*work)(void *argument), void *argument, bool shares) {
    PtContext *context = pt_hook_context;
    Handle helper = shares ? context->helper : NULL;
    if (!helper) {
        bool is_lost = pt_hook_integer(GL_RESET_NOTIFICATION_STRATEGY) == GL_LOSE_CONTEXT_ON_RESET;
        helper = (context->is_egl ? create_egl_helper : create_glx_helper)(
            context, shares ? context->handle : NULL, is_lost);
        context->helper = shares ? helper : context->helper;
    }
    int (*make_current)(Handle, Handle, Handle, Handle) =
        context->is_egl ? eglMakeCurrent : glXMakeContextCurrent;
    glFinish();
    if (!helper || !make_current(context->display, NULL, NULL, helper)) {
        return false;
    }
    work(argument);
    glFinish();
    if (!make_current(context->display, drawn, read, context->handle)) {
        pt_hook_give_up("the hook cannot give the program its context back");
    }
    if (!shares) {
        PtFunction destroy =
            pt_hook_find(context->is_egl ? "eglDestroyContext" : "glXDestroyContext");
        ((void (*)(Handle, Handle))destroy)(context->display, helper);
    }
    return true;
}
