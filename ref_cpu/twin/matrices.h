// GLSL's square matrices for C twins. A matrix is its columns: m[0] is m.x, and m[1] is m.y.
#ifndef PT_TWIN_MATRICES_H
#define PT_TWIN_MATRICES_H

#include "common/maths/glsl.h"

typedef PtMat2 mat2;
typedef PtMat3 mat3;

// clang-format off
PT_INLINE mat2 pt_mat2_of_diagonal(float s) { return (mat2){{s, 0}, {0, s}}; }
PT_INLINE mat2 pt_mat2_of_mat3(mat3 m) { return (mat2){xy(m.x), xy(m.y)}; }
PT_INLINE mat2 pt_mat2_of_mat4(mat4 m) { return (mat2){xy(m.x), xy(m.y)}; }
PT_INLINE mat3 pt_mat3_of_diagonal(float s) { return (mat3){{s, 0, 0}, {0, s, 0}, {0, 0, s}}; }
PT_INLINE mat3 pt_mat3_of_mat2(mat2 m) { return (mat3){vec3(m.x, 0), vec3(m.y, 0), {0, 0, 1}}; }
PT_INLINE mat3 pt_mat3_of_mat4(mat4 m) { return (mat3){xyz(m.x), xyz(m.y), xyz(m.z)}; }
PT_INLINE mat4 pt_mat4_of_diagonal(float s) {
    return (mat4){{s, 0, 0, 0}, {0, s, 0, 0}, {0, 0, s, 0}, {0, 0, 0, s}};
}
PT_INLINE mat4 pt_mat4_of_mat3(mat3 m) {
    return (mat4){vec4(m.x, 0), vec4(m.y, 0), vec4(m.z, 0), {0, 0, 0, 1}};
}

// From a diagonal, another matrix, the columns, or the numbers column by column.
#define PT_MAT2_OF_1(a) \
    _Generic((a), mat3: pt_mat2_of_mat3, mat4: pt_mat2_of_mat4, default: pt_mat2_of_diagonal)(a)
#define PT_MAT2_OF_2(x, y) ((mat2){x, y})
#define PT_MAT2_OF_4(a, b, c, d) ((mat2){vec2(a, b), vec2(c, d)})
#define PT_MAT3_OF_1(a) \
    _Generic((a), mat2: pt_mat3_of_mat2, mat4: pt_mat3_of_mat4, default: pt_mat3_of_diagonal)(a)
#define PT_MAT3_OF_3(x, y, z) ((mat3){x, y, z})
#define PT_MAT3_OF_9(a, b, c, d, e, f, g, h, i) \
    ((mat3){vec3(a, b, c), vec3(d, e, f), vec3(g, h, i)})
#define PT_MAT4_OF_1(a) _Generic((a), mat3: pt_mat4_of_mat3, default: pt_mat4_of_diagonal)(a)
#define PT_MAT4_OF_4(x, y, z, w) ((mat4){x, y, z, w})
#define PT_MAT4_OF_16(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p) \
    ((mat4){vec4(a, b, c, d), vec4(e, f, g, h), vec4(i, j, k, l), vec4(m, n, o, p)})
