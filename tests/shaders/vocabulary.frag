#version 330 core

layout(std140) uniform Uniforms {
    float base;
    mat2 turn;
    mat3 basis;
    mat4 projection;
};

layout(location = 0) out vec4 outputs[4];

void main() {
    vec2 p = gl_FragCoord.xy / 16.0 - 1.0;
    vec3 v = normalize(vec3(p, -0.8));
    vec3 up = vec3(0.0, 0.0, 1.0);
    outputs[0] = vec4(pow(base, 2.0), max(0, p.x), min(1, 3.0 * p.y), clamp(0, p.x, 2));

    mat3 product = basis * transpose(mat3(projection));
    vec2 turned = (inverse(turn) * mat2(1.0, 2.0, 3.0, 4.0)) * p + p * turn;
    outputs[1] = vec4(product * v + v * inverse(basis) + vec3(turned, determinant(basis)), 0.0) +
                 (inverse(projection) * mat4(basis)) * vec4(v, determinant(projection));

    vec3 soft = smoothstep(vec3(-1.0, 0.0, -0.9), vec3(0.5), v) + smoothstep(-1.0, 1.0, v);
    vec3 steps = step(0.01, v) + step(vec3(0.3, -0.2, 0.0), v) + mix(v, up, abs(v));
    vec2 rest = mod(p, 0.37) + mod(p, vec2(-0.61, 0.83)) + max(p, 0.25) +
                reflect(p, vec2(0.6, 0.8));
    outputs[2] = vec4(soft + 2.0 * steps + refract(v, up, 1.3) + faceforward(up, v, up), 0.0) +
                 vec4(rest.y, 0.0, 0.0, rest.x);

    // GLSL 3.30 sets no precision for these. Mesa's asin and acos are up to 3e-4 out.
    outputs[3] = vec4(atan(p.y, p.x) + atan(4.0 * p.x), mix(asin(p.x), acos(p.y), 0.7),
                      tan(p.x) + log(p.y + 1.5) + tanh(2.0 * p.x) + sinh(p.y) * cosh(p.x),
                      round(3.0 * p.x) + ceil(3.0 * p.y) + trunc(5.0 * p.x) + degrees(p.y));
}
