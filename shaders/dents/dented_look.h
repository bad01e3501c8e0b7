// The fragment stage of a dented model in daylight. Include it after Textures.
#ifndef PT_SHADERS_DENTS_DENTED_LOOK_H
#define PT_SHADERS_DENTS_DENTED_LOOK_H

#include "shaders/dents/dented_surface.h"

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    Surface s = dented_surface(u, t, in, gl);
    float sun = sun_visibility(&u->scene, t->shadow_map, s.position, s.normal);
    vec3 light = shade(&u->scene, s.position, s.normal, s.albedo, s.gloss, sun);
    gl->color[0] = to_screen(add(light, s.emission));
}

#endif
