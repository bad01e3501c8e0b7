// Where the vertices of the snow go.
#ifndef PT_SHADERS_SNOW_RING_H
#define PT_SHADERS_SNOW_RING_H

#include "shaders/snow/hills.h"
#include "shaders/snow/snow_shaders.h"
#include "shaders/snow/trodden.h"

// The sum in brackets is of whole numbers, and exact. So two rings that share a vertex agree on it
// to the last bit.
PT_INLINE vec2 place_of(const PtRing *ring, vec2 grid) {
    return add(ring->anchor, scale(add(ring->centre, scale(grid, ring->spacing)), ring->cell_m));
}

PT_INLINE float snow_height(const PtSnowUniforms *u, sampler2D mask, vec2 place) {
    return hill_at(&u->hills, place).x + u->depth_m * (1 - trodden_at(&u->window, mask, place).x);
}

// 0 over most of a ring, and 1 along its outer edge.
PT_INLINE float blend_at(const PtRing *ring, vec2 grid) {
    vec2 away = abs(sub(grid, ring->focus));
    return clamp((max(away.x, away.y) - ring->blend_from) * ring->blend_per, 0, 1);
}

// A vertex with an odd coordinate is missing from the next ring, whose edge runs straight between
// its two neighbours.
PT_INLINE vec3 ring_vertex(const PtSnowUniforms *u, sampler2D mask, vec2 grid) {
    vec2 odd = scale(fract(scale(grid, 0.5f)), 2);
    float coarse = 0.5f * (snow_height(u, mask, place_of(&u->ring, sub(grid, odd))) +
                           snow_height(u, mask, place_of(&u->ring, add(grid, odd))));
    vec2 place = place_of(&u->ring, grid);
    return vec3(place.x, mix(snow_height(u, mask, place), coarse, blend_at(&u->ring, grid)),
                place.y);
}

#endif
