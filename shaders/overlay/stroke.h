// A smooth line with round ends. Lengths are in pixels.
#ifndef PT_SHADERS_OVERLAY_STROKE_H
#define PT_SHADERS_OVERLAY_STROKE_H

#include <pixeltwin/core/frame.h>

typedef struct PtStrokeUniforms {
    PtVec4 ink;
    PtVec2 screen_size;
    PtVec2 middle;
    PtVec2 direction; // of unit length
    float half_length;
    float radius;
} PtStrokeUniforms;

extern const PtShader pt_stroke_shader;

#endif
