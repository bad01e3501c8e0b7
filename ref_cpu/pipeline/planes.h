// Values that change steadily across the screen, each stored as a plane (OpenGL 3.3, section
// 3.6.1). Both traversals use this.
//
// The planes go through the corners as they were before snapping, which keeps that out of the
// picture.
#ifndef PT_PIPELINE_PLANES_H
#define PT_PIPELINE_PLANES_H

#include "common/frame/draw_call.h"
#include "ref_cpu/pipeline/viewport.h"
#include "ref_cpu/texels.h"

typedef struct PtCorner {
    PtWindowPoint window;
    vec2 weights; // see PtClipVertex
} PtCorner;

typedef struct PtPlane {
    float at_origin, per_x, per_y;
} PtPlane;

typedef struct PtPlanes {
    vec2 origin; // the first corner
    PtPlane depth, inverse_w;
    PtPlane weights_over_w[2]; // of the second and third vertex
} PtPlanes;

// The two sides that leave the first corner, divided by the doubled area.
typedef struct PtSides {
    vec2 to_b, to_c;
} PtSides;

PT_INLINE PtSides pt_find_sides(const PtWindowPoint *a, const PtWindowPoint *b,
                                const PtWindowPoint *c) {
    vec2 to_b = vec2(b->x - a->x, b->y - a->y);
    vec2 to_c = vec2(c->x - a->x, c->y - a->y);
    float area = to_b.x * to_c.y - to_b.y * to_c.x;
    // Snapping can give an area to three points in a line. They get the first corner's values.
    float inverse_area = area != 0 ? 1 / area : 0;
    return (PtSides){scale(to_b, inverse_area), scale(to_c, inverse_area)};
}

// The plane through three corners' values, by Cramer's rule.
PT_INLINE PtPlane pt_make_plane(PtSides sides, float a, float b, float c) {
    return (PtPlane){.at_origin = a,
                     .per_x = (b - a) * sides.to_c.y - (c - a) * sides.to_b.y,
                     .per_y = (c - a) * sides.to_b.x - (b - a) * sides.to_c.x};
}

// The polygon offset (section 3.6.4). For float depth, one unit is the gap between floats at the
// farthest corner.
PT_INLINE float pt_depth_bias(const PtDepthTest *state, PtPlane depth, float farthest) {
    float power_of_two = pt_word_to_float(pt_float_to_word(farthest) & 0x7F800000);
    float slope = max(fabsf(depth.per_x), fabsf(depth.per_y));
    return state->slope_bias * slope + state->constant_bias * power_of_two * 0x1p-23f;
}

// Depth is linear on the screen, but the vertices' weights are not. Divided by w they are, and so
// is 1/w itself, which lets each pixel multiply w back in.
PT_INLINE void pt_make_planes(PtPlanes *planes, const PtCorner *a, const PtCorner *b,
                              const PtCorner *c, const PtDepthTest *state) {
    PtSides sides = pt_find_sides(&a->window, &b->window, &c->window);
    vec2 at_a = scale(a->weights, a->window.inverse_w);
    vec2 at_b = scale(b->weights, b->window.inverse_w);
    vec2 at_c = scale(c->weights, c->window.inverse_w);
    planes->origin = vec2(a->window.x, a->window.y);
    planes->weights_over_w[0] = pt_make_plane(sides, at_a.x, at_b.x, at_c.x);
    planes->weights_over_w[1] = pt_make_plane(sides, at_a.y, at_b.y, at_c.y);
    planes->inverse_w =
        pt_make_plane(sides, a->window.inverse_w, b->window.inverse_w, c->window.inverse_w);
    planes->depth = pt_make_plane(sides, a->window.z, b->window.z, c->window.z);
    if (state->slope_bias != 0 || state->constant_bias != 0) {
        float farthest = max(a->window.z, max(b->window.z, c->window.z));
        planes->depth.at_origin += pt_depth_bias(state, planes->depth, farthest);
    }
}

// From the planes' origin to a pixel's centre.
PT_INLINE vec2 pt_offset_of(const PtPlanes *planes, int x, int y) {
    return sub(vec2((float)x + 0.5f, (float)y + 0.5f), planes->origin);
}

PT_INLINE float pt_plane_at(PtPlane plane, vec2 offset) {
    return (plane.at_origin + plane.per_y * offset.y) + plane.per_x * offset.x;
}

PT_INLINE float pt_depth_at(const PtPlanes *planes, vec2 offset) {
    return clamp(pt_plane_at(planes->depth, offset), 0, 1);
}

#endif
