// cglm builds the matrices. It is kept to this file because its vec3 and mat4 are arrays, where
// ours are structs, and because the alignment of its matrices depends on compiler flags.
//
// Products and inverses are written out here. cglm's use each processor's vector instructions, with
// fused multiply-adds on some, so their last bits would depend on the machine.
#include <pixeltwin/core/base.h>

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

PtMat4 pt_compose(PtMat4 outer, PtMat4 inner) {
    mat4s a = to_mat4s(outer);
    mat4s b = to_mat4s(inner);
    mat4s product;
    for (int column = 0; column < 4; column++) {
        const float *by = b.raw[column];
        for (int row = 0; row < 4; row++) {
            product.raw[column][row] = a.raw[0][row] * by[0] + a.raw[1][row] * by[1] +
                                       a.raw[2][row] * by[2] + a.raw[3][row] * by[3];
        }
    }
    return from_mat4s(product);
}

// The determinant of what is left without one column and one row.
static float minor_without(const mat4s *matrix, int column, int row) {
    static const int OTHERS[4][3] = {{1, 2, 3}, {0, 2, 3}, {0, 1, 3}, {0, 1, 2}};
    const float *a = matrix->raw[OTHERS[column][0]];
    const float *b = matrix->raw[OTHERS[column][1]];
    const float *c = matrix->raw[OTHERS[column][2]];
    int i = OTHERS[row][0];
    int j = OTHERS[row][1];
    int k = OTHERS[row][2];
    return a[i] * (b[j] * c[k] - c[j] * b[k]) - a[j] * (b[i] * c[k] - c[i] * b[k]) +
           a[k] * (b[i] * c[j] - c[i] * b[j]);
}

// The adjugate, which is the transposed matrix of cofactors, divided by the determinant.
PtMat4 pt_inverse(PtMat4 matrix) {
    mat4s m = to_mat4s(matrix);
    mat4s adjugate;
    float terms[4];
    for (int column = 0; column < 4; column++) {
        for (int row = 0; row < 4; row++) {
            float minor = minor_without(&m, row, column);
            adjugate.raw[column][row] = (column + row) % 2 ? -minor : minor;
        }
        terms[column] = adjugate.raw[column][0] * m.raw[0][column];
    }
    float determinant = (terms[0] + terms[3]) + (terms[1] + terms[2]);
    return from_mat4s(glms_mat4_scale(adjugate, 1 / determinant));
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

static PtVec3 transform(PtMat4 m, PtVec3 v, float w) {
    return (PtVec3){m.w.x * w + m.z.x * v.z + m.y.x * v.y + m.x.x * v.x,
                    m.w.y * w + m.z.y * v.z + m.y.y * v.y + m.x.y * v.x,
                    m.w.z * w + m.z.z * v.z + m.y.z * v.y + m.x.z * v.x};
}

PtVec3 pt_transform_point(PtMat4 matrix, PtVec3 point) {
    return transform(matrix, point, 1);
}

PtVec3 pt_transform_direction(PtMat4 matrix, PtVec3 direction) {
    return transform(matrix, direction, 0);
}

float pt_scale_of(PtMat4 matrix) {
    return glms_vec3_norm(glms_vec3(to_mat4s(matrix).col[0]));
}

PtVec3 pt_perpendicular(PtVec3 direction) {
    vec3s other = fabsf(direction.y) < 0.9f ? (vec3s){{0, 1, 0}} : (vec3s){{1, 0, 0}};
    return from_vec3s(glms_vec3_normalize(glms_vec3_cross(other, to_vec3s(direction))));
}
