// Clipping (OpenGL 3.3, section 2.18), by Sutherland and Hodgman's method: one plane at a time.
//
// It happens before the divide by w. Everything is still linear there, and a vertex behind the
// eye is just one with a negative w, not one thrown to the far side of the screen.
#include "ref_cpu/pipeline/clip.h"

#include <string.h>

enum { X, Y, Z, W, WEIGHT_1, WEIGHT_2, VALUE_COUNT };

// Doubles, so that a small window onto an enormous triangle still gets its corners right.
typedef struct {
    double values[VALUE_COUNT];
} Point;

// Plane 0 is x = -w, plane 1 is x = w, and so on for y and z. Positive is inside.
static double distance_inside(const Point *point, int plane) {
    double coordinate = point->values[plane / 2];
    return point->values[W] + (plane % 2 ? -coordinate : coordinate);
}

// Always measured from the inner end. Two triangles walk a shared edge in opposite directions, and
// this way both round alike and no crack opens between them.
static Point crossing(const Point *inner, const Point *outer, int plane) {
    double inner_distance = distance_inside(inner, plane);
    double t = inner_distance / (inner_distance - distance_inside(outer, plane));
    Point point;
    for (int i = 0; i < VALUE_COUNT; i++) {
        point.values[i] = inner->values[i] + t * (outer->values[i] - inner->values[i]);
    }
    point.values[plane / 2] = plane % 2 ? point.values[W] : -point.values[W];
    return point;
}

static int clip_to_plane(Point points[PT_MAX_POLYGON], int count, int plane) {
    Point kept[2 * PT_MAX_POLYGON];
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
        const Point *from = &points[i];
        const Point *to = &points[(i + 1) % count];
        bool from_inside = distance_inside(from, plane) >= 0;
        bool to_inside = distance_inside(to, plane) >= 0;
        if (from_inside) {
            kept[kept_count++] = *from;
        }
        if (from_inside != to_inside) {
            kept[kept_count++] =
                from_inside ? crossing(from, to, plane) : crossing(to, from, plane);
        }
    }
    // A convex polygon gains at most one corner. Rounding can bend one that has no area.
    kept_count = min(kept_count, (int)PT_MAX_POLYGON);
    memcpy(points, kept, (size_t)kept_count * sizeof *kept);
    return kept_count;
}

int pt_clip_triangle_within(const vec4 clip[3], int planes, PtClipVertex polygon[PT_MAX_POLYGON]) {
    Point points[PT_MAX_POLYGON];
    unsigned any_outside = 0;
    unsigned all_outside = ~0u;
    for (int i = 0; i < 3; i++) {
        points[i] = (Point){{clip[i].x, clip[i].y, clip[i].z, clip[i].w, i == 1, i == 2}};
        any_outside |= pt_outcode_within(clip[i], planes);
        all_outside &= pt_outcode_within(clip[i], planes);
    }
    if (all_outside || any_outside & PT_NOT_DRAWABLE) {
        return 0;
    }

    int count = 3;
    for (int plane = 0; plane < PT_CLIP_PLANES; plane++) {
        if (any_outside >> plane & 1) {
            count = clip_to_plane(points, count, plane);
        }
    }

    for (int i = 0; i < count; i++) {
        const double *values = points[i].values;
        polygon[i] = (PtClipVertex){
            vec4((float)values[X], (float)values[Y], (float)values[Z], (float)values[W]),
            vec2((float)values[WEIGHT_1], (float)values[WEIGHT_2])};
        if (polygon[i].clip.w <= 0) {
            return 0; // it passes through the eye, and is seen edge on
        }
    }
    return count;
}

int pt_clip_triangle(const vec4 clip[3], PtClipVertex polygon[PT_MAX_POLYGON]) {
    return pt_clip_triangle_within(clip, PT_CLIP_PLANES, polygon);
}
