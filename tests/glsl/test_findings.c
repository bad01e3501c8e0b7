// Each kind of finding, at its line, and the near misses that must raise none.
#include "common/base/pool.h"
#include "tests/glsl/support.h"

#include <string.h>

// The code is line 2. `x` runs from -3.5 to 3.5 across eight pixels, and `i` from 0 to 7.
static PtShader *shader_of(PtPool *pool, const char *code) {
    PtShader *shader = test_fragment(
        pool, pt_format(pool,
                        "uniform sampler2D picture; float maybe(float x) { if (x > 0.0) return x; "
                        "} void fill(out float a, float x) { if (x > 0.0) a = x; }"
                        "void main() { float x = gl_FragCoord.x - 4.0; int i = "
                        "int(gl_FragCoord.x); color = vec4(0);\n%s\n}",
                        code));
    if (strstr(code, "picture")) {
        static const uint8_t TEXELS[4 * 4 * 4] = {255, 9, 80, 7};
        pt_shader_set_texture(
            shader, "picture",
            test_texture(
                pool, (PtTextureDesc){"picture", 4, 4, .filter = PT_TRILINEAR, .pixels = TEXELS}),
            NULL);
    }
    return shader;
}

// `pixels` is how many it must leave unchecked, or -1 for any number.
static void check_finding(PtPool *pool, PtFrame *frame, PtFindingKind kind, const char *file,
                          int line, const char *part, int pixels) {
    const PtVerdict *verdict = test_verdict(pool, frame);
    const PtPassVerdict *pass = verdict->passes[verdict->pass_count - 1];
    const PtFinding *found = pass->findings;
    CHECK_THAT(!verdict->ok && pass->finding_count == 1 && found->kind == kind &&
                   found->line == line && strcmp(found->file, file) == 0 &&
                   strstr(found->message, part) && (pixels < 0 || found->pixels == pixels) &&
                   pass->pixels.of_class[PT_UNEXPLAINED] == 0,
               "wanted %s at line %d, with \"%s\": %s", pt_finding_kind_name(kind), line, part,
               pt_verdict_text(pool, verdict));
}

typedef struct {
    const char *code, *part;
    int columns; // of the eight
} Case;

static void check_cases(PtPool *pool, PtFindingKind kind, const Case *cases, int count) {
    for (const Case *c = cases; c < cases + count; c++) {
        PtFrame *frame = test_one_draw(pool, 8, 2, (PtDraw){.shader = shader_of(pool, c->code)});
        if (c->part) {
            check_finding(pool, frame, kind, "a.frag", 2, c->part,
                          c->columns < 0 ? -1 : 2 * c->columns);
        } else {
            const PtVerdict *verdict = test_verdict(pool, frame);
            CHECK_THAT(verdict->ok, "%s: %s", c->code, pt_verdict_text(pool, verdict));
        }
    }
}

TEST(findings, uninitialized) {
    const Case cases[] = {
        {"float sum; sum += x; color.x = sum;", "`sum`", 8},
        {"float a; if (x > 2.0) a = 1.0; color.x = a;", "`a`", 6},
        {"float a; if (a > 0.0) color.x = 1.0;", "`a`", 8},
        {"float a; color.x = a * 0.0;", "`a`", 8},
        {"float a[100]; a[i] = x; color.x = a[3];", "`a[3]`", 7},
        {"float a; for (int k = 0; k < i; k++) a = x; color.x = a;", "`a`", 1},
        {"color.x = maybe(x);", "the result of maybe()", 4},
        {"float a = 1.0; fill(a, x); color.x = a;", "`a`", 4},
        {.code = "vec4 v; v.xy = vec2(x); color.xy = (v * 2.0).xy;"},
        {.code = "float a; if (x > 2.0) a = 1.0; if (x > 3.0) color.x = a;"},
        {.code = "float a; float b = a + 1.0; color.x = x > 9.0 ? b : x;"},
        {.code = "float a; fill(a, abs(x)); color.x = a + maybe(abs(x));"},
        {.code = "float a; if (x < 0.0) a = 1.0; color.x = a; if (x > 0.0) discard;"},
    };
    check_cases(pool, PT_FINDING_UNINITIALIZED, cases, PT_COUNT(cases));
}

