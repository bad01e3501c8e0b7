#include "common/mesh/ray.h"

#include "common/mesh/triangle.h"

PtTrace pt_trace_of(PtRay ray) {
    PtTrace trace;
    for (int k = 0; k < 3; k++) {
        trace.axes[k] = (pt_largest_axis(ray.direction) + 1 + k) % 3;
        trace.origin[k] = pt_component(ray.origin, trace.axes[k]);
        trace.direction[k] = pt_component(ray.direction, trace.axes[k]);
    }
    return trace;
}

double pt_from_origin(const PtTrace *trace, PtVec3 point, int k) {
    return pt_component(point, trace->axes[k]) - trace->origin[k];
}

// Shears space so that the ray is the z axis, and z is the distance along it.
static vec3 seen_along(const PtTrace *trace, vec3 point) {
    double z = pt_from_origin(trace, point, 2) / trace->direction[2];
    return vec3((float)(pt_from_origin(trace, point, 0) - z * trace->direction[0]),
                (float)(pt_from_origin(trace, point, 1) - z * trace->direction[1]), (float)z);
}

// Which side of an edge the ray passes. A double holds a product of floats exactly, so the sign is
// never wrong.
static double side_of(vec3 from, vec3 to) {
    return (double)from.x * to.y - (double)from.y * to.x;
}

// Woop, Benthin and Wald, "Watertight Ray/Triangle Intersection" (2013). Neighbours see a shared
// vertex at the very same place, so a ray that is outside the one is inside the other.
bool pt_meets_triangle(const PtTrace *trace, const PtVec3 corners[3], PtRayHit *hit) {
    vec3 a = seen_along(trace, corners[0]);
    vec3 b = seen_along(trace, corners[1]);
    vec3 c = seen_along(trace, corners[2]);
    double u = side_of(b, c);
    double v = side_of(c, a);
    double w = side_of(a, b);
    double sum = u + v + w;
    if (sum == 0 || ((u < 0 || v < 0 || w < 0) && (u > 0 || v > 0 || w > 0))) {
        return false;
    }
    hit->distance = (float)((u * a.z + v * b.z + w * c.z) / sum);
    hit->weights = vec3((float)(u / sum), (float)(v / sum), (float)(w / sum));
    return hit->distance >= 0;
}
