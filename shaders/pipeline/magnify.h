// A small target as a grid of large pixels, each with a dot at its centre. Its alpha counts the
// triangles that drew a pixel, and one that was drawn twice gets a ring. Texture: that target.
#ifndef PT_SHADERS_PIPELINE_MAGNIFY_H
#define PT_SHADERS_PIPELINE_MAGNIFY_H

#include <pixeltwin/core/frame.h>

typedef struct PtMagnifyUniforms {
    float zoom; // pixels on the screen to one of the target's
    float alpha_per_triangle;
} PtMagnifyUniforms;

extern const PtShader pt_magnify_shader;

#endif
