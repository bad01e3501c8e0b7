// The vertex stage that bends a model by a list of hits. Include it after Textures.
#ifndef PT_SHADERS_BENDING_IMPACT_VERTEX_H
#define PT_SHADERS_BENDING_IMPACT_VERTEX_H

#include "shaders/bending/sheet_surface.h"

// How far a point moves, and how that changes along two directions in its surface.
typedef struct {
    vec3 by;
    vec3 along;
    vec3 across;
} Move;

// The texels are counted row by row.
PT_INLINE vec3 read_hits(const Textures *t, int number) {
    int width = (int)textureSize(t->hits, 0).x;
    return xyz(texelFetch(t->hits, ivec2(number % width, number / width), 0));
}

// Adds a hit at `place`. It moves a point by `push` times (1 - q)^2, where q is the square of the
// distance over that of `radius_m`, and not at all beyond that. `a` and `b` are the two directions.
PT_INLINE Move add_hit(const Uniforms *u, const Attributes *in, Move sum, vec3 place, vec3 push,
                       vec3 a, vec3 b) {
    vec3 away = scale(sub(in->position, place), 1 / u->radius_m);
    float left = max(1 - dot(away, away), 0);
    vec3 gradient = scale(away, -4 * left / u->radius_m);
    return (Move){add(sum.by, scale(push, left * left)),
                  add(sum.along, scale(push, dot(gradient, a))),
                  add(sum.across, scale(push, dot(gradient, b)))};
}

// Leaves a small move alone, and bends a large one towards the limit.
PT_INLINE Move limited(const Uniforms *u, Move move) {
    vec3 share = scale(move.by, 1 / u->limit_m);
    float kept = inversesqrt(1 + dot(share, share));
    vec3 loss = scale(share, kept * kept);
    return (Move){scale(move.by, kept),
                  scale(sub(move.along, scale(loss, dot(share, move.along))), kept),
                  scale(sub(move.across, scale(loss, dot(share, move.across))), kept)};
}

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    vec3 a = normalize(cross(in->normal, abs(in->normal.x) < 0.7f ? vec3(1, 0, 0) : vec3(0, 1, 0)));
    vec3 b = cross(in->normal, a);
    Move move = {vec3(0), vec3(0), vec3(0)};
    for (int i = 0; i < u->hit_count; i++) {
        move = add_hit(u, in, move, read_hits(t, 2 * i), read_hits(t, 2 * i + 1), a, b);
    }
    move = limited(u, move);
    place_vertex(u, in, out, gl, add(in->position, move.by),
                 cross(add(a, move.along), add(b, move.across)), move.by);
}

#endif
