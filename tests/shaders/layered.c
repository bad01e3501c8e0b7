#include "tests/shaders/test_shaders.h"
#include <pixeltwin/twin.h>

typedef LookupUniforms Uniforms;

typedef struct {
    sampler2DArray stack;
    sampler2D_rgba8 artwork;
} Textures;

typedef struct {
    vec2 corner;
} Attributes;

typedef struct {
    vec2 uv;
} Varyings;

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    vec2 share = add(scale(in->corner, 0.5f), vec2(0.5f));
    out->uv = add(u->uv_from, mul(sub(u->uv_to, u->uv_from), share));
    gl->Position = vec4(in->corner, 0, 1);
}

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    int whole_layer = (int)clamp(u->layer, 0, 256);
    gl->color[0] = textureLod(t->stack, vec3(in->uv, u->layer), u->lod);
    gl->color[1] = texelFetchLayer(t->stack, ivec2(xy(gl->FragCoord)), whole_layer, 0);
    gl->color[2] = textureLod(t->artwork, in->uv, 0);
}

PT_SHADER(layered_shader, .name = "layered", .files = test_glsl,
          .uniforms = PT_LAYOUT(Uniforms, uv_from, uv_to, lod, layer),
          .textures = PT_LAYOUT(Textures, stack, artwork),
          .attributes = PT_LAYOUT(Attributes, corner), .varyings = PT_LAYOUT(Varyings, uv),
          .extra_outputs = 2);
