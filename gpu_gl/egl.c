// A GL context on a chosen device, with no window and no display, through EGL.
//
// SDL's "offscreen" driver does the like, but older builds of SDL lack it, and it cannot tell a
// software device from a GPU. EGL is loaded at run time, as a system may not have it.
#include "common/base/pool.h"
#include "gpu_gl/internal.h"
#include <pixeltwin/core/frame.h>

#include <SDL.h>
#include <glad/egl.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEVICES = 64 };

// Its functions, by name.
// clang-format off
#define EGL_FUNCTIONS(X)                                                                        \
    X(PFNEGLQUERYDEVICESEXTPROC, QueryDevicesEXT)                                               \
    X(PFNEGLQUERYDEVICESTRINGEXTPROC, QueryDeviceStringEXT)                                     \
    X(PFNEGLGETPLATFORMDISPLAYEXTPROC, GetPlatformDisplayEXT)                                   \
    X(PFNEGLINITIALIZEPROC, Initialize)                                                         \
    X(PFNEGLBINDAPIPROC, BindAPI)                                                               \
    X(PFNEGLCHOOSECONFIGPROC, ChooseConfig)                                                     \
    X(PFNEGLCREATEPBUFFERSURFACEPROC, CreatePbufferSurface)                                     \
    X(PFNEGLCREATECONTEXTPROC, CreateContext)                                                   \
    X(PFNEGLMAKECURRENTPROC, MakeCurrent)                                                       \
    X(PFNEGLGETCURRENTCONTEXTPROC, GetCurrentContext)                                           \
    X(PFNEGLDESTROYCONTEXTPROC, DestroyContext)                                                 \
    X(PFNEGLDESTROYSURFACEPROC, DestroySurface)                                                 \
    X(PFNEGLGETERRORPROC, GetError)
// clang-format on
#define DECLARE(Type, name) Type name;
#define LOAD(Type, name) ok = (egl->name = (Type)egl->get_function("egl" #name)) && ok;

struct PtEgl {
    PtPool *pool;
    GLADloadfunc get_function;
    EGL_FUNCTIONS(DECLARE)
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint device_count;
    EGLDisplay display;
    EGLSurface surface;
    EGLContext context;
};

// The display stays initialized, and the library loaded: other contexts may share them.
static void close_context(void *object) {
    PtEgl *egl = object;
    if (egl->context) {
        pt_egl_release(egl);
        egl->DestroyContext(egl->display, egl->context);
    }
    if (egl->surface) {
        egl->DestroySurface(egl->display, egl->surface);
    }
    egl->context = egl->surface = NULL;
}

static PtEgl *load_egl(PtPool *pool) {
    PtEgl *egl = pt_alloc_object(pool, sizeof *egl, close_context);
    void *library = egl ? SDL_LoadObject("libEGL.so.1") : NULL;
    bool ok = library != NULL;
    if (ok) {
        egl->pool = pool;
        egl->get_function =
            __extension__(GLADloadfunc) SDL_LoadFunction(library, "eglGetProcAddress");
        ok = egl->get_function != NULL;
    }
    if (ok) {
        EGL_FUNCTIONS(LOAD)
    }
    if (ok && egl->QueryDevicesEXT(MAX_DEVICES, egl->devices, &egl->device_count) &&
        egl->device_count > 0) {
        return egl;
    }
    pt_free(egl);
    pt_fail(pool, "%s", library ? "EGL has no device" : "libEGL.so.1 cannot be loaded");
    return NULL;
}

static bool is_software(const PtEgl *egl, int number) {
    const char *extensions = egl->QueryDeviceStringEXT(egl->devices[number], EGL_EXTENSIONS);
    return extensions && strstr(extensions, "EGL_MESA_device_software");
}

