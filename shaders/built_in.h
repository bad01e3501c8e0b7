// For the C twins in this folder, whose GLSL the build embeds in the program.
#ifndef PT_SHADERS_SHADERS_BUILT_IN_H
#define PT_SHADERS_SHADERS_BUILT_IN_H

#include <pixeltwin/twin.h>

// Every GLSL file under shaders/, by its path from there.
extern const PtGlslFile pt_built_in_glsl[];

#define PT_BUILT_IN(path) .name = (path), .files = pt_built_in_glsl

#endif
