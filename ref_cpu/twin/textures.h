// GLSL's samplers and texture functions for C twins.
#ifndef PT_TWIN_TEXTURES_H
#define PT_TWIN_TEXTURES_H

#include "ref_cpu/twin/batch.h"
#include "ref_cpu/twin/cube_map.h"
#include "ref_cpu/twin/maths.h"

// Reads any format.
typedef struct PtSampler2D {
    PtTextureUnit unit;
} sampler2D;

// A sampler2D that promises to be given RGBA8, and so loads a quarter as many words.
typedef struct PtSampler2DRgba8 {
    PtTextureUnit unit;
} sampler2D_rgba8;

typedef struct PtSampler2DArray {
    PtTextureUnit unit;
} sampler2DArray;

// Compares with a depth texture. Unless a draw gives it a sampler, it is bilinear and clamped, and
// passes a depth that is less or equal.
typedef struct PtSampler2DShadow {
    PtTextureUnit unit;
} sampler2DShadow;

typedef struct PtSamplerCube {
    PtTextureUnit unit;
} samplerCube;

typedef struct {
    int x, y;
} ivec2;

// In C, casting NaN or a float too large for an int is undefined behaviour.
PT_INLINE int pt_truncate(float x) {
    float above = pt_choose(x > -0x1p30f, x, -0x1p30f); // clamp() would branch on a uniform
    return (int)pt_choose(above < 0x1p30f, above, 0x1p30f);
}

// clang-format off
PT_INLINE ivec2 pt_ivec2_of_1(vec2 v) { return (ivec2){pt_truncate(v.x), pt_truncate(v.y)}; }
PT_INLINE ivec2 pt_ivec2_of_2(int x, int y) { return (ivec2){x, y}; }
#define ivec2(...) PT_CONSTRUCT(pt_ivec2_of_, __VA_ARGS__)

// A vec2 for a plain texture, or a vec3 whose z is the layer for an array.
PT_INLINE vec3 pt_coordinate2(vec2 uv) { return vec3(uv, 0); }
PT_INLINE vec3 pt_coordinate3(vec3 uv_layer) { return uv_layer; }
#define PT_COORDINATE(p) _Generic((p), vec2: pt_coordinate2, vec3: pt_coordinate3)(p)
// clang-format on

// clang would pass a function the unit's own memory, and could then not keep it in registers.
PT_INLINE PtTextureUnit pt_copy_of(const PtTextureUnit *unit) {
    return *unit;
}

// Likewise, it would have the function write its result where the vectorized branch's goes.
PT_INLINE vec4 pt_taken_from(vec4 result) {
    return vec4(result.x, result.y, result.z, result.w);
}

PT_INLINE vec4 pt_filter_layer(const PtTextureUnit *unit, vec3 coordinate, float lod,
                               int is_implicit) {
    int layer = (int)clamp(coordinate.z + 0.5f, 0, (float)unit->last_layer);
    if (!unit->is_wide) {
        return pt_taken_from(
            unit->sampling->filter(pt_copy_of(unit), xy(coordinate), layer, lod, is_implicit));
    }
    return pt_wide_filter(unit, xy(coordinate), layer, lod);
}

PT_INLINE vec4 pt_texture_lod(const PtTextureUnit *unit, vec3 coordinate, float lod,
                              int is_implicit) {
    pt_note_minifying(unit, 0 - lod);
    return pt_filter_layer(unit, coordinate, lod, is_implicit);
}

PT_INLINE vec4 pt_cube_lod(const PtTextureUnit *unit, vec3 way, float lod, int is_implicit) {
    pt_note_minifying(unit, 0 - lod);
    return unit->is_wide ? pt_wide_filter_cube(*unit, way, lod)
                         : pt_taken_from(unit->sampling->filter_cube(pt_copy_of(unit), way, lod,
                                                                     is_implicit));
}

