// The effects' shaders for the deferred renderer. Each has the vertex stage, the uniforms and the
// textures of the forward shader of its name, but for the shadow map.
#ifndef PT_SHADERS_GBUFFER_GBUFFER_SHADERS_H
#define PT_SHADERS_GBUFFER_GBUFFER_SHADERS_H

#include <pixeltwin/core/frame.h>

extern const PtShader pt_dented_gbuffer_shader, pt_skinned_gbuffer_shader, pt_morph_gbuffer_shader,
    pt_impact_gbuffer_shader, pt_snow_gbuffer_shader, pt_grass_gbuffer_shader;

#endif
