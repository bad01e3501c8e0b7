#include "shaders/dents/shape.h"

#include "shaders/built_in.h"
#include "shaders/dents/blow.h"

typedef PtShapeUniforms Uniforms;

typedef struct {
    sampler2D dents, blows;
} Textures;

typedef struct {
    vec3 position;
    vec3 normal;
    vec2 mask_uv;
    vec3 push;
    vec2 push_uv;
    vec3 gradient_u;
    vec3 gradient_v;
} Attributes;

typedef struct {
    vec3 moved_position;
    vec3 moved_normal;
} Varyings;

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    out->moved_position =
        blown_position(t->dents, t->blows, in->position, in->push, in->push_uv, u->depth);
    Tilts tilts = blown_tilts(t->dents, t->blows, in->normal, in->push, in->mask_uv, in->gradient_u,
                              in->gradient_v, u->depth);
    out->moved_normal =
        dented_normal(tilts.normal, tilts.u, tilts.v, read_mask(t->dents, in->mask_uv), u->depth);
    gl->Position = mul(u->to_clip, vec4(out->moved_position, 1));
}

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    gl->color[0] = vec4(add(scale(in->moved_normal, 0.5f), vec3(0.5f)), 1);
}

PT_SHADER(pt_shape_shader, PT_BUILT_IN("dents/shape"),
          .uniforms = PT_LAYOUT(Uniforms, to_clip, depth),
          .textures = PT_LAYOUT(Textures, dents, blows),
          .attributes = PT_LAYOUT(Attributes, position, normal, mask_uv, push, push_uv, gradient_u,
                                  gradient_v),
          .varyings = PT_LAYOUT(Varyings, moved_position, moved_normal));
