// The G-buffer: what the pass "surfaces" records of each pixel, in three targets.
#include "../shared/tone.glsl"

struct GBufferTexel {
    vec3 albedo;
    float gloss;
    vec3 normal;
    vec3 position;
    float glow;
};

// Level 128 stands for 0, so that a floor's or a wall's normal is stored exactly.
vec4 encode_normal(vec3 normal) {
    return vec4(normal * (127.0 / 255.0) + vec3(128.0 / 255.0), 1.0);
}

vec3 decode_normal(vec4 stored) {
    return normalize(stored.xyz - vec3(128.0 / 255.0));
}

GBufferTexel read_gbuffer(sampler2D albedos, sampler2D normals, sampler2D positions, ivec2 pixel) {
    vec4 albedo = texelFetch(albedos, pixel, 0);
    vec3 normal = decode_normal(texelFetch(normals, pixel, 0));
    vec4 position = texelFetch(positions, pixel, 0);
    return GBufferTexel(to_linear(albedo.xyz), albedo.w, normal, position.xyz, position.w);
}
