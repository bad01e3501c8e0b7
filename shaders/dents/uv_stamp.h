// Stamps a mask the classic way: draws a square around the hit's UV. Texture: the brush.
#ifndef PT_SHADERS_DENTS_UV_STAMP_H
#define PT_SHADERS_DENTS_UV_STAMP_H

#include <pixeltwin/core/frame.h>

typedef struct PtUvStampUniforms {
    PtVec4 outside; // the colour where the brush is 0
    PtVec4 inside;  // and where it is 1
    PtVec2 centre;
    PtVec2 right, up; // from there to the middles of two sides
} PtUvStampUniforms;

extern const PtShader pt_uv_stamp_shader;

#endif
