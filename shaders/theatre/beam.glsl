// The light in a spot's beam. Include it after a uniform block that has a member `spot`.
#include "../shared/bilinear.glsl"
#include "../shared/shadow.glsl"
#include "../shared/tone.glsl"

// Where a point lies in the beam: x and y from -1 to 1 across it, and z in metres along it.
vec3 in_beam(vec3 position) {
    vec4 clip = spot.to_clip * vec4(position, 1.0);
    return vec3(clip.xy / max(clip.w, spot.near_m), clip.w);
}

// The inverse square of the distance, eased near the lens. It is 0 behind it, and past the range.
float beam_strength(float along_m) {
    float throws = along_m / spot.throw_m;
    float start = smoothstep(spot.near_m, 2.0 * spot.near_m, along_m);
    float end = 1.0 - smoothstep(0.75 * spot.range_m, spot.range_m, along_m);
    return start * end * 1.25 / (0.25 + throws * throws);
}

// The light function: what reaches a point of the beam, if nothing is in the way.
vec3 beam_light(sampler2D gate, vec3 place) {
    vec3 picture = to_linear(texel_blend(gate, place.xy * 0.5 + vec2(0.5)).xyz);
    return picture * spot.color * beam_strength(place.z);
}

// How far each stored surface lies behind a point `along_m` down the beam, as a share of its own
// distance from the lens. Depth is linear in 1 / distance.
vec3 depth_margins(vec3 stored, float along_m) {
    float span = 1.0 / spot.near_m - 1.0 / spot.range_m;
    vec3 nearness = (vec3(1.0) - stored) * span + vec3(1.0 / spot.range_m);
    return vec3(1.0) - nearness * along_m;
}

// How much of the lens a point of the beam can see, from 3x3 texels of the spot's own tile.
float beam_visibility(sampler2D shadows, vec3 place) {
    vec2 texel = clamp(place.xy * spot.tile.z, 1.5 - spot.tile.z, spot.tile.z - 1.5);
    ivec2 centre = ivec2(spot.tile.xy + floor(texel));
    vec2 offset = fract(texel) - vec2(0.5);
    return percentage_closer(depth_margins(texel_row(shadows, centre, -1), place.z),
                             depth_margins(texel_row(shadows, centre, 0), place.z),
                             depth_margins(texel_row(shadows, centre, 1), place.z), offset);
}
