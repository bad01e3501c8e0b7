#version 330 core
#include "shadowed.glsl"
#include "../shared/tone.glsl"

uniform sampler2D shadow_map;

in vec3 world_normal;
in vec3 in_map;

out vec4 color;

// 0 if what the texel holds is nearer to the sun than `depth`, by more than `depth_bias`. Else 1.
float is_lit(ivec2 texel, float depth) {
    return depth - depth_bias <= texelFetch(shadow_map, texel, 0).r ? 1.0 : 0.0;
}

// The share of the filter that lies over a texel, whose centre is `offset` texels from its own.
// The filter is a square, `filter_width` texels wide.
float texel_weight(vec2 offset) {
    vec2 reach = vec2(0.5 * filter_width);
    vec2 overlap = max(min(offset + 0.5, reach) - max(offset - 0.5, -reach), 0.0);
    return overlap.x * overlap.y / (filter_width * filter_width);
}

// Percentage-closer filtering: the share of the sunlight that reaches a point.
float sunlit(vec3 point) {
    vec2 size = vec2(textureSize(shadow_map, 0));
    vec2 place = clamp(point.xy * size, vec2(2.0), size - 2.0);
    vec2 first = floor(place - 1.5);
    float sum = 0.0;
    for (int i = 0; i < 16; i++) {
        vec2 texel = first + vec2(i % 4, i / 4);
        sum += texel_weight(texel + 0.5 - place) * is_lit(ivec2(texel), point.z);
    }
    return sum;
}

void main() {
    vec3 n = normalize(world_normal);
    vec3 sun = vec3(1.7, 1.45, 1.1) * max(dot(n, to_sun), 0.0) * sunlit(in_map);
    vec3 sky = vec3(0.14, 0.18, 0.28) * (0.75 + 0.25 * n.y);
    color = to_screen(paint * (sun + sky));
}
