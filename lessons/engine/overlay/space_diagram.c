#include "lessons/engine/overlay/space_diagram.h"

#include "common/maths/glsl.h"
#include "lessons/engine/overlay/stroke.h"

void pt_space_line(const PtSpaceDiagram *diagram, PtVec3 from, PtVec3 to, PtVec4 color) {
    vec2 a = xy(pt_transform_point(diagram->to_panel, from));
    vec2 b = xy(pt_transform_point(diagram->to_panel, to));
    static const vec2 SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int i = 0; i < 4; i++) {
        float a_beyond = dot(a, SIDES[i]) - 1, b_beyond = dot(b, SIDES[i]) - 1;
        if (a_beyond > 0 && b_beyond > 0) {
            return;
        }
        if (a_beyond > 0 || b_beyond > 0) {
            *(a_beyond > 0 ? &a : &b) = mix(a, b, a_beyond / (a_beyond - b_beyond));
        }
    }
    pt_stroke(diagram->frame, pt_diagram_pixel(diagram->panel, a),
              pt_diagram_pixel(diagram->panel, b), diagram->line_width, color);
}

void pt_space_axes(const PtSpaceDiagram *diagram, float length) {
    pt_space_line(diagram, vec3(0), vec3(length, 0, 0), vec4(1, 0.3f, 0.3f, 1));
    pt_space_line(diagram, vec3(0), vec3(0, length, 0), vec4(0.3f, 0.9f, 0.3f, 1));
    pt_space_line(diagram, vec3(0), vec3(0, 0, length), vec4(0.35f, 0.6f, 1, 1));
}

// Bits 0, 1 and 2 of `number` choose the side in x, y and z.
static vec3 corner_of(PtMat4 transform, int number) {
    vec4 corner = vec4(number & 1 ? 1 : -1, number & 2 ? 1 : -1, number & 4 ? 1 : -1, 1);
    vec4 moved = pt_mat4_times_vec4(transform, corner);
    return scale(xyz(moved), 1 / moved.w);
}

void pt_space_cube(const PtSpaceDiagram *diagram, PtMat4 transform, PtVec4 color) {
    for (int corner = 0; corner < 8; corner++) {
        for (int bit = 1; bit < 8; bit *= 2) {
            if (!(corner & bit)) {
                pt_space_line(diagram, corner_of(transform, corner),
                              corner_of(transform, corner | bit), color);
            }
        }
    }
}
