// Turns light into a picture. Texture: the light, of the target's size.
#ifndef PT_SHADERS_THEATRE_DEVELOP_H
#define PT_SHADERS_THEATRE_DEVELOP_H

#include <pixeltwin/core/frame.h>

extern const PtShader pt_develop_shader;

#endif
