// The OpenGL state that a snapshot keeps, by OpenGL's own names. The hook makes its queries from
// these lists, the reader its checks, and `compare` its words. A change to them is a change of
// format.
#ifndef PT_SNAPSHOT_SETTINGS_H
#define PT_SNAPSHOT_SETTINGS_H

#include <stdint.h>

// An enumerant is stored as its place in one of these lists, which follow the order of our own
// enums.
// clang-format off
#define PT_CHOICES_OF_FACE(X) X(BACK) X(FRONT) X(FRONT_AND_BACK)
#define PT_CHOICES_OF_WINDING(X) X(CCW) X(CW)
#define PT_CHOICES_OF_POLYGON(X) X(FILL) X(LINE) X(POINT)
#define PT_CHOICES_OF_CONVENTION(X) X(LAST_VERTEX_CONVENTION) X(FIRST_VERTEX_CONVENTION)
#define PT_CHOICES_OF_ORIGIN(X) X(UPPER_LEFT) X(LOWER_LEFT)
#define PT_CHOICES_OF_SHADING(X) X(SMOOTH) X(FLAT)
#define PT_CHOICES_OF_COMPARISON(X) \
    X(LESS) X(EQUAL) X(LEQUAL) X(GREATER) X(NOTEQUAL) X(GEQUAL) X(ALWAYS) X(NEVER)
#define PT_CHOICES_OF_STENCIL_OP(X) \
    X(KEEP) X(ZERO) X(REPLACE) X(INCR) X(DECR) X(INVERT) X(INCR_WRAP) X(DECR_WRAP)
#define PT_CHOICES_OF_FACTOR(X)                                                                    \
    X(ZERO) X(ONE) X(SRC_COLOR) X(ONE_MINUS_SRC_COLOR) X(SRC_ALPHA) X(ONE_MINUS_SRC_ALPHA)         \
    X(DST_COLOR) X(ONE_MINUS_DST_COLOR) X(DST_ALPHA) X(ONE_MINUS_DST_ALPHA) X(CONSTANT_COLOR)      \
    X(ONE_MINUS_CONSTANT_COLOR) X(CONSTANT_ALPHA) X(ONE_MINUS_CONSTANT_ALPHA)                      \
    X(SRC_ALPHA_SATURATE) X(SRC1_COLOR) X(ONE_MINUS_SRC1_COLOR) X(SRC1_ALPHA) X(ONE_MINUS_SRC1_ALPHA)
#define PT_CHOICES_OF_EQUATION(X) X(FUNC_ADD) X(FUNC_SUBTRACT) X(FUNC_REVERSE_SUBTRACT) X(MIN) X(MAX)
#define PT_CHOICES_OF_FILTER(X)                                            \
    X(LINEAR) X(NEAREST) X(LINEAR_MIPMAP_LINEAR) X(NEAREST_MIPMAP_NEAREST) \
    X(LINEAR_MIPMAP_NEAREST) X(NEAREST_MIPMAP_LINEAR)
#define PT_CHOICES_OF_WRAP(X) X(CLAMP_TO_EDGE) X(REPEAT) X(MIRRORED_REPEAT) X(CLAMP_TO_BORDER) X(CLAMP)
#define PT_CHOICES_OF_COMPARING(X) X(NONE) X(COMPARE_REF_TO_TEXTURE)
#define PT_CHOICES_OF_CHANNEL(X) X(RED) X(GREEN) X(BLUE) X(ALPHA) X(ZERO) X(ONE)
#define PT_CHOICES_OF_PRIMITIVE(X)                                                                  \
    X(TRIANGLES) X(TRIANGLE_STRIP) X(TRIANGLE_FAN) X(POINTS) X(LINES) X(LINE_STRIP) X(LINE_LOOP)    \
    X(LINES_ADJACENCY) X(LINE_STRIP_ADJACENCY) X(TRIANGLES_ADJACENCY) X(TRIANGLE_STRIP_ADJACENCY)   \
    X(QUADS) X(QUAD_STRIP) X(POLYGON)
