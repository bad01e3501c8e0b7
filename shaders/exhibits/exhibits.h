// The pictures of the lesson `pixel-diff`. Each fills its target, and has a switch that makes the
// twins disagree. Some are then wrong on purpose: do not take them for models.
#ifndef PT_SHADERS_EXHIBITS_H
#define PT_SHADERS_EXHIBITS_H

#include <pixeltwin/core/frame.h>

#include <stdint.h>

typedef struct PtExhibitUniforms {
    float switched; // 0 or 1
    float time_s;
    uint32_t seed;
} PtExhibitUniforms;

// These two take a texture: a picture with bilinear filtering.
extern const PtShader pt_contrast_shader, pt_copy_shader;

extern const PtShader pt_speckle_shader, pt_globe_shader;

#endif
