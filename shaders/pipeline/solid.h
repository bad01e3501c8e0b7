// A mesh through the three matrices, in one colour that is brighter where it faces up.
#ifndef PT_SHADERS_PIPELINE_SOLID_H
#define PT_SHADERS_PIPELINE_SOLID_H

#include <pixeltwin/core/frame.h>

typedef struct PtSolidUniforms {
    PtMat4 model;         // from the mesh's own space to the world
    PtMat4 view;          // from the world to the camera's space
    PtMat4 projection;    // from there to clip space
    PtMat4 normal_matrix; // as `model`, for normals
    PtVec3 paint;
} PtSolidUniforms;

extern const PtShader pt_solid_shader;

#endif
