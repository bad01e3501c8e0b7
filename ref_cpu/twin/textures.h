// GLSL's samplers and texture functions for C twins.
#ifndef PT_TWIN_TEXTURES_H
#define PT_TWIN_TEXTURES_H

#include "ref_cpu/twin/batch.h"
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

PT_INLINE vec4 pt_texture_lod(const PtTextureUnit *unit, vec3 coordinate, float lod,
                              int is_implicit) {
    int layer = (int)clamp(coordinate.z + 0.5f, 0, (float)unit->last_layer);
    if (!unit->is_wide) {
        return unit->sampling->filter(*unit, xy(coordinate), layer, lod, is_implicit);
    }
    return pt_wide_filter(unit, xy(coordinate), layer, lod);
}

// The level at which one pixel's step on the screen is one texel's step in the texture.
PT_INLINE vec4 pt_texture_grad(const PtTextureUnit *unit, vec3 coordinate, vec2 ddx, vec2 ddy) {
    vec2 size = vec2((float)unit->width, (float)unit->height);
    vec2 across = mul(ddx, size);
    vec2 up = mul(ddy, size);
    float lod = 0.5f * pt_log2_of_positive(max(dot(across, across), dot(up, up)));
    return pt_texture_lod(unit, coordinate, lod, 1);
}

// GLSL leaves a fetch outside the texture undefined. Here it gets the nearest texel.
PT_INLINE vec4 pt_texel_fetch(const PtTextureUnit *unit, ivec2 texel, int layer, int level) {
    level = clamp(level, 0, unit->last_level);
    int x = clamp(texel.x, 0, max(unit->width >> level, 1) - 1);
    int y = clamp(texel.y, 0, max(unit->height >> level, 1) - 1);
    layer = clamp(layer, 0, unit->last_layer);
    if (!unit->is_wide) {
        return unit->sampling->fetch(*unit, x, y, layer, level);
    }
    return pt_wide_texel_value(unit, pt_wide_fetch(unit, x, y, layer, level));
}

PT_INLINE vec2 pt_texture_size(const PtTextureUnit *unit, int level) {
    return vec2((float)max(unit->width >> level, 1), (float)max(unit->height >> level, 1));
}

#define textureLod(sampler, p, lod) pt_texture_lod(&(sampler).unit, PT_COORDINATE(p), lod, 0)
#define textureGrad(sampler, p, ddx, ddy)                                                          \
    pt_texture_grad(&(sampler).unit, PT_COORDINATE(p), ddx, ddy)
#define texelFetch(sampler, texel, level) pt_texel_fetch(&(sampler).unit, texel, 0, level)

// GLSL's texelFetch(array, ivec3(texel, layer), level).
#define texelFetchLayer(sampler, texel, layer, level)                                              \
    pt_texel_fetch(&(sampler).unit, texel, layer, level)

// GLSL's vec2(textureSize(sampler, level)).
#define textureSize(sampler, level) pt_texture_size(&(sampler).unit, level)

// After a fragment's varyings and their derivatives comes a set of marks, for PT_SHADER() to see
// which derivatives were taken.
enum { PT_DERIVED = PT_DDY + 1 };

PT_INLINE void pt_mark_derived(const void *mark) {
    *(float *)mark = 1;
}

// The screen derivative of a varying that the shader lists under .derivatives: dFdx(in, uv).
// A twin does not run on 2x2 quads, so a value that it has computed has none.
#define dFdx(in, varying) (pt_mark_derived(&(in)[PT_DERIVED].varying), (in)[PT_DDX].varying)
#define dFdy(in, varying) (pt_mark_derived(&(in)[PT_DERIVED].varying), (in)[PT_DDY].varying)
#define fwidth(in, varying) add(abs(dFdx(in, varying)), abs(dFdy(in, varying)))

// GLSL's texture(sampler, varying), with the level chosen from that varying's derivatives.
#define texture(sampler, in, varying)                                                              \
    textureGrad(sampler, (in)->varying, dFdx(in, varying), dFdy(in, varying))

#endif
