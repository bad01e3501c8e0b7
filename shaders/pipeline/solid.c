#include "shaders/pipeline/solid.h"

#include "shaders/built_in.h"

typedef PtSolidUniforms Uniforms;
typedef PtNone Textures;

typedef struct {
    vec3 position;
    vec3 normal;
} Attributes;

typedef struct {
    vec3 world_normal;
} Varyings;

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    gl->Position = mul(u->projection, mul(u->view, mul(u->model, vec4(in->position, 1))));
    out->world_normal = mul(mat3(u->normal_matrix), in->normal);
}

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    float facing = dot(normalize(in->world_normal), vec3(0.36f, 0.8f, 0.48f));
    gl->color[0] = vec4(scale(u->paint, 0.65f + 0.35f * facing), 1);
}

PT_SHADER(pt_solid_shader, PT_BUILT_IN("pipeline/solid"),
          .uniforms = PT_LAYOUT(Uniforms, model, view, projection, normal_matrix, paint),
          .attributes = PT_LAYOUT(Attributes, position, normal),
          .varyings = PT_LAYOUT(Varyings, world_normal));
