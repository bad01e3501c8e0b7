#include <pixeltwin/effects/mesh.h>

#include "common/maths/glsl.h"

#include <stddef.h>

// The first of the four points that shape the curve at `t`, which becomes a t from 0 to 1.
static const vec3 *segment_at(const PtBezier *curve, float *t) {
    *t = clamp(*t, 0, (float)curve->segment_count);
    size_t segment = (size_t)min((int)*t, curve->segment_count - 1);
    *t -= (float)segment;
    return &curve->points[3 * segment];
}

// De Casteljau's construction: four points blend into three, those into two, and those into one.
PtVec3 pt_bezier_point(const PtBezier *curve, float t) {
    const vec3 *p = segment_at(curve, &t);
    vec3 a = mix(p[0], p[1], t);
    vec3 b = mix(p[1], p[2], t);
    vec3 c = mix(p[2], p[3], t);
    return mix(mix(a, b, t), mix(b, c, t), t);
}

// Where the curve stands still for an instant, it moves off along the first of its derivatives that
// is not zero. At the end of a segment we want the way that it came, which turns the second round.
PtVec3 pt_bezier_direction(const PtBezier *curve, float t) {
    const vec3 *p = segment_at(curve, &t);
    vec3 a = sub(p[1], p[0]);
    vec3 b = sub(p[2], p[1]);
    vec3 c = sub(p[3], p[2]);
    const vec3 derivatives[] = {mix(mix(a, b, t), mix(b, c, t), t),
                                scale(mix(sub(b, a), sub(c, b), t), t < 1 ? 1.0f : -1.0f),
                                sub(sub(c, b), sub(b, a))};
    float negligible = 1e-5f * (length(a) + length(b) + length(c));
    for (int i = 0; i < 3; i++) {
        if (length(derivatives[i]) > negligible) {
            return normalize(derivatives[i]);
        }
    }
    return vec3(1, 0, 0);
}

// Adds up short chords. The sum is a double, or its rounding would outgrow the chords' own error.
void pt_bezier_measure(PtBezier *curve) {
    double sum_m = 0;
    vec3 last = curve->points[0];
    for (int i = 0; i <= curve->segment_count * PT_BEZIER_STEPS; i++) {
        vec3 point = pt_bezier_point(curve, (float)i / PT_BEZIER_STEPS);
        sum_m += distance(last, point);
        curve->distances_m[i] = (float)sum_m;
        last = point;
    }
}

float pt_bezier_length(const PtBezier *curve) {
    int steps = curve->segment_count * PT_BEZIER_STEPS;
    return curve->distances_m[steps];
}

// Reads the table backwards: halves it down to one step, and takes the speed to be steady there.
float pt_bezier_t_at(const PtBezier *curve, float distance_m) {
    const float *table = curve->distances_m;
    int low = 0;
    int high = curve->segment_count * PT_BEZIER_STEPS;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (table[middle] <= distance_m) {
            low = middle;
        } else {
            high = middle;
        }
    }
    float step_m = table[high] - table[low];
    float share = step_m > 0 ? clamp((distance_m - table[low]) / step_m, 0, 1) : 0;
    return ((float)low + share) / PT_BEZIER_STEPS;
}
