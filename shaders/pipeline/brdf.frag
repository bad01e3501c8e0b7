#version 330 core
#include "brdf.glsl"

in vec3 world_position;
in vec3 world_normal;

out vec4 color;

const float PI = 3.14159265;

// A highlight that narrows as `shininess` grows, and brightens to keep about the same energy.
float blinn_phong(float n_dot_h, float shininess) {
    return (shininess + 8.0) / (8.0 * PI) * pow(n_dot_h, shininess);
}

// Schlick's fit to Fresnel reflectance, which is `f0` head-on and 1 at a grazing angle.
vec3 schlick(vec3 f0, float cosine) {
    return mix(f0, vec3(1.0), pow(1.0 - cosine, 5.0));
}

// The GGX distribution: how densely microfacets face along the halfway vector.
float ggx(float n_dot_h, float alpha) {
    float spread = 1.0 + (alpha * alpha - 1.0) * n_dot_h * n_dot_h;
    return alpha * alpha / (PI * spread * spread);
}

// Smith's share of microfacets that both the light and the eye see, over 4 n.l n.v.
float smith(float n_dot_l, float n_dot_v, float alpha) {
    float lit = n_dot_l + sqrt(mix(n_dot_l * n_dot_l, 1.0, alpha * alpha));
    float seen = n_dot_v + sqrt(mix(n_dot_v * n_dot_v, 1.0, alpha * alpha));
    return 1.0 / (lit * seen);
}

float cosine_of(vec3 a, vec3 b) {
    return clamp(dot(a, b), 0.0, 1.0);
}

// The bidirectional reflectance distribution function. All three are unit vectors.
vec3 brdf(vec3 n, vec3 to_light, vec3 to_eye) {
    vec3 diffuse = paint * (1.0 - metallic) / PI;
    vec3 f0 = mix(vec3(0.04), paint, metallic);
    vec3 halfway = normalize(to_light + to_eye);
    float alpha = roughness * roughness;
    if (model == LAMBERT) {
        return paint / PI;
    }
    if (model == BLINN_PHONG) {
        return diffuse + f0 * blinn_phong(cosine_of(n, halfway), 2.0 / (alpha * alpha) - 2.0);
    }
    vec3 fresnel = schlick(f0, cosine_of(halfway, to_eye));
    float facets = ggx(cosine_of(n, halfway), alpha) *
                   smith(cosine_of(n, to_light), cosine_of(n, to_eye), alpha);
    return diffuse * (1.0 - fresnel) + fresnel * facets;
}

// Light from all round: white from above, and dimmer and warmer from below.
vec3 ambient_light(vec3 direction) {
    return ambient * mix(vec3(0.3, 0.22, 0.16), vec3(1.0), 0.5 + 0.5 * direction.y);
}

// Reinhard's curve, which takes any amount of light into 0 to 1.
vec3 tone_map(vec3 light) {
    return light / (1.0 + light);
}

// From linear light, between 0 and 1, to what an sRGB screen expects.
vec3 to_srgb(vec3 light) {
    vec3 curve = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
    return mix(12.92 * light, curve, step(0.0031308, light));
}

void main() {
    vec3 n = normalize(world_normal);
    vec3 to_eye = normalize(eye - world_position);
    vec3 light = paint * ambient_light(n);
    for (int i = 0; i < 2; i++) {
        vec3 offset = light_positions[i].xyz - world_position;
        vec3 to_light = normalize(offset);
        vec3 irradiance = light_colors[i].rgb * cosine_of(n, to_light) / dot(offset, offset);
        light += brdf(n, to_light, to_eye) * irradiance;
    }
    light = tone_maps != 0 ? tone_map(light) : min(light, 1.0);
    color = vec4(encodes != 0 ? to_srgb(light) : light, 1.0);
}
