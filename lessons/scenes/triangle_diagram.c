#include "lessons/scenes/triangle_diagram.h"

#include "common/base/c_locale.h"
#include "common/mesh/triangle.h"
#include "lessons/engine/overlay/stroke.h"

static const vec4 WHITE = {1, 1, 1, 1};

static vec2 corner_pixel(PtRect panel, const PtPaintedCorner corners[3], int index) {
    return pt_diagram_pixel(panel, xy(corners[index % 3].position));
}

// Twice the area, and negative if a, b, c run clockwise.
static float signed_area(vec2 a, vec2 b, vec2 c) {
    return pt_cross2(sub(b, a), sub(c, a));
}

// Over a pixel, so that a line is solid along its middle. That covers the pinholes that a driver
// without subpixel snapping can leave in a shared edge.
static float line_width(const PtRun *run) {
    return max((float)pt_run_scaled(run, 130) / 100, 1.1f);
}

void pt_diagram_edges(const PtRun *run, PtFrame *frame, PtRect panel,
                      const PtPaintedCorner corners[3]) {
    for (int i = 0; i < 3; i++) {
        pt_stroke(frame, corner_pixel(panel, corners, i), corner_pixel(panel, corners, i + 1),
                  line_width(run), WHITE);
    }
}

void pt_diagram_winding(const PtRun *run, PtFrame *frame, PtRect panel,
                        const PtPaintedCorner corners[3]) {
    enum { PIECES = 10 };
    vec2 a = corner_pixel(panel, corners, 0);
    vec2 b = corner_pixel(panel, corners, 1);
    vec2 c = corner_pixel(panel, corners, 2);
    vec2 centre = scale(add(add(a, b), c), 1.0f / 3);
    float radius = (float)pt_run_scaled(run, 11);
    vec2 size = vec2(signed_area(a, b, c) < 0 ? -radius : radius, radius);

    // Three quarters of a circle, from the top round to the side, where it is heading up.
    vec2 pen = add(centre, vec2(0, radius));
    for (int i = 1; i <= PIECES; i++) {
        float angle = 1.5f * PT_PI * (float)i / PIECES;
        vec2 next = add(centre, mul(size, vec2(-sinf(angle), cosf(angle))));
        pt_stroke(frame, pen, next, line_width(run), WHITE);
        pen = next;
    }
    pt_stroke(frame, pen, add(pen, mul(size, vec2(0.25f, -0.5f))), line_width(run), WHITE);
    pt_stroke(frame, pen, add(pen, mul(size, vec2(-0.5f, -0.3f))), line_width(run), WHITE);
}

void pt_diagram_weights(const PtRun *run, PtFrame *frame, PtRect panel,
                        const PtPaintedCorner corners[3], PtVec2 point) {
    vec2 probe = pt_diagram_pixel(panel, point);
    for (int i = 0; i < 3; i++) {
        vec2 corner = corner_pixel(panel, corners, i);
        vec2 next = corner_pixel(panel, corners, i + 1);
        vec2 last = corner_pixel(panel, corners, i + 2);
        float whole = signed_area(corner, next, last);
        if (fabsf(whole) < 1) {
            return;
        }
        char weight[16];
        pt_snprintf(weight, sizeof weight, "%.2f", signed_area(probe, next, last) / whole);
        vec2 outwards = normalize(sub(corner, mix(next, last, 0.5f)));
        vec2 label = add(corner, scale(outwards, (float)pt_run_scaled(run, 25)));
        pt_overlay_label(run->overlay, (int)label.x, (int)label.y - pt_run_scaled(run, 8), weight);
        pt_stroke(frame, probe, corner, line_width(run), vec4(1, 1, 1, 0.5f));
        pt_stroke(frame, corner, corner, 9 * line_width(run), WHITE);
        vec3 paint = corners[i].paint;
        pt_stroke(frame, corner, corner, 7 * line_width(run),
                  vec4(sqrtf(paint.x), sqrtf(paint.y), sqrtf(paint.z), 1));
    }
    pt_stroke(frame, probe, probe, 5 * line_width(run), WHITE);
}