PT_INLINE float pt_shadow_lookup(const PtTextureUnit *unit, vec3 point, ivec2 offset) {
    return unit->is_wide ? pt_wide_compare(unit, point, offset.x, offset.y)
                         : unit->sampling->compare(pt_copy_of(unit), point, offset.x, offset.y);
}

// The square of the longer of a pixel's two steps, in texels.
PT_INLINE float pt_footprint(const PtTextureUnit *unit, vec2 ddx, vec2 ddy) {
    vec2 size = vec2((float)unit->width, (float)unit->height);
    vec2 across = mul(ddx, size);
    vec2 up = mul(ddy, size);
    return max(dot(across, across), dot(up, up));
}

// The level at which that step is one texel.
PT_INLINE float pt_level_of_detail(float footprint) {
    return 0.5f * pt_log2_of_positive(footprint);
}

PT_INLINE vec4 pt_texture_grad(const PtTextureUnit *unit, vec3 coordinate, vec3 ddx, vec3 ddy,
                               float bias) {
    float footprint = pt_footprint(unit, xy(ddx), xy(ddy));
    pt_note_minifying(unit, 0.999f - footprint); // with no logarithm
    pt_note_minifying(unit, 0 - bias);
    return pt_filter_layer(unit, coordinate, pt_level_of_detail(footprint) + bias, 1);
}

PT_INLINE float pt_cube_level_of_detail(const PtTextureUnit *unit, vec3 way, vec3 ddx, vec3 ddy) {
    int face = pt_cube_face(way);
    return pt_level_of_detail(
        pt_footprint(unit, pt_cube_uv_change(face, way, ddx), pt_cube_uv_change(face, way, ddy)));
}

PT_INLINE vec4 pt_cube_grad(const PtTextureUnit *unit, vec3 way, vec3 ddx, vec3 ddy, float bias) {
    return pt_cube_lod(unit, way, pt_cube_level_of_detail(unit, way, ddx, ddy) + bias, 1);
}

PT_INLINE vec4 pt_texture_base(const PtTextureUnit *unit, vec3 coordinate) {
    return pt_texture_lod(unit, coordinate, 0, 0);
}

PT_INLINE vec4 pt_cube_base(const PtTextureUnit *unit, vec3 way) {
    return pt_cube_lod(unit, way, 0, 0);
}

PT_INLINE float pt_shadow_base(const PtTextureUnit *unit, vec3 point) {
    return pt_shadow_lookup(unit, point, ivec2(0, 0));
}

// GLSL leaves a fetch outside the texture undefined. Here it gets the nearest texel.
PT_INLINE vec4 pt_texel_fetch(const PtTextureUnit *unit, ivec2 texel, int layer, int level) {
    level = clamp(level, 0, unit->last_level);
    int x = clamp(texel.x, 0, max(unit->width >> level, 1) - 1);
    int y = clamp(texel.y, 0, max(unit->height >> level, 1) - 1);
    layer = clamp(layer, 0, unit->last_layer);
    if (!unit->is_wide) {
        return pt_taken_from(unit->sampling->fetch(pt_copy_of(unit), x, y, layer, level));
    }
    return pt_wide_texel_value(unit, pt_wide_fetch(unit, x, y, layer, level));
}

PT_INLINE vec2 pt_texture_size(const PtTextureUnit *unit, int level) {
    return vec2((float)max(unit->width >> level, 1), (float)max(unit->height >> level, 1));
}

