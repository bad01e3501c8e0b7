// Daylight. Include it after a uniform block that has a member `scene`.
#include "shadow.glsl"
#include "tone.glsl"

vec3 sky_color(vec3 direction) {
    float low = 1.0 - max(direction.y, 0.0);
    return mix(scene.zenith_color, scene.horizon_color, low * low * low * low);
}

// The mip level at which a texel is as wide as a pixel, for a surface that faces the eye. A shadow
// map's view has no pixel angle, and log2(0) is undefined.
float level_at(float distance_m, float texels_per_m) {
    return log2(max(distance_m * scene.pixel_rad * texels_per_m, 1e-6));
}

// How much of the sun reaches a point. It looks from a little above the surface (a normal-offset
// bias), or the surface would shadow itself in stripes.
float sun_visibility(sampler2D shadow_map, vec3 position, vec3 normal) {
    vec3 lifted = position + normal * (2.0 * scene.shadow_texel_m);
    vec3 seen = (scene.sun_projection * vec4(lifted, 1.0)).xyz * 0.5 + vec3(0.5);
    float depth = min(seen.z, 1.0);
    Taps taps = spline_taps(seen.xy, vec2(textureSize(shadow_map, 0)));
    float lit = percentage_closer(texel_row(shadow_map, taps.centre, -1) - vec3(depth),
                                  texel_row(shadow_map, taps.centre, 0) - vec3(depth),
                                  texel_row(shadow_map, taps.centre, 1) - vec3(depth), taps.offset);

    // Shadows fade out at the map's edge, or its outermost texels would run on for ever.
    float inside = clamp(20.0 - 40.0 * max(abs(seen.x - 0.5), abs(seen.y - 0.5)), 0.0, 1.0);
    return mix(1.0, lit, inside);
}

// The light that falls on a surface: from the sun, the sky and the ground.
vec3 incoming_light(vec3 normal, float sun, float openness) {
    vec3 above = mix(scene.zenith_color, scene.horizon_color, 0.4);
    vec3 ambient = mix(scene.bounce_color, above, normal.y * 0.5 + 0.5);
    return scene.sun_color * (sun * max(dot(normal, scene.to_sun), 0.0)) + ambient * openness;
}

// What a glossy coat adds: the sun's highlight (GGX), and the sky, most of all at a glancing angle.
vec3 gloss_light(vec3 normal, vec3 to_eye, float sun) {
    float aligned = dot(normal, normalize(to_eye + scene.to_sun));
    float spread = 1.0 - 0.97 * aligned * aligned;
    float highlight = 0.0006 / (spread * spread) * max(dot(normal, scene.to_sun), 0.0);
    vec3 mirrored = reflect(-to_eye, normal);
    vec3 around = mix(scene.bounce_color, sky_color(mirrored), smoothstep(-0.2, 0.1, mirrored.y));
    float glancing = 1.0 - abs(dot(normal, to_eye));
    float fresnel = 0.06 + 0.5 * glancing * glancing * glancing * glancing;
    return scene.sun_color * (sun * highlight) + around * fresnel;
}

// The light that leaves a surface towards the eye. Less of the sky is in view near the ground.
vec3 shade(vec3 position, vec3 normal, vec3 albedo, float gloss, float sun) {
    float openness = 0.55 + 0.45 * smoothstep(0.0, 0.4, position.y);
    vec3 to_eye = normalize(scene.eye - position);
    return albedo * incoming_light(normal, sun, openness) +
           gloss_light(normal, to_eye, sun) * gloss;
}
