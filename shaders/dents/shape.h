// Two shaders for a dented model's shape alone. Textures: the dent mask, and the blows.
#ifndef PT_SHADERS_DENTS_SHAPE_H
#define PT_SHADERS_DENTS_SHAPE_H

#include <pixeltwin/core/frame.h>

typedef struct PtShapeUniforms {
    PtMat4 to_clip;
    float depth;
} PtShapeUniforms;

// Depth alone, for a shadow map.
extern const PtShader pt_dented_caster_shader;

// Puts out each vertex's moved position and normal, for capture, and shows the normal as a colour.
extern const PtShader pt_shape_shader;

#endif
