// The sky, behind everything. Drawn last, it is shaded only where nothing else is.
#ifndef PT_SHADERS_STAGE_SKY_H
#define PT_SHADERS_STAGE_SKY_H

#include "shaders/shared/scene.h"

typedef struct PtSkyUniforms {
    PtScene scene;
    PtMat4 screen_to_direction; // takes (x, y, 1, 0), with x and y from -1 to 1
} PtSkyUniforms;

extern const PtShader pt_sky_shader;

#endif
