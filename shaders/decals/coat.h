// Lays the paint of all decals over a view's albedo. Texture: the paint, which is premultiplied.
#ifndef PT_SHADERS_DECALS_COAT_H
#define PT_SHADERS_DECALS_COAT_H

#include <pixeltwin/core/frame.h>

extern const PtShader pt_coat_shader;

#endif
