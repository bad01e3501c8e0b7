// GLSL's vocabulary in C, for shader twins and game code alike.
//
// C has no operator overloading, so these stand in:
//
//     a + b    add(a, b)        v * 2.0    scale(v, 2.0f)       v.xyz    xyz(v)
//     a - b    sub(a, b)        m * v      mul(m, v)            v.xy     xy(v)
//     a * b    mul(a, b)        a / b      divide(a, b)         v.r      v.x
//
// Everything is arithmetic and ?: on plain structs, which a compiler can vectorize across the
// fragments of a batch. cglm's four-component functions use intrinsics, which it cannot.
#ifndef PT_MATHS_GLSL_H
#define PT_MATHS_GLSL_H

#include "common/base/compiler.h"
#include <pixeltwin/core/base.h>

#include <math.h>
#include <stdbool.h>

typedef PtVec2 vec2;
typedef PtVec3 vec3;
typedef PtVec4 vec4;
typedef PtMat4 mat4;

#define PT_PI 3.14159265358979f

// clang-format off
PT_INLINE vec2 pt_vec2_of_1(float s) { return (vec2){s, s}; }
PT_INLINE vec2 pt_vec2_of_2(float x, float y) { return (vec2){x, y}; }
PT_INLINE vec3 pt_vec3_of_1(float s) { return (vec3){s, s, s}; }
PT_INLINE vec3 pt_vec3_of_2(vec2 v, float z) { return (vec3){v.x, v.y, z}; }
PT_INLINE vec3 pt_vec3_of_3(float x, float y, float z) { return (vec3){x, y, z}; }
PT_INLINE vec4 pt_vec4_of_1(float s) { return (vec4){s, s, s, s}; }
PT_INLINE vec4 pt_vec4_of_2(vec3 v, float w) { return (vec4){v.x, v.y, v.z, w}; }
PT_INLINE vec4 pt_vec4_of_3(vec2 v, float z, float w) { return (vec4){v.x, v.y, z, w}; }
PT_INLINE vec4 pt_vec4_of_4(float x, float y, float z, float w) { return (vec4){x, y, z, w}; }

