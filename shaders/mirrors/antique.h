// A post effect: old, uneven glass. Texture: the picture, of the target's size.
#ifndef PT_SHADERS_MIRRORS_ANTIQUE_H
#define PT_SHADERS_MIRRORS_ANTIQUE_H

#include <pixeltwin/core/frame.h>

typedef struct PtAntiqueUniforms {
    PtVec2 corner_pixel; // the centre of the box's first pixel
    PtVec2 span;         // from there to the centre of its last
    float ripple;        // how far the picture is pushed aside, as a share of the box's width
    float age;           // 0 leaves the colours alone, and 1 is all sepia
} PtAntiqueUniforms;

extern const PtShader pt_antique_shader;

#endif
