#include "tests/shaders/test_shaders.h"
#include <pixeltwin/twin.h>

typedef RecurrenceUniforms Uniforms;
typedef PtNone Varyings;

typedef struct {
    sampler2D first, second;
} Textures;

typedef struct {
    vec2 corner;
} Attributes;

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    gl->Position = vec4(in->corner, 0, 1);
}

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    ivec2 texel = ivec2(xy(gl->FragCoord));
    float sum = u->gains.x * texelFetch(t->first, texel, 0).x +
                u->gains.y * texelFetch(t->second, texel, 0).x;
    gl->color[0] = vec4(sum + u->added);
}

PT_SHADER(recurrence_shader, .name = "recurrence", .files = test_glsl,
          .uniforms = PT_LAYOUT(Uniforms, gains, added, slip),
          .textures = PT_LAYOUT(Textures, first, second),
          .attributes = PT_LAYOUT(Attributes, corner));
