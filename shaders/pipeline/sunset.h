// A boat at sunset, drawn from signed distances alone.
#ifndef PT_SHADERS_PIPELINE_SUNSET_H
#define PT_SHADERS_PIPELINE_SUNSET_H

#include <pixeltwin/core/frame.h>

enum { PT_SHOW_PICTURE, PT_SHOW_COORDINATES, PT_SHOW_DISTANCE };

typedef struct PtSunsetUniforms {
    PtVec2 size; // of the picture, in pixels
    PtVec2 sun;  // its centre, where the picture is 2 high
    float sun_radius;
    float edge_width; // in pixels
    float time;
    int show;
} PtSunsetUniforms;

extern const PtShader pt_sunset_shader;

#endif
