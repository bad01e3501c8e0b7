// Prints a dot for each cell of a screen. Textures: the cells' brightness, and three of the
// target's size: the picture that was measured, its own depth, and the scene's depth. Alpha is 0
// where it is hidden.
#ifndef PT_SHADERS_HALFTONE_DOTS_H
#define PT_SHADERS_HALFTONE_DOTS_H

#include "shaders/halftone/screen.h"
#include <pixeltwin/core/frame.h>

typedef struct PtDotsUniforms {
    PtHalftoneScreen screen;
    PtVec3 paper;
    float largest; // the width of white's dot, in cells
    PtVec3 ink;
    float density;
    PtVec3 accent;
    float accent_from; // the tone at which dots take the accent colour
    float square;      // 0 or 1, like the next two
    float per_pixel;
    float hides;
    float room; // how far a dot may go from its centre, in cells, along the rows and columns
} PtDotsUniforms;

extern const PtShader pt_dots_shader;

#endif
