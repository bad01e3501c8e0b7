// The G-buffer: what the pass "surfaces" records of each pixel, in three targets.
#ifndef PT_SHADERS_THEATRE_RECORDED_H
#define PT_SHADERS_THEATRE_RECORDED_H

#include "shaders/shared/tone.h"

typedef struct {
    vec3 albedo;
    float gloss;
    vec3 normal;
    vec3 position;
    float glow;
} GBufferTexel;

// Level 128 stands for 0, so that a floor's or a wall's normal is stored exactly.
PT_INLINE vec4 encode_normal(vec3 normal) {
    return vec4(add(scale(normal, 127.0f / 255), vec3(128.0f / 255)), 1);
}

PT_INLINE vec3 decode_normal(vec4 stored) {
    return normalize(sub(xyz(stored), vec3(128.0f / 255)));
}

PT_INLINE GBufferTexel read_gbuffer(sampler2D_rgba8 albedos, sampler2D_rgba8 normals,
                                    sampler2D positions, ivec2 pixel) {
    vec4 albedo = texelFetch(albedos, pixel, 0);
    vec3 normal = decode_normal(texelFetch(normals, pixel, 0));
    vec4 position = texelFetch(positions, pixel, 0);
    return (GBufferTexel){to_linear(xyz(albedo)), albedo.w, normal, xyz(position), position.w};
}

#endif
