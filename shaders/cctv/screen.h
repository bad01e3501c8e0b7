// One picture on a monitor's screen, in levels. Texture: the picture.
#ifndef PT_SHADERS_CCTV_SCREEN_H
#define PT_SHADERS_CCTV_SCREEN_H

#include <pixeltwin/core/frame.h>

#include <stdint.h>

typedef struct PtScreenUniforms {
    PtMat4 to_clip; // from a square that runs from -1 to 1
    PtVec2 middle;  // of the part of the picture that is shown, in texels
    PtVec2 reach;   // from there to its edges
    PtVec2 lines;   // the scan line at the middle, and how many there are from there to the top
    float block;    // texels along the side of one
    float gain;
    float line_depth;
    float line_sharpness; // 0 blurs the lines into their average
    float noise;
    uint32_t key; // of the noise
} PtScreenUniforms;

extern const PtShader pt_screen_shader;

#endif
