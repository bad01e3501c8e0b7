// The least that a shader can do: it passes each corner through, and shows its colour.
#ifndef PT_SHADERS_PIPELINE_CORNERS_H
#define PT_SHADERS_PIPELINE_CORNERS_H

#include <pixeltwin/core/frame.h>

typedef struct PtPaintedCorner {
    PtVec3 position; // from -1 to 1
    PtVec3 paint;    // linear
} PtPaintedCorner;

typedef struct PtCornersUniforms {
    float flatness; // 0 blends the three corners' colours, and 1 takes the last corner's
    float alpha;
} PtCornersUniforms;

extern const PtShader pt_corners_shader;

#endif