// clang-format off
// A shadow sampler has only texture() and textureOffset(). With any other it does not compile.
#define PT_BY_SAMPLER(sampler, function)                                                           \
    _Generic((sampler), sampler2D: pt_texture_##function, sampler2D_rgba8: pt_texture_##function,  \
             sampler2DArray: pt_texture_##function, samplerCube: pt_cube_##function)
#define PT_TEXTURE_OF_2(sampler, p)                                                                \
    _Generic((sampler), sampler2DShadow: pt_shadow_base, samplerCube: pt_cube_base,                \
             default: pt_texture_base)(&(sampler).unit, PT_COORDINATE(p))
#define textureOffset(sampler, p, offset)                                                          \
    _Generic((sampler), sampler2DShadow: pt_shadow_lookup)(&(sampler).unit, p, offset)
// clang-format on

#define textureLod(sampler, p, level)                                                              \
    PT_BY_SAMPLER(sampler, lod)(&(sampler).unit, PT_COORDINATE(p), level, 0)
#define PT_BIASED(sampler, p, ddx, ddy, bias)                                                      \
    PT_BY_SAMPLER(sampler, grad)                                                                   \
    (&(sampler).unit, PT_COORDINATE(p), PT_COORDINATE(ddx), PT_COORDINATE(ddy), bias)
#define textureGrad(sampler, p, ddx, ddy) PT_BIASED(sampler, p, ddx, ddy, 0)
#define texelFetch(sampler, texel, level) pt_texel_fetch(&(sampler).unit, texel, 0, level)

// GLSL's texelFetch(array, ivec3(texel, layer), level).
#define texelFetchLayer(sampler, texel, layer, level)                                              \
    pt_texel_fetch(&(sampler).unit, texel, layer, level)

// GLSL's vec2(textureSize(sampler, level)).
#define textureSize(sampler, level) pt_texture_size(&(sampler).unit, level)

// After a fragment's varyings and their derivatives come two sets of marks, for PT_SHADER() to see
// which derivatives were taken, and which of those for more than texture()'s mip level.
enum { PT_DERIVED = PT_DDY + 1, PT_USED };

PT_INLINE void pt_mark_derived(const void *mark) {
    *(float *)mark = 1;
}

// The screen derivative of a varying that the shader lists under .derivatives: dFdx(in, uv).
// A twin does not run on 2x2 quads, so a value that it has computed has none.
#define dFdx(in, varying) (pt_mark_derived(&(in)[PT_USED].varying), PT_DERIVE(in, PT_DDX, varying))
#define dFdy(in, varying) (pt_mark_derived(&(in)[PT_USED].varying), PT_DERIVE(in, PT_DDY, varying))
#define PT_DERIVE(in, axis, varying)                                                               \
    (pt_mark_derived(&(in)[PT_DERIVED].varying), (in)[axis].varying)
#define fwidth(in, varying) add(abs(dFdx(in, varying)), abs(dFdy(in, varying)))

// But it can compute the value again, from what a varying is in the other pixel of its quad's row
// or column. The difference is the derivative, but for its sign.
#define row_neighbor(in, gl, varying)                                                              \
    add((in)->varying, scale(dFdx(in, varying), pt_towards_neighbor((gl)->FragCoord.x)))
#define column_neighbor(in, gl, varying)                                                           \
    add((in)->varying, scale(dFdy(in, varying), pt_towards_neighbor((gl)->FragCoord.y)))

// 1 from an even pixel, and -1 from an odd one.
PT_INLINE float pt_towards_neighbor(float coordinate) {
    return (float)(1 - 2 * ((int)coordinate & 1));
}

// GLSL's texture(). As texture(sampler, in, varying), which may be followed by a bias, it takes the
// mip level from that varying's derivatives. As texture(sampler, p) it has none, and reads level 0:
// that is for a texture without mipmaps.
#define texture(...) PT_CONSTRUCT(PT_TEXTURE_OF_, __VA_ARGS__)
#define PT_TEXTURE_OF_3(sampler, in, varying) PT_TEXTURE_OF_4(sampler, in, varying, 0)
#define PT_TEXTURE_OF_4(sampler, in, varying, bias)                                                \
    PT_BIASED(sampler, (in)->varying, PT_DERIVE(in, PT_DDX, varying),                              \
              PT_DERIVE(in, PT_DDY, varying), bias)

#endif
