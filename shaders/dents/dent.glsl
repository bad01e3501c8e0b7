// From a dent mask to a moved surface. A mask value of 1 asks for the full depth.
#include "../shared/spline.glsl"

// Stamps add up without end, but a material gives only so much. This follows the mask up to 0.5,
// and then levels off at 1. A plain clamp would leave a crease around the bottom.
float soft_clamp(float amount) {
    float limited = clamp(amount, -1.5, 1.5);
    float beyond = limited - clamp(limited, -0.5, 0.5);
    return limited - 0.5 * beyond * abs(beyond);
}

float soft_clamp_slope(float amount) {
    return clamp(1.5 - abs(amount), 0.0, 1.0);
}

// Moves a point against `push`, by `depth` times the soft_clamp() of the mask's `amount`.
vec3 dented_position(vec3 position, vec3 push, float amount, float depth) {
    return position - push * (depth * soft_clamp(amount));
}

// Moving a surface by s along `push` turns its normal n into n (1 + push . g) - g (n . push), where
// g is the gradient of s. This is the part of that which grows with g.
vec3 normal_tilt(vec3 normal, vec3 push, vec3 gradient) {
    return normal * dot(push, gradient) - gradient * dot(normal, push);
}

// `tilt_u` and `tilt_v` are normal_tilt() of the gradients of u and v, and `mask` is from
// read_mask(). Adds each tilt to the normal, times the derivative along u or v of the s that
// dented_position() moves by, and returns a unit vector. soft_clamp_slope() is the derivative
// of soft_clamp().
vec3 dented_normal(vec3 normal, vec3 tilt_u, vec3 tilt_v, vec3 mask, float depth) {
    float rate = -depth * soft_clamp_slope(mask.x);
    return normalize(normal + tilt_u * (rate * mask.y) + tilt_v * (rate * mask.z));
}
