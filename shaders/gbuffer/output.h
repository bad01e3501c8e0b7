// Stores a surface in the G-buffer's three targets, as theatre/recorded.h reads them.
#ifndef PT_SHADERS_GBUFFER_OUTPUT_H
#define PT_SHADERS_GBUFFER_OUTPUT_H

#include "shaders/shared/surface.h"
#include "shaders/theatre/recorded.h"

// The G-buffer has one number for emission, a multiple of the albedo. So the albedo of a surface
// that glows leans towards the colour of its glow.
PT_INLINE void write_gbuffer(PtFragment *gl, Surface surface) {
    float glow = max(surface.emission.x, max(surface.emission.y, surface.emission.z));
    vec3 albedo = mix(surface.albedo, scale(surface.emission, 1 / max(glow, 1e-4f)), min(glow, 1));
    gl->color[0] = vec4(sqrt(max(albedo, vec3(0))), surface.gloss);
    gl->color[1] = encode_normal(surface.normal);
    gl->color[2] = vec4(surface.position, glow);
}

#endif
