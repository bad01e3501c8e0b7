#include "common/maths/quaternion.h"

#include "common/maths/glsl.h"

static vec4 rotate(vec4 unit, vec3 v) {
    vec3 twice = scale(cross(xyz(unit), v), 2);
    return vec4(add(add(v, scale(twice, unit.w)), cross(xyz(unit), twice)), 0);
}

PtMat4 pt_quaternion_rotation(PtVec4 quaternion) {
    vec4 unit = normalize(quaternion);
    return (mat4){rotate(unit, vec3(1, 0, 0)), rotate(unit, vec3(0, 1, 0)),
                  rotate(unit, vec3(0, 0, 1)), vec4(0, 0, 0, 1)};
}

PtVec4 pt_slerp(PtVec4 from, PtVec4 to, float share) {
    // q and -q are the same rotation. Of the two, the nearer to `from` gives the shorter way.
    vec4 start = normalize(from);
    vec4 end = scale(normalize(to), dot(from, to) < 0 ? -1.0f : 1.0f);
    float angle = acosf(min(dot(start, end), 1));
    if (angle < 1e-3f) {
        return mix(start, end, share); // so short an arc is straight
    }
    return scale(add(scale(start, sinf((1 - share) * angle)), scale(end, sinf(share * angle))),
                 1 / sinf(angle));
}
