#include "lessons/effects/dents/blow.h"

#include "common/mesh/triangle.h"
#include "lessons/effects/dents/paintable_mesh.h"

// These lengths are in the brush's radii. A part that is narrower than the first bends, and one
// that is wider than the second dents.
static const float NARROW = 0.75f, BROAD = 1.25f;
static const float STRIDE = 1.0f / 6, CLIFF = 0.25f;

// Walks over the surface from a point, as seen from `way`, until it falls away or `most` is
// reached.
static float extent_of(const PtCanvas *canvas, const PtStamp *stamp, vec3 way, vec3 heading,
                       float most) {
    vec3 place = stamp->point.position;
    int steps = 0;
    for (PtRayHit ground; (float)steps * STRIDE < most; steps++) {
        vec3 above =
            add(place, scale(add(scale(heading, STRIDE), scale(way, CLIFF)), stamp->radius));
        if (!pt_bvh_trace(canvas->internal->bvh, (PtRay){above, scale(way, -1)},
                          2 * CLIFF * stamp->radius, &ground)) {
            break;
        }
        place = sub(above, scale(way, ground.distance));
    }
    return ((float)steps + 0.5f) * STRIDE;
}

// The least of four widths across the point.
static float width_of(const PtCanvas *canvas, const PtStamp *stamp, vec3 way) {
    vec3 right = pt_perpendicular(way);
    vec3 up = cross(way, right);
    const vec3 headings[] = {right, up, normalize(add(right, up)), normalize(sub(right, up))};
    float width = BROAD;
    for (int i = 0; i < PT_COUNT(headings); i++) {
        float ahead = extent_of(canvas, stamp, way, headings[i], width);
        width = min(width,
                    ahead + extent_of(canvas, stamp, way, scale(headings[i], -1), width - ahead));
    }
    return width;
}

// A wall gives way along its own normal. A rim or a narrow part has no one normal, and follows the
// blow.
//
// What lies behind the hit must move with it, or a thin wall would be flattened, and deep behind it
// must not. Between the two, the move may not fall off faster than the depth grows, or nearer
// things would pass through farther ones. A smoothstep's steepest slope is 1.5.
PtBlow pt_blow_of(const PtCanvas *canvas, const PtStamp *stamp, PtVec3 flight, float depth) {
    vec3 back = scale(flight, -1);
    vec3 push = scale(stamp->point.push, dot(stamp->point.push, back) < 0 ? -1 : 1);
    float flatness = smoothstep(0.7f, 0.95f, fabsf(dot(push, stamp->point.face)));
    vec3 way = pt_unit_or(mix(back, push, flatness), push);
    float bend = 1 - smoothstep(NARROW, BROAD, width_of(canvas, stamp, way));
    float carried = max(0.7f + 0.7f * bend, depth / stamp->radius);
    return (PtBlow){.way = pt_unit_or(mix(way, back, bend), way),
                    .bend = bend,
                    .fade = {carried, carried + max(1.25f, 2.5f * depth / stamp->radius)}};
}
