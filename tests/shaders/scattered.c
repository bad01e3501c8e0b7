#include "tests/shaders/test_shaders.h"
#include <pixeltwin/twin.h>

typedef ScatteredUniforms Uniforms;
typedef PtNone Textures;

typedef struct {
    vec4 position, color;
    vec2 offset;
    float opacity;
} Attributes;

typedef struct {
    vec4 paint;
} Varyings;

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    out->paint = vec4(xyz(in->color), in->color.w * in->opacity);
    gl->Position = add(mul(u->transform, in->position), vec4(in->offset, 0, 0));
}

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    gl->discard = in->paint.w < u->cutoff;
    gl->color[0] = in->paint;
}

PT_SHADER(scattered_shader, .name = "scattered", .files = test_glsl,
          .uniforms = PT_LAYOUT(Uniforms, transform, cutoff),
          .attributes = PT_LAYOUT(Attributes, position, color, offset, opacity),
          .varyings = PT_LAYOUT(Varyings, paint), .discards = true);
