#include "shaders/built_in.h"
#include "shaders/dents/blow.h"
#include "shaders/dents/shape.h"

typedef PtShapeUniforms Uniforms;
typedef PtNone Varyings;

typedef struct {
    sampler2D dents, blows;
} Textures;

typedef struct {
    vec3 position;
    vec3 push;
    vec2 push_uv;
} Attributes;

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    vec3 moved = blown_position(t->dents, t->blows, in->position, in->push, in->push_uv, u->depth);
    gl->Position = mul(u->to_clip, vec4(moved, 1));
}

// A shadow map keeps only depth.
PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {}

PT_SHADER(pt_dented_caster_shader, PT_BUILT_IN("dents/dented_caster"),
          .uniforms = PT_LAYOUT(Uniforms, to_clip, depth),
          .textures = PT_LAYOUT(Textures, dents, blows),
          .attributes = PT_LAYOUT(Attributes, position, push, push_uv));
