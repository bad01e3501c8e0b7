// Draws UVs as colours, through a camera that looks along a ray.
#ifndef PT_SHADERS_DENTS_PICK_H
#define PT_SHADERS_DENTS_PICK_H

#include <pixeltwin/core/frame.h>

typedef struct PtPickUniforms {
    PtMat4 along_ray; // to clip space, from positions relative to the origin
    PtVec3 origin;
    float has_uvs;
} PtPickUniforms;

extern const PtShader pt_pick_shader;

#endif
