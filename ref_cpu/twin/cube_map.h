// Cube maps (OpenGL 3.3, section 3.8.10): from a direction to a face and a place on it, and from
// one face to the next. It has no branches, so that a twin's loop can vectorize with it.
#ifndef PT_TWIN_CUBE_MAP_H
#define PT_TWIN_CUBE_MAP_H

#include "ref_cpu/twin/sample_wide.h"

// The faces look along +x, -x, +y, -y, +z and -z. A direction meets that of its largest component.
PT_INLINE int pt_cube_face(vec3 way) {
    int is_z = (fabsf(way.z) >= fabsf(way.x)) & (fabsf(way.z) >= fabsf(way.y));
    int is_y = (1 - is_z) & (fabsf(way.y) >= fabsf(way.x));
    return 4 * is_z + 2 * is_y + (pt_choose(is_z, way.z, pt_choose(is_y, way.y, way.x)) < 0);
}

// Table 3.21: a vector along a face's s, along its t, and straight out of it.
PT_INLINE vec3 pt_to_face(int face, vec3 v) {
    int is_y = face >> 1 & 1, is_z = face >> 2;
    float sign = (float)(1 - 2 * (face & 1));
    return vec3(pt_choose(is_y, v.x, sign * pt_choose(is_z, v.x, -v.z)),
                pt_choose(is_y, sign * v.z, -v.y),
                sign * pt_choose(is_z, v.z, pt_choose(is_y, v.y, v.x)));
}

PT_INLINE vec3 pt_from_face(int face, vec3 v) {
    int is_y = face >> 1 & 1, is_z = face >> 2;
    float sign = (float)(1 - 2 * (face & 1));
    return vec3(pt_choose(is_y, v.x, sign * pt_choose(is_z, v.x, v.z)),
                pt_choose(is_y, sign * v.z, -v.y),
                sign * pt_choose(is_z, v.z, pt_choose(is_y, v.y, -v.x)));
}

// The texture coordinates at which a direction meets a face.
PT_INLINE vec2 pt_cube_uv(int face, vec3 way) {
    vec3 at = pt_to_face(face, way);
    return vec2(0.5f * (at.x / at.z) + 0.5f, 0.5f * (at.y / at.z) + 0.5f);
}

// How far they move as the direction moves by `change`. Each is a quotient, hence the quotient
// rule.
PT_INLINE vec2 pt_cube_uv_change(int face, vec3 way, vec3 change) {
    vec3 at = pt_to_face(face, way);
    vec3 by = pt_to_face(face, change);
    return vec2(0.5f * (by.x - at.x / at.z * by.z) / at.z,
                0.5f * (by.y - at.y / at.z * by.z) / at.z);
}

typedef struct PtCubeTexel {
    int x, y, face;
} PtCubeTexel;

// Folds a texel that is one beyond a face's edge onto the face that it lies on. Any other stays.
PT_INLINE PtCubeTexel pt_cross_cube_edge(PtCubeTexel texel, int size) {
    int is_outside = ((unsigned)texel.x >= (unsigned)size) | ((unsigned)texel.y >= (unsigned)size);
    // In half texels from the cube's middle.
    vec3 way = pt_from_face(texel.face, vec3(clamp(2 * texel.x + 1 - size, -size, size),
                                             clamp(2 * texel.y + 1 - size, -size, size), size - 1));
    int face = texel.face + is_outside * (pt_cube_face(way) - texel.face);
    vec3 at = pt_to_face(face, way);
    return (PtCubeTexel){((int)at.x + size - 1) / 2, ((int)at.y + size - 1) / 2, face};
}

// ---- Seamless filtering of RGBA8, for vectorized twins. It gives the general sampler's bits.

// Where three faces meet there is no fourth texel, so the mean of the other three stands for it.
PT_INLINE vec4 pt_wide_cube_tap(const vec4 texels[4], int i, int is_corner) {
    vec4 mean = scale(add(add(texels[i ^ 2], texels[i ^ 1]), texels[i ^ 3]), 1.0f / 3);
    return vec4(
        pt_choose(is_corner, mean.x, texels[i].x), pt_choose(is_corner, mean.y, texels[i].y),
        pt_choose(is_corner, mean.z, texels[i].z), pt_choose(is_corner, mean.w, texels[i].w));
}

PT_INLINE vec4 pt_wide_cube_level(const PtTextureUnit *unit, int face, vec2 uv, int level) {
    int size = max(pt_halved(unit->width, level), 1);
    vec2 position = sub(scale(clamp(uv, 0, 1), (float)size), vec2(0.5f));
    vec2 below = vec2(floorf(position.x), floorf(position.y));
    vec2 weight = sub(position, below);
    vec4 texels[4];
    int is_corner[4];
    PT_UNROLL
    for (int i = 0; i < 4; i++) {
        PtCubeTexel texel = {(int)below.x + (i & 1), (int)below.y + (i >> 1), face};
        is_corner[i] =
            ((unsigned)texel.x >= (unsigned)size) & ((unsigned)texel.y >= (unsigned)size);
        texel = pt_cross_cube_edge(texel, size);
        texels[i] = pt_wide_fetch(unit, texel.x, texel.y, texel.face, level);
    }
    vec4 lower = mix(pt_wide_cube_tap(texels, 0, is_corner[0]),
                     pt_wide_cube_tap(texels, 1, is_corner[1]), weight.x);
    vec4 upper = mix(pt_wide_cube_tap(texels, 2, is_corner[2]),
                     pt_wide_cube_tap(texels, 3, is_corner[3]), weight.x);
    return mix(lower, upper, weight.y);
}

PT_INLINE vec4 pt_wide_filter_cube(PtTextureUnit unit, vec3 way, float lod) {
    unit.repeats = unit.is_nearest = 0;
    int face = pt_cube_face(way);
    vec2 uv = pt_cube_uv(face, way);
    vec2 inset = min(uv, sub(vec2(1), uv));
    pt_note_needing_more(&unit, min(inset.x, inset.y) * (float)unit.width - 1, ~0u);
    if (unit.has_one_level) { // and so far from the face's edges that no other is read
        return pt_wide_texel_value(&unit, pt_wide_filter_level(&unit, uv, face, 0));
    }
    if (__builtin_constant_p(lod) && lod == 0) {
        return pt_wide_texel_value(&unit, pt_wide_cube_level(&unit, face, uv, 0));
    }
    float clamped = clamp(lod, 0, (float)unit.last_level);
    int level = (int)clamped;
    vec4 finer = pt_wide_cube_level(&unit, face, uv, level);
    vec4 coarser = pt_wide_cube_level(&unit, face, uv, min(level + 1, unit.last_level));
    return pt_wide_texel_value(&unit, mix(finer, coarser, clamped - (float)level));
}

#endif