// Constructors, chosen by the number of arguments: vec3(0.5f), vec3(x, y, z), vec4(position, 1).
#define PT_FIFTH(a, b, c, d, fifth, ...) fifth
#define PT_CONSTRUCT(name, ...) \
    PT_FIFTH(__VA_ARGS__, name##4, name##3, name##2, name##1, unused)(__VA_ARGS__)
#define vec2(...) PT_CONSTRUCT(pt_vec2_of_, __VA_ARGS__)
#define vec3(...) PT_CONSTRUCT(pt_vec3_of_, __VA_ARGS__)
#define vec4(...) PT_CONSTRUCT(pt_vec4_of_, __VA_ARGS__)

PT_INLINE vec3 xyz(vec4 v) { return vec3(v.x, v.y, v.z); }
PT_INLINE vec2 xz(vec3 v) { return vec2(v.x, v.z); }
PT_INLINE vec2 yz(vec3 v) { return vec2(v.y, v.z); }
PT_INLINE vec2 zw(vec4 v) { return vec2(v.z, v.w); }
PT_INLINE vec2 pt_xy3(vec3 v) { return vec2(v.x, v.y); }
PT_INLINE vec2 pt_xy4(vec4 v) { return vec2(v.x, v.y); }
#define xy(v) _Generic((v), vec3: pt_xy3, vec4: pt_xy4)(v)

// From name1() on floats, these define name2(), name3() and name4(), component by component.
#define PT_FOR_VECTORS(name)                                                                     \
    PT_INLINE vec2 name##2(vec2 a) { return vec2(name##1(a.x), name##1(a.y)); }                  \
    PT_INLINE vec3 name##3(vec3 a) { return vec3(name##2(pt_xy3(a)), name##1(a.z)); }            \
    PT_INLINE vec4 name##4(vec4 a) { return vec4(name##3(xyz(a)), name##1(a.w)); }
#define PT_FOR_VECTOR_PAIRS(name)                                                                \
    PT_INLINE vec2 name##2(vec2 a, vec2 b) { return vec2(name##1(a.x, b.x), name##1(a.y, b.y)); }\
    PT_INLINE vec3 name##3(vec3 a, vec3 b) {                                                     \
        return vec3(name##2(pt_xy3(a), pt_xy3(b)), name##1(a.z, b.z));                           \
    }                                                                                            \
    PT_INLINE vec4 name##4(vec4 a, vec4 b) {                                                     \
        return vec4(name##3(xyz(a), xyz(b)), name##1(a.w, b.w));                                 \
    }
#define PT_VECTOR_CASES(name) vec2: name##2, vec3: name##3, vec4: name##4

// Picks name1() for any scalar, or name2(), name3() or name4().
#define PT_BY_TYPE(value, name) _Generic((value), default: name##1, PT_VECTOR_CASES(name))

// Where GLSL goes by several arguments, each gets a number whose bits include those of every type
// that converts to it. Or-ed together, they give the type of the result: max(0, x) is a float's.
// A later argument that is a vector adds 64, and if none is, name2s(), name3s() or name4s() spreads
// those scalars over the components. _Generic can test only a type, so the number is made into one.
#define PT_SCALAR_KINDS \
    bool: 1, char: 1, signed char: 1, unsigned char: 1, short: 1, unsigned short: 1, int: 1, \
    unsigned: 3, float: 7, double: 7
#define PT_KIND(a) _Generic((a), PT_SCALAR_KINDS, vec2: 15, vec3: 31, vec4: 63)
#define PT_LATER(a) _Generic((a), PT_SCALAR_KINDS, vec2: 64, vec3: 64, vec4: 64)
#define PT_CASE(number) char (*)[number]
#define PT_BY_KIND(kind, for_int, for_uint, name)                                                \
    _Generic((PT_CASE(kind))0, PT_CASE(1): for_int, PT_CASE(3): for_uint, PT_CASE(7): name##1,   \
             PT_CASE(15): name##2s, PT_CASE(31): name##3s, PT_CASE(63): name##4s,                \
             PT_CASE(79): name##2, PT_CASE(95): name##3, PT_CASE(127): name##4)
#define PT_BY_FLOAT_KIND(kind, name) PT_BY_KIND(kind, name##1, name##1, name)
#define PT_WITH_SCALAR_SECOND(name)                                                              \
    PT_INLINE vec2 name##2s(vec2 a, float b) { return name##2(a, vec2(b)); }                     \
    PT_INLINE vec3 name##3s(vec3 a, float b) { return name##3(a, vec3(b)); }                     \
    PT_INLINE vec4 name##4s(vec4 a, float b) { return name##4(a, vec4(b)); }

PT_INLINE float pt_add1(float a, float b) { return a + b; }
PT_INLINE float pt_sub1(float a, float b) { return a - b; }
PT_INLINE float pt_mul1(float a, float b) { return a * b; }
PT_INLINE float pt_divide1(float a, float b) { return a / b; }
// These two return b when either is NaN, so clamp() turns NaN into its lower limit.
PT_INLINE float pt_min1(float a, float b) { return a < b ? a : b; }
PT_INLINE float pt_max1(float a, float b) { return a > b ? a : b; }
PT_INLINE int pt_min_int(int a, int b) { return a < b ? a : b; }
PT_INLINE int pt_max_int(int a, int b) { return a > b ? a : b; }
PT_INLINE int pt_clamp_int(int x, int low, int high) {
    return pt_min_int(pt_max_int(x, low), high);
}
PT_INLINE unsigned pt_min_uint(unsigned a, unsigned b) { return a < b ? a : b; }
PT_INLINE unsigned pt_max_uint(unsigned a, unsigned b) { return a > b ? a : b; }
PT_INLINE unsigned pt_clamp_uint(unsigned x, unsigned low, unsigned high) {
    return pt_min_uint(pt_max_uint(x, low), high);
}
PT_INLINE float pt_radians1(float degrees) { return degrees * (PT_PI / 180); }
PT_INLINE float pt_fract1(float x) { return x - floorf(x); }
PT_FOR_VECTOR_PAIRS(pt_add)
PT_FOR_VECTOR_PAIRS(pt_sub)
PT_FOR_VECTOR_PAIRS(pt_mul)
PT_FOR_VECTOR_PAIRS(pt_divide)
PT_FOR_VECTOR_PAIRS(pt_min)
PT_FOR_VECTOR_PAIRS(pt_max)
PT_WITH_SCALAR_SECOND(pt_min)
PT_WITH_SCALAR_SECOND(pt_max)
PT_FOR_VECTORS(pt_radians)
PT_FOR_VECTORS(pt_fract)

PT_INLINE float pt_dot1(float a, float b) { return a * b; }
PT_INLINE float pt_dot2(vec2 a, vec2 b) { return a.x * b.x + a.y * b.y; }
PT_INLINE float pt_dot3(vec3 a, vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
PT_INLINE float pt_dot4(vec4 a, vec4 b) { return pt_dot3(xyz(a), xyz(b)) + a.w * b.w; }

#define PT_VECTOR_FUNCTIONS(n)                                                                   \
    PT_INLINE vec##n pt_scale##n(vec##n v, float s) { return pt_mul##n(v, pt_vec##n##_of_1(s)); }\
    PT_INLINE float pt_length##n(vec##n v) { return sqrtf(pt_dot##n(v, v)); }                    \
    PT_INLINE vec##n pt_normalize##n(vec##n v) { return pt_scale##n(v, 1 / pt_length##n(v)); }   \
    PT_INLINE vec##n pt_mix##n(vec##n a, vec##n b, vec##n t) {                                   \
        return pt_add##n(a, pt_mul##n(pt_sub##n(b, a), t));                                      \
    }                                                                                            \
    PT_INLINE vec##n pt_mix##n##s(vec##n a, vec##n b, float t) {                                 \
        return pt_mix##n(a, b, pt_vec##n##_of_1(t));                                             \
    }                                                                                            \
    PT_INLINE vec##n pt_clamp##n(vec##n v, vec##n low, vec##n high) {                            \
        return pt_min##n(pt_max##n(v, low), high);                                               \
    }                                                                                            \
    PT_INLINE vec##n pt_clamp##n##s(vec##n v, float low, float high) {                           \
        return pt_clamp##n(v, pt_vec##n##_of_1(low), pt_vec##n##_of_1(high));                    \
    }                                                                                            \
    PT_INLINE vec##n pt_smoothstep##n(vec##n low, vec##n high, vec##n x) {                       \
        vec##n t = pt_clamp##n##s(pt_divide##n(pt_sub##n(x, low), pt_sub##n(high, low)), 0, 1);  \
        return pt_mul##n(pt_mul##n(t, t), pt_sub##n(pt_vec##n##_of_1(3), pt_scale##n(t, 2)));    \
    }                                                                                            \
    PT_INLINE vec##n pt_smoothstep##n##s(float low, float high, vec##n x) {                      \
        return pt_smoothstep##n(pt_vec##n##_of_1(low), pt_vec##n##_of_1(high), x);               \
    }                                                                                            \
    PT_INLINE vec##n pt_reflect##n(vec##n incident, vec##n normal) {                             \
        return pt_sub##n(incident, pt_scale##n(normal, 2 * pt_dot##n(normal, incident)));        \
    }
