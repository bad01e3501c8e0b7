// Dents that go the way of the blow. A second mask, `blows`, sums each stamp's move as a vector in
// xyz, pointing back the way the blow came. Its w is how much of the dent mask those stamps made.
// What is left of that moves along the vertex's own `push`.
#include "dent.glsl"

// A vector mask's value, and its derivatives along u and v.
struct Blows {
    vec4 sum;
    vec4 along_u;
    vec4 along_v;
};

// The spline of read_mask(), for four channels.
Blows read_blows(sampler2D blows, vec2 uv) {
    vec2 size = vec2(textureSize(blows, 0));
    Taps taps = spline_taps(uv, size);
    vec3 across = spline_weights(taps.offset.x);
    vec3 across_slopes = spline_slopes(taps.offset.x) * size.x;
    vec3 up = spline_weights(taps.offset.y);
    vec3 up_slopes = spline_slopes(taps.offset.y) * size.y;
    Blows read = Blows(vec4(0.0), vec4(0.0), vec4(0.0));
    for (int y = 0; y < 3; y++) {
        vec4 left = texelFetch(blows, taps.centre + ivec2(-1, y - 1), 0);
        vec4 middle = texelFetch(blows, taps.centre + ivec2(0, y - 1), 0);
        vec4 right = texelFetch(blows, taps.centre + ivec2(1, y - 1), 0);
        vec4 row = left * across.x + middle * across.y + right * across.z;
        read.sum += row * up[y];
        read.along_u +=
            ((left - middle) * across_slopes.x + (right - middle) * across_slopes.z) * up[y];
        read.along_v += row * up_slopes[y];
    }
    return read;
}

// The move that the two masks ask for, where a length of 1 is the full depth.
vec3 asked_move(vec3 push, float amount, vec4 blow) {
    return blow.xyz + push * (amount - blow.w);
}

vec3 blown_position(sampler2D dents, sampler2D blows, vec3 position, vec3 push, vec2 push_uv,
                    float depth) {
    vec3 move = asked_move(push, read_mask(dents, push_uv).x, read_blows(blows, push_uv).sum);
    float amount = length(move);
    return dented_position(position, move / max(amount, 1e-6), amount, depth);
}

// The derivative of a move whose length is soft-clamped, given the move's own, `slope`. The part of
// that along the move shrinks by the clamp's slope, and the rest as the move itself does.
vec3 clamped_slope(vec3 move, vec3 slope) {
    float amount = max(length(move), 0.5);
    float kept = soft_clamp(amount) / amount;
    vec3 way = move / amount;
    return slope * kept + way * (dot(way, slope) * (soft_clamp_slope(amount) - kept));
}

// What dented_normal() needs, to finish the normal at each pixel.
struct Tilts {
    vec3 normal;
    vec3 u;
    vec3 v;
};

// The fragment stage reads only the dent mask, and takes its slope to be that of a move along
// `way`. All the rest of the true slope changes slowly, so it turns the normal here, once for each
// vertex.
Tilts blown_tilts(sampler2D dents, sampler2D blows, vec3 normal, vec3 push, vec2 mask_uv,
                  vec3 gradient_u, vec3 gradient_v, float depth) {
    vec3 mask = read_mask(dents, mask_uv);
    Blows blow = read_blows(blows, mask_uv);
    vec3 move = asked_move(push, mask.x, blow.sum);
    vec3 way = (move * mask.x + push * 1e-4) / (length(move) * abs(mask.x) + 1e-4);
    vec3 counted = way * soft_clamp_slope(mask.x);
    vec3 rest_u = clamped_slope(move, asked_move(push, mask.y, blow.along_u)) - counted * mask.y;
    vec3 rest_v = clamped_slope(move, asked_move(push, mask.z, blow.along_v)) - counted * mask.z;
    vec3 turn = normal_tilt(normal, rest_u, gradient_u) + normal_tilt(normal, rest_v, gradient_v);
    return Tilts(normal - turn * depth, normal_tilt(normal, way, gradient_u),
                 normal_tilt(normal, way, gradient_v));
}
