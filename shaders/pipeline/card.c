#include "shaders/pipeline/card.h"

#include "shaders/built_in.h"

typedef PtCardUniforms Uniforms;

typedef struct {
    sampler2D_rgba8 picture;
} Textures;

typedef struct {
    vec2 corner;
} Attributes;

typedef struct {
    vec2 uv;
} Varyings;

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    out->uv = add(scale(in->corner, 0.5f), vec2(0.5f));
    gl->Position = mul(u->transform, vec4(in->corner, 0, 1));
}

// 1 where `place`, which runs from 0 to 1, is less than `border` from any side, and otherwise 0.
PT_INLINE float on_border(const Uniforms *u, vec2 place) {
    vec2 inset = clamp(min(place, sub(vec2(1), place)), 0, 1);
    return min(inset.x, inset.y) < u->border ? 1 : 0;
}

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    gl->color[0] = mix(mul(texture(t->picture, in, uv), u->tint), vec4(1), on_border(u, in->uv));
}

PT_SHADER(pt_card_shader, PT_BUILT_IN("pipeline/card"),
          .uniforms = PT_LAYOUT(Uniforms, transform, tint, border),
          .textures = PT_LAYOUT(Textures, picture), .attributes = PT_LAYOUT(Attributes, corner),
          .varyings = PT_LAYOUT(Varyings, uv), .derivatives = PT_LAYOUT(Varyings, uv));
