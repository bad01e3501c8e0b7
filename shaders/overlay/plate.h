// One colour, all over the viewport.
#ifndef PT_SHADERS_OVERLAY_PLATE_H
#define PT_SHADERS_OVERLAY_PLATE_H

#include <pixeltwin/core/frame.h>

typedef struct PtPlateUniforms {
    PtVec4 ink;
} PtPlateUniforms;

extern const PtShader pt_plate_shader;

#endif
