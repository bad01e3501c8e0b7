// The vertex stage that bends a model by morph targets. Include it after Textures.
#ifndef PT_SHADERS_BENDING_MORPH_VERTEX_H
#define PT_SHADERS_BENDING_MORPH_VERTEX_H

#include "shaders/bending/sheet_surface.h"

// A layer holds one target. Each vertex has two texels: 0 for its position, and 1 for its normal.
PT_INLINE vec3 offset_of(const Textures *t, const PtVertex *gl, float layer, int which) {
    ivec2 texel = ivec2(2 * (gl->VertexID % PT_MORPH_VERTICES_IN_A_ROW) + which,
                        gl->VertexID / PT_MORPH_VERTICES_IN_A_ROW);
    return xyz(texelFetchLayer(t->offsets, texel, pt_truncate(layer), 0));
}

// `plain`, plus the offsets of the eight `targets`. Each has its layer in x and its weight in y.
PT_INLINE vec3 morphed(const Uniforms *u, const Textures *t, const PtVertex *gl, vec3 plain,
                       int which) {
    vec3 sum = plain;
    PT_UNROLL
    for (int i = 0; i < PT_ACTIVE_TARGETS; i++) {
        sum = add(sum, scale(offset_of(t, gl, u->targets[i].x, which), u->targets[i].y));
    }
    return sum;
}

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    place_vertex(u, in, out, gl, morphed(u, t, gl, in->position, 0),
                 morphed(u, t, gl, in->normal, 1), offset_of(t, gl, u->heat_layer, 0));
}

#endif