#define PT_CHOICES_OF_COMPONENT(X)                                                             \
    X(FLOAT) X(HALF_FLOAT) X(BYTE) X(UNSIGNED_BYTE) X(SHORT) X(UNSIGNED_SHORT) X(INT)          \
    X(UNSIGNED_INT) X(INT_2_10_10_10_REV) X(UNSIGNED_INT_2_10_10_10_REV)

#define PT_ENUMERATIONS(X)                                                                         \
    X(FACE) X(WINDING) X(POLYGON) X(CONVENTION) X(ORIGIN) X(SHADING) X(COMPARISON) X(STENCIL_OP)   \
    X(FACTOR) X(EQUATION) X(FILTER) X(WRAP) X(COMPARING) X(CHANNEL) X(PRIMITIVE) X(COMPONENT)

// Each is a name, a type, how many values it has, and the value of each where a context lacks it.
#define PT_QUERIED_STATE(X)                                                                        \
    X(VIEWPORT, INTEGER, 4, 0) X(SCISSOR_TEST, FLAG, 1, 0) X(SCISSOR_BOX, INTEGER, 4, 0)           \
    X(RASTERIZER_DISCARD, FLAG, 1, 0) X(PROVOKING_VERTEX, CONVENTION, 1, 0)                        \
    X(CULL_FACE, FLAG, 1, 0) X(CULL_FACE_MODE, FACE, 1, 0) X(FRONT_FACE, WINDING, 1, 0)            \
    X(POLYGON_MODE, POLYGON, 2, 0) X(LINE_WIDTH, NUMBER, 1, 1) X(POINT_SIZE, NUMBER, 1, 1)         \
    X(PROGRAM_POINT_SIZE, FLAG, 1, 1) X(POINT_SPRITE_COORD_ORIGIN, ORIGIN, 1, 0)                   \
    X(POLYGON_OFFSET_FILL, FLAG, 1, 0) X(POLYGON_OFFSET_LINE, FLAG, 1, 0)                          \
    X(POLYGON_OFFSET_POINT, FLAG, 1, 0) X(POLYGON_OFFSET_FACTOR, NUMBER, 1, 0)                     \
    X(POLYGON_OFFSET_UNITS, NUMBER, 1, 0)                                                          \
    X(DEPTH_TEST, FLAG, 1, 0) X(DEPTH_FUNC, COMPARISON, 1, 0) X(DEPTH_WRITEMASK, FLAG, 1, 0)       \
    X(DEPTH_RANGE, NUMBER, 2, 0) X(DEPTH_CLAMP, FLAG, 1, 0) X(STENCIL_TEST, FLAG, 1, 0)            \
    PT_STENCIL_SIDE(X, STENCIL_) PT_STENCIL_SIDE(X, STENCIL_BACK_)                                 \
    X(BLEND_SRC_RGB, FACTOR, 1, 0) X(BLEND_DST_RGB, FACTOR, 1, 0) X(BLEND_SRC_ALPHA, FACTOR, 1, 0) \
    X(BLEND_DST_ALPHA, FACTOR, 1, 0) X(BLEND_EQUATION_RGB, EQUATION, 1, 0)                         \
    X(BLEND_EQUATION_ALPHA, EQUATION, 1, 0) X(BLEND_COLOR, NUMBER, 4, 0)                           \
    X(FRAMEBUFFER_SRGB, FLAG, 1, 1) X(MULTISAMPLE, FLAG, 1, 1)                                     \
    X(SAMPLE_ALPHA_TO_COVERAGE, FLAG, 1, 0) X(SAMPLE_MASK, FLAG, 1, 0)                             \
    X(TEXTURE_CUBE_MAP_SEAMLESS, FLAG, 1, 1)                                                       \
    X(ALPHA_TEST, FLAG, 1, 0) X(ALPHA_TEST_FUNC, COMPARISON, 1, 0) X(ALPHA_TEST_REF, NUMBER, 1, 0) \
    X(SHADE_MODEL, SHADING, 1, 0) X(CLAMP_VERTEX_COLOR, FLAG, 1, 0)                                \
    X(VERTEX_PROGRAM_TWO_SIDE, FLAG, 1, 0)
