#include "shaders/mirrors/glass.h"

#include "shaders/built_in.h"
#include <pixeltwin/twin.h>

typedef PtMirrorGlassUniforms Uniforms;

typedef struct {
    sampler2D_rgba8 reflection;
} Textures;

typedef struct {
    vec2 corner;
} Attributes;

typedef PtNone Varyings;

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    gl->Position = mul(u->to_clip, vec4(in->corner, 0, 1));
}

// The reflection was drawn in the right place already. Its levels are square roots of light.
PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    vec3 seen = xyz(texelFetch(t->reflection, ivec2(xy(gl->FragCoord)), 0));
    gl->color[0] = vec4(mul(seen, sqrt(u->reflectance)), 1);
}

PT_SHADER(pt_mirror_glass_shader, PT_BUILT_IN("mirrors/glass"),
          .uniforms = PT_LAYOUT(Uniforms, to_clip, reflectance),
          .textures = PT_LAYOUT(Textures, reflection), .attributes = PT_LAYOUT(Attributes, corner));