PT_VECTOR_FUNCTIONS(2)
PT_VECTOR_FUNCTIONS(3)
PT_VECTOR_FUNCTIONS(4)
PT_INLINE float pt_mix1(float a, float b, float t) { return a + (b - a) * t; }
PT_INLINE float pt_clamp1(float x, float low, float high) { return pt_min1(pt_max1(x, low), high); }
PT_INLINE float pt_length1(float x) { return fabsf(x); }
PT_INLINE float pt_normalize1(float x) { return x / fabsf(x); }
PT_INLINE float pt_smoothstep1(float low, float high, float x) {
    float t = pt_clamp1((x - low) / (high - low), 0, 1);
    return t * t * (3 - 2 * t);
}

#define add(a, b) PT_BY_TYPE(a, pt_add)(a, b)
#define sub(a, b) PT_BY_TYPE(a, pt_sub)(a, b)
#define mul(a, b) _Generic((a), PT_VECTOR_CASES(pt_mul), mat4: pt_mat4_times_vec4)(a, b)
#define divide(a, b) PT_BY_TYPE(a, pt_divide)(a, b)
#define scale(v, s) _Generic((v), PT_VECTOR_CASES(pt_scale))(v, s)
#define min(a, b) PT_BY_KIND(PT_KIND(a) | PT_LATER(b), pt_min_int, pt_min_uint, pt_min)(a, b)
#define max(a, b) PT_BY_KIND(PT_KIND(a) | PT_LATER(b), pt_max_int, pt_max_uint, pt_max)(a, b)
#define clamp(x, low, high)                                                                      \
    PT_BY_KIND(PT_KIND(x) | PT_LATER(low) | PT_LATER(high), pt_clamp_int, pt_clamp_uint,         \
               pt_clamp)(x, low, high)
#define mix(a, b, t) PT_BY_FLOAT_KIND(PT_KIND(a) | PT_LATER(t), pt_mix)(a, b, t)
#define smoothstep(low, high, x) \
    PT_BY_FLOAT_KIND(PT_KIND(x) | PT_LATER(low), pt_smoothstep)(low, high, x)
#define fract(x) PT_BY_TYPE(x, pt_fract)(x)
#define radians(degrees) PT_BY_TYPE(degrees, pt_radians)(degrees)
#define dot(a, b) PT_BY_TYPE(a, pt_dot)(a, b)
#define length(v) PT_BY_TYPE(v, pt_length)(v)
#define distance(a, b) length(sub(a, b))
#define normalize(v) PT_BY_TYPE(v, pt_normalize)(v)
#define reflect(incident, normal) _Generic((normal), PT_VECTOR_CASES(pt_reflect))(incident, normal)
// clang-format on

PT_INLINE vec4 pt_mat4_times_vec4(mat4 m, vec4 v) {
    return add(add(add(scale(m.x, v.x), scale(m.y, v.y)), scale(m.z, v.z)), scale(m.w, v.w));
}

PT_INLINE vec3 cross(vec3 a, vec3 b) {
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

PT_INLINE bool pt_is_finite(vec3 v) {
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

#endif