TEST(findings, an_output_or_a_varying_that_is_not_written) {
    PtShader *shader = test_fragment(pool, "void main() {\nif (uv.x > 0.5) color = vec4(1); }");
    check_finding(pool, test_one_draw(pool, 8, 1, (PtDraw){.shader = shader}),
                  PT_FINDING_UNINITIALIZED, "a.frag", 2, "`color`", 4);
    const char *vertex = "in vec2 corner; out float tone; void main() {\ngl_Position = "
                         "vec4(corner, 0, 1); if (corner.x > 0.0) tone = 1.0; }";
    shader = test_stages(pool, vertex, NULL,
                         "in float tone; out vec4 color; void main() { color = vec4(tone); }");
    check_finding(pool, test_one_draw(pool, 8, 1, (PtDraw){.shader = shader}),
                  PT_FINDING_UNINITIALIZED, "a.vert", 2, "`tone`", 8);
    shader = test_stages(pool, vertex, NULL,
                         "in float tone; out vec4 color; void main() { color = vec4(gl_FragCoord.x "
                         "< 0.0 ? tone : 1.0); }");
    CHECK_PICTURE(AGREED(test_one_draw(pool, 2, 1, (PtDraw){.shader = shader})), "11");
    shader = test_stages(
        pool, "in vec2 corner; void main() { float z;\ngl_Position = vec4(corner, z, 1); }", NULL,
        "out vec4 color; void main() { color = vec4(1); }");
    check_finding(pool, test_one_draw(pool, 8, 1, (PtDraw){.shader = shader}),
                  PT_FINDING_UNINITIALIZED, "a.vert", 2, "`z`", -1);
}

TEST(findings, domain) {
    const Case cases[] = {
        {"color.x = pow(x, 2.0);", "`pow()` takes -", 4},
        {"color.x = pow(float(i), 0.0);", "takes 0 and 0", 1},
        {"color.x = max(sqrt(x), 0.0);", "`sqrt()`", 4},
        {"color.x = log(float(i));", "`log()` takes 0", 1},
        {"color.x = inversesqrt(float(i));", "`inversesqrt()`", 1},
        {"color.x = asin(x);", "`asin()`", 6},
        {"color.x = acos(x / 3.0);", "`acos()`", 2},
        {"color.x = atan(float(i), float(i));", "no angle", 1},
        {"color.x = smoothstep(1.0, x, 0.5);", "`smoothstep()`", 5},
        {"color.x = clamp(0.5, x, 1.0);", "`clamp()`", 3},
        {"color.x = float(8 / i);", "0", 1},
        {"color.x = float(8 % i);", "0", 1},
        {"color.x = float(1 << i * 5);", "35", 1},
        {"if (sqrt(x) > 1.0) color.x = 1.0;", "`sqrt()`", 4},
        {"float unused = texture(picture, vec2(sqrt(x))).x; color.x = unused;", "`sqrt()`", 4},
        {.code = "color.x = pow(abs(x), 2.0) + pow(float(i), 2.0) + sqrt(float(i));"},
        {.code = "float root = sqrt(x); color.x = x > 0.0 ? root : 0.0;"},
        {.code = "color.x = mix(0.0, sqrt(x), x > 0.0);"},
        {.code = "if (x > 0.0 && log(x) > 0.0) color.x = 1.0;"},
        {.code = "color.x = asin(clamp(x, -1.0, 1.0)) + clamp(x, 1.0, 1.0) + atan(0.0, abs(x));"},
        {.code = "color.x = i > 0 ? float(8 / i) : float(1u << 31);"},
    };
    check_cases(pool, PT_FINDING_DOMAIN, cases, PT_COUNT(cases));
}

TEST(findings, nan) {
    const Case cases[] = {
        {"color.xy = normalize(vec2(i));", "`normalize()`", 1},
        {"color.x = clamp(float(i) / float(2 * i), 0.0, 1.0);", "from 0 and 0", 1},
        {.code = "color.x = min(1.0 / float(i), 5.0);"},
        {.code = "vec2 v = normalize(vec2(i)); color.xy = i > 0 ? v : vec2(0);"},
    };
    check_cases(pool, PT_FINDING_NAN, cases, PT_COUNT(cases));
}

TEST(findings, out_of_range) {
    const Case cases[] = {
        {"float a[3] = float[](x, 2.0, 3.0); color.x = a[i];",
         "`a` is indexed with 3, but its last element is 2", 5},
        {"float a[3] = float[](x, 2.0, 3.0); a[i - 1] = 7.0; color.x = a[0];", "`a`", 5},
        {"color.x = gl_FragCoord[i];", "is indexed", 4},
        {"color = texelFetch(picture, ivec2(i, 0), 0);", "`picture` is fetched from at 4,0", 4},
        {"color = texelFetch(picture, ivec2(0), i);", "`picture`", 5},
        {.code = "float a[3] = float[](x, 2.0, 3.0); if (i < 3) color.x = a[i];"},
        {.code = "color = texelFetch(picture, ivec2(i & 3, 3), 0);"},
    };
    check_cases(pool, PT_FINDING_OUT_OF_RANGE, cases, PT_COUNT(cases));
}

