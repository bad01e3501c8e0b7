// The vertex stage of a shader that covers its viewport, and finds its way by gl->FragCoord.
// Include it after Uniforms and Textures.
#ifndef PT_SHADERS_SHARED_WHOLE_SCREEN_H
#define PT_SHADERS_SHARED_WHOLE_SCREEN_H

#include <pixeltwin/twin.h>

typedef struct {
    vec2 corner;
} Attributes;

typedef PtNone Varyings;

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    gl->Position = vec4(in->corner, 0, 1);
}

#endif
