#include "lessons/engine/overlay/handles.h"

#include "common/maths/glsl.h"
#include "lessons/engine/overlay/stroke.h"
#include <pixeltwin/core/base.h>

static const float REACH_RAD = 0.03f;
static const float NEAREST_M = 0.1f; // to the camera, for a handle to be drawn

// The point on the curve that an arm belongs to.
static int anchor_of(int index) {
    return (index + 1) / 3 * 3;
}

int pt_handle_under(const PtBezier *curve, const PtCamera *camera, PtVec2 pointer) {
    PtRay ray = pt_camera_ray(camera, pointer);
    int nearest = -1;
    float nearest_rad = REACH_RAD;
    for (int i = 0; i <= 3 * curve->segment_count; i++) {
        float apart_rad = distance(normalize(sub(curve->points[i], ray.origin)), ray.direction);
        if (apart_rad < nearest_rad) {
            nearest = i;
            nearest_rad = apart_rad;
        }
    }
    return nearest;
}

static void put(PtBezier *curve, int index, vec3 point, PtBounds limits) {
    curve->points[index] = min(max(point, limits.low), limits.high);
}

void pt_handle_move(PtBezier *curve, int index, PtVec3 to, PtBounds limits) {
    const vec3 *points = curve->points;
    vec3 from = points[index];
    put(curve, index, to, limits);
    vec3 shift = sub(points[index], from);
    int anchor = anchor_of(index);
    for (int arm = anchor - 1; arm <= anchor + 1; arm += 2) {
        if (arm != index && arm > 0 && arm < 3 * curve->segment_count) {
            put(curve, arm,
                index == anchor ? add(points[arm], shift) : mix(points[index], points[anchor], 2),
                limits);
        }
    }
    pt_bezier_measure(curve);
}

void pt_handle_drag(PtBezier *curve, int index, const PtCamera *camera, PtVec2 pointer,
                    PtBounds limits) {
    PtRay ray = pt_camera_ray(camera, pointer);
    float along_m = pt_transform_point(camera->view, curve->points[index]).z /
                    pt_transform_direction(camera->view, ray.direction).z;
    pt_handle_move(curve, index, add(ray.origin, scale(ray.direction, along_m)), limits);
}

static bool find_pixel(const PtCamera *camera, const PtPass *pass, vec3 point, vec2 *pixel) {
    vec4 clip = mul(camera->projection, mul(camera->view, vec4(point, 1)));
    vec2 share = add(scale(xy(clip), 0.5f / max(clip.w, NEAREST_M)), vec2(0.5f));
    *pixel = mul(share, vec2((float)pass->width, (float)pass->height));
    return clip.w > NEAREST_M;
}

void pt_handles_draw(const PtBezier *curve, PtFrame *frame, const PtCamera *camera, int held) {
    const vec4 white = {1, 1, 1, 1};
    const vec4 orange = {1, 0.6f, 0.15f, 1};
    const vec4 green = {0.3f, 1, 0.4f, 1};
    const PtPass *pass = pt_frame_pass(frame, pt_frame_pass_count(frame) - 1);
    float thin = 0.0015f / camera->pixel_rad;
    vec2 at;
    vec2 anchor;
    for (int i = 0; i <= 3 * curve->segment_count; i++) {
        if (i != anchor_of(i) && find_pixel(camera, pass, curve->points[i], &at) &&
            find_pixel(camera, pass, curve->points[anchor_of(i)], &anchor)) {
            pt_stroke(frame, anchor, at, thin, vec4(1, 1, 1, 0.6f));
        }
    }
    for (int i = 0; i <= 3 * curve->segment_count; i++) {
        bool is_arm = i != anchor_of(i);
        if (find_pixel(camera, pass, curve->points[i], &at)) {
            vec4 ink = is_arm ? white : orange;
            pt_stroke(frame, at, at, thin * (is_arm ? 5.0f : 8.0f), i == held ? green : ink);
        }
    }
}
