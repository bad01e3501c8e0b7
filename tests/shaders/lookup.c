#include "tests/shaders/test_shaders.h"
#include <pixeltwin/twin.h>

typedef LookupUniforms Uniforms;

typedef struct {
    sampler2D picture;
} Textures;

typedef struct {
    vec2 corner;
} Attributes;

typedef struct {
    vec2 uv;
    vec4 from_vertex;
} Varyings;

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    vec2 share = add(scale(in->corner, 0.5f), vec2(0.5f));
    out->uv = add(u->uv_from, mul(sub(u->uv_to, u->uv_from), share));
    out->from_vertex = textureLod(t->picture, u->uv_from, u->lod);
    gl->Position = vec4(in->corner, 0, 1);
}

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    int level = (int)clamp(u->lod, 0, 16);
    gl->color[0] = textureLod(t->picture, in->uv, u->lod);
    gl->color[1] = texelFetch(t->picture, ivec2(xy(gl->FragCoord)), level);
    gl->color[2] = texture(t->picture, in, uv);
    gl->color[3] = in->from_vertex;
}

PT_SHADER(lookup_shader, .name = "lookup", .files = test_glsl,
          .uniforms = PT_LAYOUT(Uniforms, uv_from, uv_to, lod, layer),
          .textures = PT_LAYOUT(Textures, picture), .attributes = PT_LAYOUT(Attributes, corner),
          .varyings = PT_LAYOUT(Varyings, uv, from_vertex),
          .flat = PT_LAYOUT(Varyings, from_vertex), .derivatives = PT_LAYOUT(Varyings, uv),
          .extra_outputs = 3);
