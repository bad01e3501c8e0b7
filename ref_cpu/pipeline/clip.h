// Clipping. Both traversals use this.
#ifndef PT_PIPELINE_CLIP_H
#define PT_PIPELINE_CLIP_H

#include "common/maths/glsl.h"

enum {
    PT_CLIP_PLANES = 6,
    PT_NOT_DRAWABLE = 1 << PT_CLIP_PLANES,
    PT_MAX_POLYGON = 3 + PT_CLIP_PLANES, // each plane can add one corner
    PT_MAX_PIECES = PT_MAX_POLYGON - 2,  // triangles in the fan that fills it
};

// The outcode: a bit for each side of the view volume, -w <= x, y, z <= w, that the point is
// beyond. Or PT_NOT_DRAWABLE, if it is not finite or is the one point that has no direction, (0, 0,
// 0, 0).
PT_INLINE unsigned pt_outcode(vec4 p) {
    unsigned outside = (p.x < -p.w) | (p.x > p.w) << 1 | (p.y < -p.w) << 2 | (p.y > p.w) << 3 |
                       (p.z < -p.w) << 4 | (p.z > p.w) << 5;
    bool finite = p.x * 0 + p.y * 0 + p.z * 0 + p.w * 0 == 0; // infinity times 0 is NaN
    return finite && (outside || p.w > 0) ? outside : PT_NOT_DRAWABLE;
}

// A corner of a clipped triangle. It needs no varyings of its own: it is a blend of the whole
// triangle's vertices, and `weights` are the shares of the second and the third.
typedef struct PtClipVertex {
    vec4 clip;
    vec2 weights;
} PtClipVertex;

// Gives the part of a triangle that is inside the view volume. Returns how many corners that has.
int pt_clip_triangle(const vec4 clip[3], PtClipVertex polygon[PT_MAX_POLYGON]);

// The same two, for only the first few planes.
int pt_clip_triangle_within(const vec4 clip[3], int planes, PtClipVertex polygon[PT_MAX_POLYGON]);

PT_INLINE unsigned pt_outcode_within(vec4 p, int planes) {
    return pt_outcode(p) & (PT_NOT_DRAWABLE | ((1u << planes) - 1));
}

#endif
