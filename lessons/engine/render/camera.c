#include "lessons/engine/render/camera.h"

#include "common/maths/glsl.h"
#include <pixeltwin/core/base.h>

static const float NEAR_M = 0.2f, FAR_M = 300;

PtCamera pt_orbit_camera(PtOrbit orbit, int width, int height) {
    float yaw = radians(orbit.yaw_deg);
    float pitch = radians(orbit.pitch_deg);
    vec3 back = vec3(sinf(yaw) * cosf(pitch), sinf(pitch), cosf(yaw) * cosf(pitch));
    vec3 eye = add(orbit.target, scale(back, orbit.distance_m));

    // Scenes are framed for a wide picture, so a narrow one keeps the sides and adds to the height.
    float aspect = (float)width / (float)height;
    float half_height = tanf(radians(15)) * clamp(1.6f / aspect, 1, 4);
    return (PtCamera){.view = pt_look_at(eye, orbit.target, vec3(0, 1, 0)),
                      .projection = pt_perspective(2 * atanf(half_height), aspect, NEAR_M, FAR_M),
                      .eye = eye,
                      .pixel_rad = 2 * half_height / (float)height};
}

PtCamera pt_posed_camera(PtMat4 pose, float vertical_fov_deg, int width, int height) {
    float fov = radians(vertical_fov_deg);
    return (PtCamera){.view = pt_inverse(pose),
                      .projection =
                          pt_perspective(fov, (float)width / (float)height, NEAR_M, FAR_M),
                      .eye = xyz(pose.w),
                      .pixel_rad = 2 * tanf(fov / 2) / (float)height};
}

PtVec3 pt_orbit_way(PtOrbit orbit, PtVec2 walk) {
    vec2 back = vec2(sinf(radians(orbit.yaw_deg)), cosf(radians(orbit.yaw_deg)));
    return vec3(walk.x * back.y - walk.y * back.x, 0, -walk.x * back.x - walk.y * back.y);
}

PtMat4 pt_camera_screen_to_direction(const PtCamera *camera) {
    vec3 to_view = vec3(1 / camera->projection.x.x, 1 / camera->projection.y.y, -1);
    return pt_compose(pt_inverse(camera->view), pt_scaling(to_view));
}

PtRay pt_camera_ray(const PtCamera *camera, PtVec2 screen) {
    vec3 direction = pt_transform_direction(pt_camera_screen_to_direction(camera), vec3(screen, 1));
    return (PtRay){camera->eye, normalize(direction)};
}

// In clip space a point is inside while -w <= x <= w, and likewise for y and z. Each of those six
// limits is a plane in the ball's own space, whose equation is a sum of two rows of the matrix.
bool pt_ball_is_seen(PtMat4 to_clip, PtVec3 centre, float radius_m) {
    PtMat4 m = to_clip;
    vec4 w = vec4(m.x.w, m.y.w, m.z.w, m.w.w);
    const vec4 rows[] = {
        {m.x.x, m.y.x, m.z.x, m.w.x}, {m.x.y, m.y.y, m.z.y, m.w.y}, {m.x.z, m.y.z, m.z.z, m.w.z}};
    for (int i = 0; i < 6; i++) {
        vec4 plane = add(w, scale(rows[i / 2], i % 2 ? -1.0f : 1.0f));
        if (dot(plane, vec4(centre, 1)) < -radius_m * length(xyz(plane))) {
            return false;
        }
    }
    return true;
}
