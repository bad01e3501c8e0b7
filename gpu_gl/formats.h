// How a format's texels are named, and sent to and from GL.
#ifndef PT_GPU_GL_FORMATS_H
#define PT_GPU_GL_FORMATS_H

#include "common/frame/format.h"

typedef struct PtGlFormat {
    unsigned internal, channels, type;
} PtGlFormat;

PtGlFormat pt_gl_format(PtFormat format);

#endif
