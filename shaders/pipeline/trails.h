// Fades the trails on the board, and adds to them under each lamp. Texture: the last frame's.
#ifndef PT_SHADERS_PIPELINE_TRAILS_H
#define PT_SHADERS_PIPELINE_TRAILS_H

#include "shaders/pipeline/lamps.h"
#include <pixeltwin/core/frame.h>

typedef struct PtTrailsUniforms {
    PtLamps lamps;
    _Alignas(16) float kept; // the share that outlasts one frame
    float deposit;           // what one frame adds right under a lamp
} PtTrailsUniforms;

extern const PtShader pt_trails_shader;

#endif
