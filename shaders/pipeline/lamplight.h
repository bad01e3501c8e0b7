// Lights a whole picture from what earlier passes left in their targets.
// Textures: the surfaces' colours, normals and depths, and the trails.
#ifndef PT_SHADERS_PIPELINE_LAMPLIGHT_H
#define PT_SHADERS_PIPELINE_LAMPLIGHT_H

#include "shaders/pipeline/lamps.h"
#include "shaders/shared/scene.h"

typedef struct PtLamplightUniforms {
    PtScene scene;
    PtMat4 screen_to_direction; // takes (x, y, 1, 0), with x and y from -1 to 1
    PtLamps lamps;
    _Alignas(16) PtVec2 depth_terms; // clip z is x * view z + y
} PtLamplightUniforms;

extern const PtShader pt_lamplight_shader;

#endif
