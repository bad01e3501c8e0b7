// The words that entry_points.txt is written in.
#ifndef PT_HOOK_WRAPPERS_H
#define PT_HOOK_WRAPPERS_H

#include "gpu_gl/hook/hook.h"

#define DRAW pt_hook_before_draw(&call)
#define DRAWN(...) pt_hook_drawn(&call, &(PtGlDraw){.mode = __VA_ARGS__})
#define UNSUPPORTED(feature) pt_hook_unsupported(&call, feature)

// Whether a glTexImage call gives its texture new storage. A multisample one has no level.
#define PT_SPECIFIES(target, level)                                                                \
    ((level) == 0 || (target) == GL_TEXTURE_2D_MULTISAMPLE ||                                      \
     (target) == GL_TEXTURE_2D_MULTISAMPLE_ARRAY)

#define PLAIN(value) (float)(value)

// clang-format off
#define NORMALIZED(value) (float)_Generic((value),                                      \
    GLubyte: (value) / 255.0, GLushort: (value) / 65535.0, GLuint: (value) / 4294967295.0,  \
    GLbyte: (2.0 * (value) + 1) / 255, GLshort: (2.0 * (value) + 1) / 65535,            \
    GLint: (2.0 * (value) + 1) / 4294967295.0, default: (value))
// clang-format on

#endif