// Leaves the context current, with GL's functions loaded.
static bool open_context(PtEgl *egl, int number) {
    // clang-format off
    const EGLint wanted_config[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT,
                                    EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
    const EGLint wanted_surface[] = {EGL_WIDTH, 1, EGL_HEIGHT, 1, EGL_NONE};
    const EGLint wanted_context[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                                     EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                     EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    // clang-format on
    EGLConfig config = NULL;
    EGLint config_count = 0;
    egl->display = egl->GetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, egl->devices[number], NULL);
    if (egl->display && egl->Initialize(egl->display, NULL, NULL) && egl->BindAPI(EGL_OPENGL_API) &&
        egl->ChooseConfig(egl->display, wanted_config, &config, 1, &config_count) && config_count) {
        egl->surface = egl->CreatePbufferSurface(egl->display, config, wanted_surface);
        egl->context = egl->CreateContext(egl->display, config, NULL, wanted_context);
    }
    bool ok = egl->surface && egl->context && pt_egl_use(egl) && pt_gladLoadGL(egl->get_function) &&
              PT_GLAD_GL_VERSION_3_3;
    if (!ok) {
        close_context(egl);
    }
    return ok;
}

static bool is_mesa_driver(const char *device) {
    return !strcmp(device, "llvmpipe") || !strcmp(device, "softpipe") || !strcmp(device, "zink");
}

// Sets a variable of the environment, or unsets it for NULL. Returns what it was.
static const char *exchange_variable(PtPool *pool, const char *name, const char *value) {
    const char *before = getenv(name) ? pt_format(pool, "%s", getenv(name)) : NULL;
    if (value) {
        setenv(name, value, true);
    } else {
        unsetenv(name);
    }
    return before;
}

// Mesa's software device picks its driver from the environment, once in a process. It may fall
// back on another without a word.
static bool open_mesa_driver(PtEgl *egl, int number, const char *driver) {
    const char *usual_driver = exchange_variable(egl->pool, "GALLIUM_DRIVER", driver);
    const char *was_forced = exchange_variable(egl->pool, "LIBGL_ALWAYS_SOFTWARE", "1"); // for zink
    bool ok = open_context(egl, number);
    exchange_variable(egl->pool, "GALLIUM_DRIVER", usual_driver);
    exchange_variable(egl->pool, "LIBGL_ALWAYS_SOFTWARE", was_forced);
    const char *renderer = ok ? (const char *)glGetString(GL_RENDERER) : NULL;
    return ok && (strstr(renderer, driver) ||
                  pt_fail(egl->pool, "Mesa gave %s in place of %s", renderer, driver));
}

static bool open_device(PtEgl *egl, const char *device) {
    bool wants_software = device && (!strcmp(device, "software") || is_mesa_driver(device));
    char *end = NULL;
    long wanted = device ? strtol(device, &end, 10) : 0;
    if (device && !wants_software && (*end || wanted < 0 || wanted >= egl->device_count)) {
        return pt_fail(egl->pool,
                       "there is no such device: choose software, llvmpipe, softpipe, zink, or a "
                       "number from 0 to %d (see `pixeltwin list --devices`)",
                       egl->device_count - 1);
    }
    for (int number = 0; number < egl->device_count && !pt_error(egl->pool); number++) {
        bool is_wanted = wants_software ? is_software(egl, number) : !device || number == wanted;
        if (is_wanted && (device && is_mesa_driver(device) ? open_mesa_driver(egl, number, device)
                                                           : open_context(egl, number))) {
            return true;
        }
    }
    return pt_fail(egl->pool, "%s",
                   wants_software ? "Mesa's software device is missing, or cannot start"
                                  : "EGL gave no context of that version");
}

PtEgl *pt_egl_create(PtPool *pool, const char *device) {
    PtEgl *egl = load_egl(pool);
    if (egl && !open_device(egl, device)) {
        pt_free(egl);
        return NULL;
    }
    return egl;
}

bool pt_egl_use(PtEgl *egl) {
    return egl->GetCurrentContext() == egl->context ||
           (egl->BindAPI(EGL_OPENGL_API) &&
            egl->MakeCurrent(egl->display, egl->surface, egl->surface, egl->context)) ||
           pt_fail(egl->pool, "cannot use the GL context: EGL reports error 0x%X", egl->GetError());
}

void pt_egl_release(PtEgl *egl) {
    if (egl->GetCurrentContext() == egl->context) {
        egl->MakeCurrent(egl->display, NULL, NULL, NULL);
    }
}

const char **pt_gl_devices(PtPool *pool) {
    PtEgl *egl = load_egl(pool);
    const char **names = egl ? PT_NEW(pool, const char *, (size_t)egl->device_count + 1) : NULL;
    for (int number = 0; names && number < egl->device_count; number++) {
        names[number] = open_context(egl, number)
                            ? pt_format(pool, "%s", (const char *)glGetString(GL_RENDERER))
                            : "(no OpenGL 3.3)";
        close_context(egl);
    }
    pt_free(egl);
    return pt_error(pool) ? NULL : names;
}
