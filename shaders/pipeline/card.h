// A square with a tinted picture on it. Texture: the picture.
#ifndef PT_SHADERS_PIPELINE_CARD_H
#define PT_SHADERS_PIPELINE_CARD_H

#include <pixeltwin/core/frame.h>

typedef struct PtCardUniforms {
    PtMat4 transform; // to clip space, from the square's -1 to 1
    PtVec4 tint;
    float border; // its width, where the square's is 1
} PtCardUniforms;

extern const PtShader pt_card_shader;

#endif
