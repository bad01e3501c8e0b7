#include "common/base/c_locale.h"
#include "common/maths/glsl.h"
#include "common/mesh/mesh_file.h"

// Where x and y go. z follows from them.
static const struct {
    const char *name;
    PtVec3 x, y;
} AXES[PT_UP_AXIS_COUNT] = {
    {"", {1, 0, 0}, {0, 1, 0}},   {"x", {0, 1, 0}, {-1, 0, 0}},  {"y", {1, 0, 0}, {0, 1, 0}},
    {"z", {1, 0, 0}, {0, 0, -1}}, {"-x", {0, -1, 0}, {1, 0, 0}}, {"-y", {1, 0, 0}, {0, -1, 0}},
    {"-z", {1, 0, 0}, {0, 0, 1}},
};

const char *pt_up_axis_name(PtUpAxis up) {
    return AXES[up].name;
}

PtUpAxis pt_up_axis_of(const char *text) {
    text += text[0] == '+' && text[1] != '-';
    for (PtUpAxis up = PT_UP_X; up < PT_UP_AXIS_COUNT; up++) {
        if (pt_equal_ignoring_case(text, AXES[up].name)) {
            return up;
        }
    }
    return PT_UP_AS_STATED;
}

PtMat4 pt_up_axis_rotation(PtUpAxis up) {
    vec3 x = AXES[up].x;
    vec3 y = AXES[up].y;
    return (PtMat4){vec4(x, 0), vec4(y, 0), vec4(cross(x, y), 0), vec4(0, 0, 0, 1)};
}
