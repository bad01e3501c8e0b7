#include "lessons/engine/animation/spacing.h"

#include "common/maths/glsl.h"
#include <pixeltwin/core/base.h>

static float t_at(const PtBezier *curve, const PtSpacing *spacing, float distance_m) {
    return spacing->by_t ? distance_m / pt_bezier_length(curve) * (float)curve->segment_count
                         : pt_bezier_t_at(curve, distance_m);
}

// What hangs from a sloping curve still hangs straight down, so only the heading is taken from it.
static PtMat4 pose_at(const PtBezier *curve, float t, bool faces_along) {
    vec3 point = pt_bezier_point(curve, t);
    vec3 ahead = faces_along ? pt_bezier_direction(curve, t) : vec3(0, 0, -1);
    return pt_aiming(point, add(point, vec3(ahead.x, 0, ahead.z)));
}

int pt_space_along(const PtBezier *curve, const PtSpacing *spacing, PtSpacedThing *places,
                   int most) {
    float start_m = 0;
    for (int i = 0; i < most; i++) {
        int kind = i % spacing->kind_count;
        float length_m = spacing->lengths_m[kind];
        if (start_m + length_m > pt_bezier_length(curve)) {
            return i;
        }
        float middle_t = t_at(curve, spacing, start_m + length_m / 2);
        places[i] = (PtSpacedThing){.kind = kind,
                                    .start_t = t_at(curve, spacing, start_m),
                                    .pose = pose_at(curve, middle_t, spacing->faces_along)};
        start_m += length_m + spacing->offset_m;
    }
    return most;
}
