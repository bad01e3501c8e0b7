// The vertex stage of grass. Include it after Textures.
#ifndef PT_SHADERS_SNOW_GRASS_VERTEX_H
#define PT_SHADERS_SNOW_GRASS_VERTEX_H

#include "shaders/snow/blade.h"

typedef struct {
    vec3 world_position;
    vec3 albedo;
} Varyings;

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    out->world_position = blade_vertex(u, t->mask, in);
    out->albedo = scale(mix(vec3(0.13f, 0.17f, 0.04f), vec3(0.62f, 0.47f, 0.16f), in->outline.y),
                        1 + 0.3f * in->growth.x);
    gl->Position = mul(u->scene.view_projection, vec4(out->world_position, 1));
}

#define PT_GRASS_LAYOUTS                                                                           \
    .uniforms = PT_LAYOUT(Uniforms, PT_GRASS_FIELDS),                                              \
    .attributes = PT_LAYOUT(Attributes, outline, root, growth),                                    \
    .varyings = PT_LAYOUT(Varyings, world_position, albedo)

#endif
