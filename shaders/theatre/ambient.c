#include "shaders/theatre/ambient.h"

#include "shaders/built_in.h"
#include "shaders/theatre/recorded.h"

typedef PtAmbientUniforms Uniforms;

typedef struct {
    sampler2D_rgba8 albedos;
    sampler2D_rgba8 normals;
    sampler2D positions;
} Textures;

#include "shaders/shared/whole_screen.h"

// A wall or floor takes light from what is near it, unless that lies flat against it.
PT_INLINE float openness_at(const Uniforms *u, vec3 position, vec3 normal) {
    vec3 gap = clamp(min(sub(position, u->room_low), sub(u->room_high, position)), 0, 1);
    vec3 nearness = mul(sub(vec3(1), gap), sub(vec3(1), gap));
    vec3 left = sub(vec3(1), scale(mul(nearness, sub(vec3(1), abs(normal))), 0.55f));
    return left.x * left.y * left.z;
}

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    GBufferTexel surface =
        read_gbuffer(t->albedos, t->normals, t->positions, ivec2(xy(gl->FragCoord)));
    vec3 light = mix(u->from_below, u->from_above, surface.normal.y * 0.5f + 0.5f);
    PT_UNROLL
    for (int i = 0; i < PT_MAX_LAMPS; i++) {
        vec3 to_lamp = sub(xyz(u->lamp_positions[i]), surface.position);
        float squared = dot(to_lamp, to_lamp) + 0.1f;
        float facing = max(dot(surface.normal, to_lamp), 0) * inversesqrt(squared);
        light = add(light, scale(xyz(u->lamp_colors[i]), facing / squared));
    }
    light = add(scale(light, openness_at(u, surface.position, surface.normal)), vec3(surface.glow));
    gl->color[0] = vec4(mul(surface.albedo, light), 1);
}

PT_SHADER(pt_ambient_shader, PT_BUILT_IN("theatre/ambient"),
          .uniforms = PT_LAYOUT(Uniforms, lamp_positions, lamp_colors, from_above, from_below,
                                room_low, room_high),
          .textures = PT_LAYOUT(Textures, albedos, normals, positions),
          .attributes = PT_LAYOUT(Attributes, corner));
