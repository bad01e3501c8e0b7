// A texture, laid flat over the viewport. Texture: that one.
#ifndef PT_SHADERS_OVERLAY_INSET_H
#define PT_SHADERS_OVERLAY_INSET_H

#include <pixeltwin/core/frame.h>

typedef struct PtInsetUniforms {
    PtMat4 recolor; // takes (red, green, blue, 1) to what is shown
    float margin;   // how far the UVs run on beyond 0 and 1
    float level;
} PtInsetUniforms;

extern const PtShader pt_inset_shader;

#endif
