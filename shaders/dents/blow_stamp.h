// Stamps a blow into the dent mask and the mask of blows at once. Texture: the brush.
#ifndef PT_SHADERS_DENTS_BLOW_STAMP_H
#define PT_SHADERS_DENTS_BLOW_STAMP_H

#include <pixeltwin/core/frame.h>

// Lengths are in the brush's radii.
typedef struct PtBlowStampUniforms {
    PtMat4 to_brush; // where the brush runs from -1 to 1 in x and y, and z is `way`
    PtVec3 way;      // back to where the blow came from, in the model's space
    float amount;
    PtVec2 fade;       // the move dies away between these two distances along z
    float bend;        // 0 presses the brush in, and 1 makes a smooth curve instead...
    float bend_radius; // ...which reaches this far
} PtBlowStampUniforms;

extern const PtShader pt_blow_stamp_shader;

#endif
