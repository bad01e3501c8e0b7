// A GL context with nothing to show: EGL's, or else that of a hidden window of SDL's.
#include "common/base/pool.h"
#include "gpu_gl/internal.h"

#include <SDL.h>

struct PtGlContext {
    PtPool *pool;
    PtEgl *egl; // if not, the rest is used
    bool started_video;
    SDL_Window *window;
    SDL_GLContext handle;
};

static void close_window(void *object) {
    PtGlContext *context = object;
    if (context->handle) {
        SDL_GL_DeleteContext(context->handle);
    }
    if (context->window) {
        SDL_DestroyWindow(context->window);
    }
    if (context->started_video) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
}

static bool open_window(PtGlContext *context) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    context->started_video = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (!context->started_video) {
        return false;
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    context->window = SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    context->handle = context->window ? SDL_GL_CreateContext(context->window) : NULL;
    return context->handle && pt_gladLoadGL(__extension__(GLADloadfunc) SDL_GL_GetProcAddress) &&
           PT_GLAD_GL_VERSION_3_3;
}

// A thread cannot have a context of EGL's and one of GLX's at once. So beside a program's windows,
// ours takes turns with SDL's.
static void make_way_for_egl(void) {
    if (SDL_WasInit(SDL_INIT_VIDEO) && SDL_GL_GetCurrentContext()) {
        SDL_GL_MakeCurrent(NULL, NULL);
    }
}

static const char *setting(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value && *value ? value : NULL;
}

// SDL keeps the choice if it has windows already, or has been told to use a video driver of its
// own.
static bool is_left_to_sdl(void) {
    const char *video_driver = setting("SDL_VIDEODRIVER");
    return SDL_WasInit(SDL_INIT_VIDEO) || (video_driver && SDL_strcmp(video_driver, "offscreen"));
}

static bool open_context(PtGlContext *context, const char *device) {
    if (!device && is_left_to_sdl()) {
        return open_window(context) || pt_fail(context->pool, "%s", SDL_GetError());
    }
    // A desktop without EGL can still give GL to a hidden window.
    PtPool *pool = context->pool;
    bool had_error = pt_error(pool) != NULL;
    make_way_for_egl();
    context->egl = pt_egl_create(pool, device);
    if (context->egl || device || !open_window(context)) {
        return context->egl != NULL;
    }
    if (!had_error) {
        pt_clear_error(pool);
    }
    return true;
}

PtGlContext *pt_gl_context_create(PtPool *pool, const char *device) {
    PtPool *own = pt_pool_create(pool);
    PtGlContext *context = own ? pt_alloc_object(own, sizeof *context, close_window) : NULL;
    pt_pool_give(own, context);
    if (!context) {
        return NULL;
    }
    context->pool = own;
    device = device ? device : setting("PIXELTWIN_DEVICE");
    if (open_context(context, device)) {
        return context;
    }
    pt_free(context);
    const char *cause = pt_format(pool, "%s", pt_error(pool));
    pt_clear_error(pool);
    if (device) {
        pt_fail(pool, "no OpenGL 3.3 on the device '%s': %s", device, cause ? cause : "");
    } else {
        pt_fail(pool,
                "no OpenGL 3.3 (%s). A software driver will do: on Debian or Ubuntu, "
                "apt install libegl1 libegl-mesa0 libgl1-mesa-dri libgl1",
                cause ? cause : "");
    }
    return NULL;
}

bool pt_gl_context_use(PtGlContext *context) {
    if (context->egl) {
        make_way_for_egl();
        return pt_egl_use(context->egl);
    }
    return SDL_GL_MakeCurrent(context->window, context->handle) == 0 ||
           pt_fail(context->pool, "cannot use the GL context: %s", SDL_GetError());
}

void pt_gl_context_leave(PtGlContext *context) {
    if (context->egl && SDL_WasInit(SDL_INIT_VIDEO)) {
        pt_egl_release(context->egl);
    }
}
