// The vertex stage of a shader that lies behind everything, and goes by the direction in which it
// is seen. Include it after Textures, and Uniforms that have a member `screen_to_direction`.
#ifndef PT_SHADERS_SHARED_WHOLE_SKY_H
#define PT_SHADERS_SHARED_WHOLE_SKY_H

#include <pixeltwin/twin.h>

typedef struct {
    vec2 corner;
} Attributes;

typedef struct {
    vec3 direction;
} Varyings;

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    out->direction = xyz(mul(u->screen_to_direction, vec4(in->corner, 1, 0)));
    gl->Position = vec4(in->corner, 0.9996f, 1); // just short of the far plane
}

#endif
