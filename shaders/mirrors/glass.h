// A mirror's face, on the default square. Texture: the reflection, of the target's size.
#ifndef PT_SHADERS_MIRRORS_GLASS_H
#define PT_SHADERS_MIRRORS_GLASS_H

#include <pixeltwin/core/frame.h>

typedef struct PtMirrorGlassUniforms {
    PtMat4 to_clip;
    PtVec3 reflectance; // the share of each colour's light that comes back
} PtMirrorGlassUniforms;

extern const PtShader pt_mirror_glass_shader;

#endif
