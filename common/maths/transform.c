// cglm does the work. It is kept to this file because its vec3 and mat4 are arrays, where ours
// are structs, and because the alignment of its matrices depends on compiler flags.
#include "common/maths/transform.h"

#include <cglm/struct.h>
#include <string.h>

static vec3s to_vec3s(PtVec3 v) {
    return (vec3s){{v.x, v.y, v.z}};
}

static PtVec3 from_vec3s(vec3s v) {
    return (PtVec3){v.x, v.y, v.z};
}

static mat4s to_mat4s(PtMat4 matrix) {
    mat4s result;
    memcpy(&result, &matrix, sizeof matrix);
    return result;
}

static PtMat4 from_mat4s(mat4s matrix) {
    PtMat4 result;
    memcpy(&result, &matrix, sizeof result);
    return result;
}

PtMat4 pt_identity(void) {
    return from_mat4s(glms_mat4_identity());
}

PtMat4 pt_translation(PtVec3 offset) {
    return from_mat4s(glms_translate_make(to_vec3s(offset)));
}

PtMat4 pt_rotation(PtVec3 axis, float angle_rad) {
    return from_mat4s(glms_rotate_make(angle_rad, to_vec3s(axis)));
}

PtMat4 pt_scaling(PtVec3 factors) {
    return from_mat4s(glms_scale_make(to_vec3s(factors)));
}

static versors to_versors(PtVec4 q) {
    return glms_quat_normalize(glms_quat_init(q.x, q.y, q.z, q.w));
}

PtMat4 pt_quaternion_rotation(PtVec4 quaternion) {
    return from_mat4s(glms_quat_mat4(to_versors(quaternion)));
}

PtVec4 pt_slerp(PtVec4 from, PtVec4 to, float share) {
    // q and -q are the same rotation. Of the two, the nearer to `from` gives the shorter way.
    if (glms_quat_dot(to_versors(from), to_versors(to)) < 0) {
        to = (PtVec4){-to.x, -to.y, -to.z, -to.w};
    }
    versors q = glms_quat_slerp(to_versors(from), to_versors(to), share);
    return (PtVec4){q.x, q.y, q.z, q.w};
}

PtMat4 pt_compose(PtMat4 outer, PtMat4 inner) {
    return from_mat4s(glms_mat4_mul(to_mat4s(outer), to_mat4s(inner)));
}

PtMat4 pt_inverse(PtMat4 matrix) {
    return from_mat4s(glms_mat4_inv(to_mat4s(matrix)));
}

PtMat4 pt_look_at(PtVec3 eye, PtVec3 target, PtVec3 up) {
    return from_mat4s(glms_lookat(to_vec3s(eye), to_vec3s(target), to_vec3s(up)));
}

PtMat4 pt_aiming(PtVec3 position, PtVec3 target) {
    vec3s away = glms_vec3_sub(to_vec3s(position), to_vec3s(target));
    vec3s back = glms_vec3_norm(away) > 1e-6f ? glms_vec3_normalize(away) : (vec3s){{0, 0, 1}};
    vec3s level = glms_vec3_cross((vec3s){{0, 1, 0}}, back);
    vec3s right = glms_vec3_norm(level) > 1e-6f ? glms_vec3_normalize(level) : (vec3s){{1, 0, 0}};
    return from_mat4s(
        (mat4s){.col = {glms_vec4(right, 0), glms_vec4(glms_vec3_cross(back, right), 0),
                        glms_vec4(back, 0), glms_vec4(to_vec3s(position), 1)}});
}

PtMat4 pt_perspective(float vertical_fov_rad, float aspect, float near_m, float far_m) {
    return from_mat4s(glms_perspective(vertical_fov_rad, aspect, near_m, far_m));
}

PtMat4 pt_orthographic(float half_width_m, float half_height_m, float near_m, float far_m) {
    return from_mat4s(
        glms_ortho(-half_width_m, half_width_m, -half_height_m, half_height_m, near_m, far_m));
}

PtVec3 pt_transform_point(PtMat4 matrix, PtVec3 point) {
    return from_vec3s(glms_mat4_mulv3(to_mat4s(matrix), to_vec3s(point), 1));
}

PtVec3 pt_transform_direction(PtMat4 matrix, PtVec3 direction) {
    return from_vec3s(glms_mat4_mulv3(to_mat4s(matrix), to_vec3s(direction), 0));
}

float pt_scale_of(PtMat4 matrix) {
    return glms_vec3_norm(glms_vec3(to_mat4s(matrix).col[0]));
}

PtVec3 pt_perpendicular(PtVec3 direction) {
    vec3s other = fabsf(direction.y) < 0.9f ? (vec3s){{0, 1, 0}} : (vec3s){{1, 0, 0}};
    return from_vec3s(glms_vec3_normalize(glms_vec3_cross(other, to_vec3s(direction))));
}
