#include "shaders/pipeline/shadowed.h"

#include "shaders/built_in.h"
#include "shaders/shared/tone.h"

typedef PtShadowedUniforms Uniforms;

typedef struct {
    sampler2D shadow_map;
} Textures;

typedef struct {
    vec3 position;
    vec3 normal;
} Attributes;

typedef struct {
    vec3 world_normal;
    vec3 in_map;
} Varyings;

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    vec3 world = xyz(mul(u->model, vec4(in->position, 1)));
    out->world_normal = normalize(mul(mat3(u->model), in->normal));
    vec4 from_sun =
        mul(u->sun_projection, vec4(add(world, scale(out->world_normal, u->normal_offset)), 1));
    out->in_map = add(scale(xyz(from_sun), 0.5f), vec3(0.5f));
    gl->Position = mul(u->view_projection, vec4(world, 1));
}

// 0 if what the texel holds is nearer to the sun than `depth`, by more than `depth_bias`. Else 1.
PT_INLINE float is_lit(const Uniforms *u, const Textures *t, ivec2 texel, float depth) {
    return depth - u->depth_bias <= texelFetch(t->shadow_map, texel, 0).x ? 1 : 0;
}

// The share of the filter that lies over a texel, whose centre is `offset` texels from its own.
// The filter is a square, `filter_width` texels wide.
PT_INLINE float texel_weight(const Uniforms *u, vec2 offset) {
    vec2 reach = vec2(0.5f * u->filter_width);
    vec2 overlap = max(
        sub(min(add(offset, vec2(0.5f)), reach), max(sub(offset, vec2(0.5f)), scale(reach, -1))),
        vec2(0));
    return overlap.x * overlap.y / (u->filter_width * u->filter_width);
}

// Percentage-closer filtering: the share of the sunlight that reaches a point.
PT_INLINE float sunlit(const Uniforms *u, const Textures *t, vec3 point) {
    vec2 size = textureSize(t->shadow_map, 0);
    vec2 place = min(max(mul(xy(point), size), vec2(2)), sub(size, vec2(2)));
    vec2 first = floor(sub(place, vec2(1.5f)));
    float sum = 0;
    PT_UNROLL
    for (int i = 0; i < 16; i++) {
        int row = i / 4;
        vec2 texel = add(first, vec2(i % 4, row));
        sum += texel_weight(u, sub(add(texel, vec2(0.5f)), place)) *
               is_lit(u, t, ivec2(texel), point.z);
    }
    return sum;
}

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    vec3 n = normalize(in->world_normal);
    vec3 sun = scale(vec3(1.7f, 1.45f, 1.1f), max(dot(n, u->to_sun), 0) * sunlit(u, t, in->in_map));
    vec3 sky = scale(vec3(0.14f, 0.18f, 0.28f), 0.75f + 0.25f * n.y);
    gl->color[0] = to_screen(mul(u->paint, add(sun, sky)));
}

PT_SHADER(pt_shadowed_shader, PT_BUILT_IN("pipeline/shadowed"),
          .uniforms = PT_LAYOUT(Uniforms, model, view_projection, sun_projection, to_sun,
                                depth_bias, paint, normal_offset, filter_width),
          .textures = PT_LAYOUT(Textures, shadow_map),
          .attributes = PT_LAYOUT(Attributes, position, normal),
          .varyings = PT_LAYOUT(Varyings, world_normal, in_map));
