// The GL back end in a browser. WebGL 2 is OpenGL ES 3.0, which has nearly all that the lessons use
// of OpenGL 3.3. These files supply the rest.
#ifndef PT_GPU_GL_WEBGL_H
#define PT_GPU_GL_WEBGL_H

#include "gpu_gl/internal.h"

// ---- The page's worker defines this.

// Makes its context current, and writes the GPU's name. Or else it writes why it cannot.
bool pt_host_open_webgl(char *text, int size);

// ---- functions.c

// Loads WebGL's functions, and ours in the place of those that it lacks.
bool pt_webgl_load(const char *renderer);

// ---- multisample.c

// The renderbuffer that stands in for a multisample texture, or 0 if it is no such texture.
GLuint pt_webgl_samples_of(GLuint texture);
void pt_webgl_free_samples(GLuint texture);

// ---- glsl_es.c

// A stage in GLSL ES 3.00, on the same lines.
const char *pt_glsl_to_es(PtPool *pool, const char *text, bool is_fragment);

// The same, with its expressions rewritten too, on other lines. NULL if that cannot be done.
const char *pt_glsl_translate_to_es(PtPool *pool, const char *text, bool is_fragment);

// Both may have renamed `texture`, which is a function in ES 3.00.
const char *pt_uniform_name_in_es(PtPool *pool, const char *name);

#endif
