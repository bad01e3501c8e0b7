// The shape of a blade of grass.
#ifndef PT_SHADERS_SNOW_BLADE_H
#define PT_SHADERS_SNOW_BLADE_H

#include "shaders/snow/hills.h"
#include "shaders/snow/snow_shaders.h"
#include "shaders/snow/trodden.h"

typedef PtGrassUniforms Uniforms;

typedef struct {
    vec2 outline; // metres to the side, and the share of the way to the tip
    vec2 root;    // from the patch's centre
    vec3 growth;  // the way that it leans, and its length
} Attributes;

// The whole blade goes by the mask at its root, and so falls over in one piece.
PT_INLINE vec3 blade_vertex(const Uniforms *u, sampler2D mask, const Attributes *in) {
    vec2 place = add(u->centre, in->root);
    float trodden = trodden_at(&u->window, mask, place).x;
    vec3 base = vec3(place.x, hill_at(&u->hills, place).x + u->depth_m * (1 - trodden), place.y);
    vec3 lean = vec3(in->growth.x, 0, in->growth.y);
    vec3 upright = add(vec3(0, 1, 0), scale(lean, 0.5f * in->outline.y));
    vec3 fallen = add(vec3(0, 0.4f * in->growth.z, 0), lean);
    vec3 along = normalize(mix(upright, fallen, smoothstep(0, 0.3f, trodden)));
    return add(add(base, scale(along, in->outline.y * in->growth.z)),
               scale(vec3(-lean.z, 0, lean.x), in->outline.x));
}

#endif
