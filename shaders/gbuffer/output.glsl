// Stores a surface in the G-buffer's three targets, as theatre/recorded.glsl reads them.
#include "../shared/surface.glsl"
#include "../theatre/recorded.glsl"

layout(location = 0) out vec4 albedo_out;
layout(location = 1) out vec4 normal_out;
layout(location = 2) out vec4 position_out;

// The G-buffer has one number for emission, a multiple of the albedo. So the albedo of a surface
// that glows leans towards the colour of its glow.
void write_gbuffer(Surface surface) {
    float glow = max(surface.emission.x, max(surface.emission.y, surface.emission.z));
    vec3 albedo = mix(surface.albedo, surface.emission / max(glow, 1e-4), min(glow, 1.0));
    albedo_out = vec4(sqrt(max(albedo, 0.0)), surface.gloss);
    normal_out = encode_normal(surface.normal);
    position_out = vec4(surface.position, glow);
}
