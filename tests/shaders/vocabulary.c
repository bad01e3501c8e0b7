#include "tests/shaders/test_shaders.h"
#include <pixeltwin/twin.h>

typedef VocabularyUniforms Uniforms;
typedef PtNone Textures;
typedef PtNone Varyings;

typedef struct {
    vec2 corner;
} Attributes;

PT_INLINE void vertex(const Uniforms *u, const Textures *t, const Attributes *in, Varyings *out,
                      PtVertex *gl) {
    gl->Position = vec4(in->corner, 0, 1);
}

PT_INLINE void fragment(const Uniforms *u, const Textures *t, const Varyings *in, PtFragment *gl) {
    vec2 p = sub(scale(xy(gl->FragCoord), 1 / 16.0f), vec2(1));
    vec3 v = normalize(vec3(p, -0.8f));
    vec3 up = vec3(0, 0, 1);
    gl->color[0] = vec4(pow(u->base, 2), max(0, p.x), min(1, 3 * p.y), clamp(0, p.x, 2));

    mat3 product = mul(u->basis, transpose(mat3(u->projection)));
    vec2 turned = add(mul(mul(inverse(u->turn), mat2(1, 2, 3, 4)), p), mul(p, u->turn));
    vec3 sum = add(mul(product, v), mul(v, inverse(u->basis)));
    mat4 back = mul(inverse(u->projection), mat4(u->basis));
    gl->color[1] = add(vec4(add(sum, vec3(turned, determinant(u->basis))), 0),
                       mul(back, vec4(v, determinant(u->projection))));

    vec3 soft = add(smoothstep(vec3(-1, 0, -0.9f), vec3(0.5f), v), smoothstep(-1, 1, v));
    vec3 steps = add(add(step(0.01, v), step(vec3(0.3f, -0.2f, 0), v)), mix(v, up, abs(v)));
    vec2 rest = add(add(mod(p, 0.37), mod(p, vec2(-0.61f, 0.83f))),
                    add(max(p, 0.25), reflect(p, vec2(0.6f, 0.8f))));
    vec3 bent = add(refract(v, up, 1.3f), faceforward(up, v, up));
    gl->color[2] = add(vec4(add(add(soft, scale(steps, 2)), bent), 0), vec4(rest.y, 0, 0, rest.x));

    gl->color[3] = vec4(atan(p.y, p.x) + atan(4 * p.x), mix(asin(p.x), acos(p.y), 0.7f),
                        tan(p.x) + log(p.y + 1.5f) + tanh(2 * p.x) + sinh(p.y) * cosh(p.x),
                        round(3 * p.x) + ceil(3 * p.y) + trunc(5 * p.x) + degrees(p.y));
}

PT_SHADER(vocabulary_shader, .name = "vocabulary", .files = test_glsl,
          .uniforms = PT_LAYOUT(Uniforms, base, turn, basis, projection),
          .attributes = PT_LAYOUT(Attributes, corner), .extra_outputs = 3);
