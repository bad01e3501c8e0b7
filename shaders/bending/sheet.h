// The fragment stage of a bent model in daylight. Include it after Textures.
#ifndef PT_SHADERS_BENDING_SHEET_H
#define PT_SHADERS_BENDING_SHEET_H

#include "shaders/bending/sheet_surface.h"

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    Surface s = sheet_surface(u, t, in, gl);
    float sun = sun_visibility(&u->scene, t->shadow_map, s.position, s.normal);
    gl->color[0] = to_screen(shade(&u->scene, s.position, s.normal, s.albedo, s.gloss, sun));
}

#endif
