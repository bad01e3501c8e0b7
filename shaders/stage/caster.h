// Draws a rigid model's depth alone, for a shadow map.
#ifndef PT_SHADERS_STAGE_CASTER_H
#define PT_SHADERS_STAGE_CASTER_H

#include <pixeltwin/core/frame.h>

typedef struct PtCasterUniforms {
    PtMat4 to_clip;
} PtCasterUniforms;

extern const PtShader pt_caster_shader;

#endif
