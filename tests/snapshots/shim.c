// Preloaded behind the hook, this makes the driver wrong in one small way, and no query shows it.
// With SHIM_FROM and SHIM_TO it changes a shader's text, and without them a blend factor.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for RTLD_NEXT
#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NEXT(name) (__extension__(__typeof__(name) *) dlsym(RTLD_NEXT, #name))

void glShaderSource(GLuint shader, GLsizei count, const GLchar *const *string,
                    const GLint *length) {
    const char *from = getenv("SHIM_FROM"), *to = getenv("SHIM_TO");
    const char *place = from && to && count == 1 ? strstr(*string, from) : NULL;
    char text[4096];
    if (place) {
        snprintf(text, sizeof text, "%.*s%s%s", (int)(place - *string), *string, to,
                 place + strlen(from));
    }
    NEXT(glShaderSource)(shader, count, place ? (const char *[]){text} : string, length);
}

void glDrawArrays(GLenum mode, GLint first, GLsizei count) {
    GLboolean errs = !getenv("SHIM_FROM") && NEXT(glIsEnabled)(GL_BLEND);
    if (errs) {
        NEXT(glBlendFunc)(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_COLOR);
    }
    NEXT(glDrawArrays)(mode, first, count);
    if (errs) {
        NEXT(glBlendFunc)(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    }
}
