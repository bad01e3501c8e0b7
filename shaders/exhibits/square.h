// The vertex stage of every exhibit. Include it after the type `Textures`.
#ifndef PT_SHADERS_EXHIBITS_SQUARE_H
#define PT_SHADERS_EXHIBITS_SQUARE_H

#include "common/base/compiler.h"
#include "shaders/exhibits/exhibits.h"

typedef PtExhibitUniforms Uniforms;

typedef struct {
    vec2 corner;
} Attributes;

typedef struct {
    vec2 uv;
} Varyings;

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    out->uv = add(scale(in->corner, 0.5f), vec2(0.5f));
    gl->Position = vec4(in->corner, 0, 1);
}

#define PT_EXHIBIT_LAYOUTS                                                                         \
    .uniforms = PT_LAYOUT(Uniforms, switched, time_s, seed),                                       \
    .attributes = PT_LAYOUT(Attributes, corner), .varyings = PT_LAYOUT(Varyings, uv)

#endif