#define PT_17TH(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, chosen, ...) chosen
#define PT_CONSTRUCT_MATRIX(name, ...)                                                      \
    PT_17TH(__VA_ARGS__, name##16, name##15, name##14, name##13, name##12, name##11,        \
            name##10, name##9, name##8, name##7, name##6, name##5, name##4, name##3,        \
            name##2, name##1, unused)(__VA_ARGS__)
#define mat2(...) PT_CONSTRUCT_MATRIX(PT_MAT2_OF_, __VA_ARGS__)
#define mat3(...) PT_CONSTRUCT_MATRIX(PT_MAT3_OF_, __VA_ARGS__)
#define mat4(...) PT_CONSTRUCT_MATRIX(PT_MAT4_OF_, __VA_ARGS__)

// A matrix times a vector blends its columns, and a vector times a matrix is dotted with each.
PT_INLINE vec2 pt_mat2_times_vec2(mat2 m, vec2 v) { return add(scale(m.x, v.x), scale(m.y, v.y)); }
PT_INLINE vec3 pt_mat3_times_vec3(mat3 m, vec3 v) {
    return add(add(scale(m.x, v.x), scale(m.y, v.y)), scale(m.z, v.z));
}
PT_INLINE vec2 pt_vec2_times_mat2(vec2 v, mat2 m) { return vec2(dot(v, m.x), dot(v, m.y)); }
PT_INLINE vec3 pt_vec3_times_mat3(vec3 v, mat3 m) {
    return vec3(dot(v, m.x), dot(v, m.y), dot(v, m.z));
}
PT_INLINE vec4 pt_vec4_times_mat4(vec4 v, mat4 m) {
    return vec4(dot(v, m.x), dot(v, m.y), dot(v, m.z), dot(v, m.w));
}
PT_INLINE mat2 pt_mat2_times_mat2(mat2 a, mat2 b) {
    return (mat2){pt_mat2_times_vec2(a, b.x), pt_mat2_times_vec2(a, b.y)};
}
PT_INLINE mat3 pt_mat3_times_mat3(mat3 a, mat3 b) {
    return (mat3){pt_mat3_times_vec3(a, b.x), pt_mat3_times_vec3(a, b.y),
                  pt_mat3_times_vec3(a, b.z)};
}
PT_INLINE mat4 pt_mat4_times_mat4(mat4 a, mat4 b) {
    return (mat4){mul(a, b.x), mul(a, b.y), mul(a, b.z), mul(a, b.w)};
}

PT_INLINE mat2 pt_transpose2(mat2 m) { return (mat2){{m.x.x, m.y.x}, {m.x.y, m.y.y}}; }
PT_INLINE mat3 pt_transpose3(mat3 m) {
    return (mat3){{m.x.x, m.y.x, m.z.x}, {m.x.y, m.y.y, m.z.y}, {m.x.z, m.y.z, m.z.z}};
}
PT_INLINE mat4 pt_transpose4(mat4 m) {
    return (mat4){{m.x.x, m.y.x, m.z.x, m.w.x}, {m.x.y, m.y.y, m.z.y, m.w.y},
                  {m.x.z, m.y.z, m.z.z, m.w.z}, {m.x.w, m.y.w, m.z.w, m.w.w}};
}
// clang-format on

// The vector at right angles to three others, as cross() is to two. Its dot product with a fourth,
// d, is the determinant of the columns d, a, b and c.
PT_INLINE vec4 pt_cross4(vec4 a, vec4 b, vec4 c) {
    vec3 b_by_c = cross(xyz(b), xyz(c));
    vec3 sum = add(add(scale(b_by_c, a.w), scale(cross(xyz(c), xyz(a)), b.w)),
                   scale(cross(xyz(a), xyz(b)), c.w));
    return vec4(sum, -dot(xyz(a), b_by_c));
}

// clang-format off
PT_INLINE float pt_determinant2(mat2 m) { return m.x.x * m.y.y - m.y.x * m.x.y; }
PT_INLINE float pt_determinant3(mat3 m) { return dot(m.x, cross(m.y, m.z)); }
PT_INLINE float pt_determinant4(mat4 m) { return dot(m.x, pt_cross4(m.y, m.z, m.w)); }

// Each row of the inverse is at right angles to all the columns but one.
PT_INLINE mat2 pt_inverse2(mat2 m) {
    float s = 1 / pt_determinant2(m);
    return (mat2){{s * m.y.y, -s * m.x.y}, {-s * m.y.x, s * m.x.x}};
}
PT_INLINE mat3 pt_inverse3(mat3 m) {
    float s = 1 / pt_determinant3(m);
    return pt_transpose3(
        (mat3){scale(cross(m.y, m.z), s), scale(cross(m.z, m.x), s), scale(cross(m.x, m.y), s)});
}
PT_INLINE mat4 pt_inverse4(mat4 m) {
    float s = 1 / pt_determinant4(m);
    return pt_transpose4(
        (mat4){scale(pt_cross4(m.y, m.z, m.w), s), scale(pt_cross4(m.x, m.z, m.w), -s),
               scale(pt_cross4(m.x, m.y, m.w), s), scale(pt_cross4(m.x, m.y, m.z), -s)});
}

#define PT_BY_MATRIX(m, name) _Generic((m), mat2: name##2, mat3: name##3, mat4: name##4)(m)
#define transpose(m) PT_BY_MATRIX(m, pt_transpose)
#define determinant(m) PT_BY_MATRIX(m, pt_determinant)
#define inverse(m) PT_BY_MATRIX(m, pt_inverse)

// mul() now goes by both its arguments: the tens are the first's size, and 1 marks a matrix.
#undef mul
#define PT_FACTOR(a, b)                                                                     \
    (_Generic((a), vec2: 20, vec3: 30, vec4: 40, mat2: 120, mat3: 130, mat4: 140) +         \
     _Generic((b), mat2: 1, mat3: 1, mat4: 1, default: 0))
#define mul(a, b)                                                                           \
    _Generic((PT_CASE(PT_FACTOR(a, b)))0,                                                   \
        PT_CASE(20): pt_mul2, PT_CASE(21): pt_vec2_times_mat2,                              \
        PT_CASE(30): pt_mul3, PT_CASE(31): pt_vec3_times_mat3,                              \
        PT_CASE(40): pt_mul4, PT_CASE(41): pt_vec4_times_mat4,                              \
        PT_CASE(120): pt_mat2_times_vec2, PT_CASE(121): pt_mat2_times_mat2,                 \
        PT_CASE(130): pt_mat3_times_vec3, PT_CASE(131): pt_mat3_times_mat3,                 \
        PT_CASE(140): pt_mat4_times_vec4, PT_CASE(141): pt_mat4_times_mat4)(a, b)
// clang-format on

#endif
