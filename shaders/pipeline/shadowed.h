// A mesh in sunlight, with shadows. Texture: the shadow map.
#ifndef PT_SHADERS_PIPELINE_SHADOWED_H
#define PT_SHADERS_PIPELINE_SHADOWED_H

#include <pixeltwin/core/frame.h>

typedef struct PtShadowedUniforms {
    PtMat4 model;
    PtMat4 view_projection;
    PtMat4 sun_projection; // from the world to the shadow map's clip space
    PtVec3 to_sun;
    float depth_bias;    // in the map's depth, from 0 to 1
    PtVec3 paint;        // linear
    float normal_offset; // in metres
    float filter_width;  // in texels, up to 3
} PtShadowedUniforms;

extern const PtShader pt_shadowed_shader;

#endif