TEST(findings, divergent_derivative) {
    const Case cases[] = {
        {"if (i > 2) color.x = dFdx(x * x);", "neighbour", 1},
        {"if (i > 2) color = texture(picture, uv);", "`picture`", 1},
        {"if (i == 2) discard; color.x = fwidth(x * x);", "neighbour", 1},
        {.code = "if (i > 3) color = texture(picture, uv) + dFdx(x);"},
        {.code = "if (i > 2) color = textureLod(picture, uv, 1.0) + textureGrad(picture, uv, "
                 "vec2(0), vec2(0));"},
        {.code = "float slope = dFdx(x * x); if (i > 2) color.x = slope;"},
    };
    check_cases(pool, PT_FINDING_DIVERGENT_DERIVATIVE, cases, PT_COUNT(cases));
}

TEST(findings, unstable) {
    const Case cases[] = {
        {"color.x = fract(sin(x * 12.9898) * 43758.5453);", "`fract()`", 8},
        {"color.x = mod(cos(x) * 9000.0, 2.0);", "sine", 8},
        {.code = "color.x = fract(sin(x) * 3.0) + sin(x * 40.0);"},
        {.code = "color.x = x + 1e-4 * fract(sin(x * 12.9898) * 43758.5453);"},
        {.code = "color.x = float(uint(i) * 2654435761u >> 8) / 16777216.0;"},
    };
    check_cases(pool, PT_FINDING_UNSTABLE, cases, PT_COUNT(cases));
}

TEST(findings, feedback_loop) {
    PtShader *shader = test_fragment(
        pool, "uniform sampler2D old; void main() {\ncolor = textureLod(old, uv.yx, 0.0) + 1.0; }");
    PtTexture *target = test_texture(pool, (PtTextureDesc){"target", 4, 4, .format = PT_RGBA32F,
                                                           .filter = PT_NEAREST_MIPMAP_NEAREST,
                                                           .persistent = true, .levels = 2});
    for (int level = 0; level < 2; level++) {
        pt_shader_set_texture(
            shader, "old", target,
            pt_sampler_create(pool, &(PtSamplerDesc){PT_NEAREST_MIPMAP_NEAREST, .level_count = 1}));
        PtFrame *frame = test_frame(pool, (PtPass){.color[0] = {target, .level = level}});
        pt_draw(frame, &(PtDraw){.shader = shader});
        if (level == 0) {
            check_finding(pool, frame, PT_FINDING_FEEDBACK_LOOP, "a.frag", 2, "`old`", 16);
        } else {
            CHECK_PICTURE(AGREED(frame), "11", "11");
        }
    }
}

TEST(findings, incomplete_texture) {
    PtShader *shader = test_fragment(
        pool, "uniform usampler2D ids; void main() {\ncolor = vec4(texture(ids, uv)); }");
    PtTexture *ids =
        test_texture(pool, (PtTextureDesc){"ids", 1, 1, .format = PT_R8UI, .filter = PT_NEAREST,
                                           .pixels = (uint8_t[]){7}});
    pt_shader_set_texture(shader, "ids", ids, NULL);
    CHECK_PICTURE(AGREED(test_one_draw(pool, 2, 1, (PtDraw){.shader = shader})), "77");
    pt_shader_set_texture(shader, "ids", ids,
                          pt_sampler_create(pool, &(PtSamplerDesc){.filter = PT_BILINEAR}));
    check_finding(pool, test_one_draw(pool, 2, 1, (PtDraw){.shader = shader}),
                  PT_FINDING_INCOMPLETE_TEXTURE, "a.frag", 2, "`ids`", 2);
}

TEST(findings, unsupported) {
    PtShader *shader = test_stages(pool, NULL, NULL,
                                   "#version 400\nout vec4 color; void main() {\ncolor = "
                                   "vec4(bitCount(int(gl_FragCoord.x))); }");
    check_finding(pool, test_one_draw(pool, 2, 1, (PtDraw){.shader = shader}),
                  PT_FINDING_UNSUPPORTED, "a.frag", 3, "bitCount()", 2);
}

TEST(findings, are_allowed_by_kind_file_and_line) {
    const struct {
        const char *pattern;
        bool passes;
    } cases[] = {{"domain", true}, {"domain:a.frag", true}, {"domain:a.frag:2", true},
                 {"nan", false},   {"domain:.frag", false}, {"domain:a.frag:3", false}};
    PtFrame *frame =
        test_one_draw(pool, 8, 2, (PtDraw){.shader = shader_of(pool, "color.x = sqrt(x);")});
    PtBackend *gl = test_gl(pool);
    for (int i = 0; i < PT_COUNT(cases); i++) {
        PtVerifier *verifier = pt_verifier_create(pool, gl, test_cpu(pool), NULL);
        REQUIRE(pt_verifier_allow(verifier, cases[i].pattern) &&
                pt_verifier_check(verifier, frame, true));
        CHECK_EQUAL(pt_verifier_verdict(verifier)->ok, cases[i].passes);
        CHECK_EQUAL(pt_verifier_verdict(verifier)->picture->pixels.of_class[PT_UNCHECKED], 8);
        CHECK_FAILS(pt_verifier_allow(verifier, "unsupported"), "cannot allow");
    }
}