#define PT_STENCIL_SIDE(X, side)                                                                   \
    X(side##FUNC, COMPARISON, 1, 0) X(side##REF, INTEGER, 1, 0) X(side##VALUE_MASK, INTEGER, 1, 0) \
    X(side##WRITEMASK, INTEGER, 1, 0) X(side##FAIL, STENCIL_OP, 1, 0)                              \
    X(side##PASS_DEPTH_FAIL, STENCIL_OP, 1, 0) X(side##PASS_DEPTH_PASS, STENCIL_OP, 1, 0)

// These are for each draw buffer, plane or sample.
#define PT_INDEXED_STATE(X)                                                                        \
    X(BLEND, FLAG, 8, 0) X(COLOR_WRITEMASK, FLAG, 32, 0) X(CLIP_DISTANCE, FLAG, 8, 0)              \
    X(CLIP_PLANE, NUMBER, 32, 0) X(SAMPLE_POSITION, NUMBER, 16, 0) X(SAMPLE_MASK_VALUE, INTEGER, 1, 0)

#define PT_SAMPLER_STATE(X)                                                                        \
    X(TEXTURE_MIN_FILTER, FILTER, 1, 1) X(TEXTURE_MAG_FILTER, FILTER, 1, 1)                        \
    X(TEXTURE_WRAP_S, WRAP, 1, 0) X(TEXTURE_WRAP_T, WRAP, 1, 0) X(TEXTURE_WRAP_R, WRAP, 1, 0)      \
    X(TEXTURE_BORDER_COLOR, NUMBER, 4, 0) X(TEXTURE_MIN_LOD, NUMBER, 1, -1000)                     \
    X(TEXTURE_MAX_LOD, NUMBER, 1, 1000) X(TEXTURE_LOD_BIAS, NUMBER, 1, 0)                          \
    X(TEXTURE_MAX_ANISOTROPY, NUMBER, 1, 1) X(TEXTURE_COMPARE_MODE, COMPARING, 1, 0)               \
    X(TEXTURE_COMPARE_FUNC, COMPARISON, 1, 0)

#define PT_TEXTURE_STATE(X)                                                                        \
    X(TEXTURE_BASE_LEVEL, INTEGER, 1, 0) X(TEXTURE_MAX_LEVEL, INTEGER, 1, 0)                       \
    X(TEXTURE_SWIZZLE_R, CHANNEL, 1, 0) X(TEXTURE_SWIZZLE_G, CHANNEL, 1, 1)                        \
    X(TEXTURE_SWIZZLE_B, CHANNEL, 1, 2) X(TEXTURE_SWIZZLE_A, CHANNEL, 1, 3)
// clang-format on

#define PT_SETTING_TYPE(type) PT_SETTING_##type,
typedef enum PtSettingType {
    PT_SETTING_FLAG,
    PT_SETTING_INTEGER,
    PT_SETTING_NUMBER,
    PT_ENUMERATIONS(PT_SETTING_TYPE) PT_SETTING_TYPE_COUNT
} PtSettingType;

// The compatibility profile's, which come after the last PtPrimitive.
enum { PT_QUADS = 11, PT_QUAD_STRIP, PT_POLYGON };

typedef union PtValue32 {
    int32_t i;
    float f;
} PtValue32;

#define PT_SETTING_MEMBER(name, type, count, otherwise) PtValue32 name[count];

typedef struct PtStateRecord {
    PT_QUERIED_STATE(PT_SETTING_MEMBER)
    PT_INDEXED_STATE(PT_SETTING_MEMBER)
} PtStateRecord;

typedef struct PtSamplingRecord {
    PT_SAMPLER_STATE(PT_SETTING_MEMBER)
    PT_TEXTURE_STATE(PT_SETTING_MEMBER)
} PtSamplingRecord;

// ---- The same lists as data (settings.c). Each ends with a NULL name.

typedef struct PtSetting {
    const char *name;
    PtSettingType type;
    int count;
} PtSetting;

extern const PtSetting pt_state_settings[], pt_sampling_settings[];

// OpenGL's name for an enumerant, or NULL if its type has no such choice.
const char *pt_choice_name(PtSettingType type, int32_t choice);

#endif
