// Letters and plain boxes, one instance of the square each. Texture: a font's atlas.
#ifndef PT_SHADERS_OVERLAY_GLYPHS_H
#define PT_SHADERS_OVERLAY_GLYPHS_H

#include <pixeltwin/core/frame.h>

typedef struct PtGlyphsUniforms {
    PtVec2 screen_size;
} PtGlyphsUniforms;

extern const PtShader pt_glyphs_shader;

#endif
