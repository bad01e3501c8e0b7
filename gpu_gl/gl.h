// The OpenGL 3.3 back end.
#ifndef PT_GL_H
#define PT_GL_H

#include "common/frame/backend.h"

typedef struct PtGlOptions {
    // GLSL found here, by the same relative path, is used instead of what a shader has built in.
    const char *shader_dir;

    // Set this, to SDL_GL_GetProcAddress or its like, to work in the caller's own context. That
    // must be current whenever the back end is used or freed. Each call leaves the context's state
    // as it found it, but takes any error that was waiting for glGetError().
    void *(*get_function)(const char *name);

    // For a context of its own: a number from pt_gl_devices(), "software", or one of Mesa's drivers
    // for that, "llvmpipe", "softpipe" or "zink". A process can have only one of those three. The
    // default is PIXELTWIN_DEVICE from the environment, or else the first device that works.
    const char *device;
} PtGlOptions;

// The name of each device, by its number. The list ends with NULL.
const char **pt_gl_devices(PtPool *pool);

// By default it makes a context of its own, which needs no display. `options` may be NULL.
PtBackend *pt_gl_backend(PtPool *pool, const PtGlOptions *options);

// Builds every shader that has been used again, from its files as they are now. One that fails
// stays as it was, and the first failure is reported.
bool pt_gl_reload(PtBackend *backend);

// The GL name of a back end's copy of a texture, for the caller's own draws. 0 on failure.
unsigned pt_gl_texture_name(PtBackend *backend, PtTexture *texture);

#endif
