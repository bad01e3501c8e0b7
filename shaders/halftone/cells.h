// Averages a picture's brightness over each cell of a screen, into one texel. Texture: the picture.
#ifndef PT_SHADERS_HALFTONE_CELLS_H
#define PT_SHADERS_HALFTONE_CELLS_H

#include "shaders/halftone/screen.h"
#include <pixeltwin/core/frame.h>

typedef struct PtCellsUniforms {
    PtHalftoneScreen screen;
} PtCellsUniforms;

extern const PtShader pt_cells_shader;

#endif
