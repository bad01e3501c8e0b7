// Dents that go the way of the blow. A second mask, `blows`, sums each stamp's move as a vector in
// xyz, pointing back the way the blow came. Its w is how much of the dent mask those stamps made.
// What is left of that moves along the vertex's own `push`.
#ifndef PT_SHADERS_DENTS_BLOW_H
#define PT_SHADERS_DENTS_BLOW_H

#include "shaders/dents/dent.h"

// A vector mask's value, and its derivatives along u and v.
typedef struct {
    vec4 sum;
    vec4 along_u;
    vec4 along_v;
} Blows;

// The spline of read_mask(), for four channels.
PT_INLINE Blows read_blows(sampler2D blows, vec2 uv) {
    vec2 size = textureSize(blows, 0);
    Taps taps = spline_taps(uv, size);
    vec3 across = spline_weights(taps.offset.x);
    vec3 across_slopes = scale(spline_slopes(taps.offset.x), size.x);
    vec3 up = spline_weights(taps.offset.y);
    vec3 up_slopes = scale(spline_slopes(taps.offset.y), size.y);
    Blows read = {0};
    PT_UNROLL
    for (int y = 0; y < 3; y++) {
        float weight = y == 0 ? up.x : y == 1 ? up.y : up.z;
        float slope = y == 0 ? up_slopes.x : y == 1 ? up_slopes.y : up_slopes.z;
        vec4 left = texelFetch(blows, ivec2(taps.centre.x - 1, taps.centre.y + y - 1), 0);
        vec4 middle = texelFetch(blows, ivec2(taps.centre.x, taps.centre.y + y - 1), 0);
        vec4 right = texelFetch(blows, ivec2(taps.centre.x + 1, taps.centre.y + y - 1), 0);
        vec4 row = add(add(scale(left, across.x), scale(middle, across.y)), scale(right, across.z));
        vec4 rise = add(scale(sub(left, middle), across_slopes.x),
                        scale(sub(right, middle), across_slopes.z));
        read.sum = add(read.sum, scale(row, weight));
        read.along_u = add(read.along_u, scale(rise, weight));
        read.along_v = add(read.along_v, scale(row, slope));
    }
    return read;
}

// The move that the two masks ask for, where a length of 1 is the full depth.
PT_INLINE vec3 asked_move(vec3 push, float amount, vec4 blow) {
    return add(xyz(blow), scale(push, amount - blow.w));
}

PT_INLINE vec3 blown_position(sampler2D dents, sampler2D blows, vec3 position, vec3 push,
                              vec2 push_uv, float depth) {
    vec3 move = asked_move(push, read_mask(dents, push_uv).x, read_blows(blows, push_uv).sum);
    float amount = length(move);
    return dented_position(position, divide(move, vec3(max(amount, 1e-6f))), amount, depth);
}

// The derivative of a move whose length is soft-clamped, given the move's own, `slope`. The part of
// that along the move shrinks by the clamp's slope, and the rest as the move itself does.
PT_INLINE vec3 clamped_slope(vec3 move, vec3 slope) {
    float amount = max(length(move), 0.5f);
    float kept = soft_clamp(amount) / amount;
    vec3 way = divide(move, vec3(amount));
    return add(scale(slope, kept), scale(way, dot(way, slope) * (soft_clamp_slope(amount) - kept)));
}

// What dented_normal() needs, to finish the normal at each pixel.
typedef struct {
    vec3 normal;
    vec3 u;
    vec3 v;
} Tilts;

// The fragment stage reads only the dent mask, and takes its slope to be that of a move along
// `way`. All the rest of the true slope changes slowly, so it turns the normal here, once for each
// vertex.
PT_INLINE Tilts blown_tilts(sampler2D dents, sampler2D blows, vec3 normal, vec3 push, vec2 mask_uv,
                            vec3 gradient_u, vec3 gradient_v, float depth) {
    vec3 mask = read_mask(dents, mask_uv);
    Blows blow = read_blows(blows, mask_uv);
    vec3 move = asked_move(push, mask.x, blow.sum);
    vec3 way = divide(add(scale(move, mask.x), scale(push, 1e-4f)),
                      vec3(length(move) * abs(mask.x) + 1e-4f));
    vec3 counted = scale(way, soft_clamp_slope(mask.x));
    vec3 rest_u =
        sub(clamped_slope(move, asked_move(push, mask.y, blow.along_u)), scale(counted, mask.y));
    vec3 rest_v =
        sub(clamped_slope(move, asked_move(push, mask.z, blow.along_v)), scale(counted, mask.z));
    vec3 turn =
        add(normal_tilt(normal, rest_u, gradient_u), normal_tilt(normal, rest_v, gradient_v));
    return (Tilts){sub(normal, scale(turn, depth)), normal_tilt(normal, way, gradient_u),
                   normal_tilt(normal, way, gradient_v)};
}

#endif
