// GLSL, against values worked out by hand and against a driver.
#include "common/base/pool.h"
#include "tests/glsl/support.h"

typedef struct {
    const char *code;
    float expected[4];
} Case;

// `one` and `n` are 1, but the compiler cannot know that.
static void check_cases(PtPool *pool, const char *globals, const Case *cases, int count) {
    PtText text = {.pool = pool};
    pt_text_add(
        &text,
        "%s\nvoid main() { float one = gl_FragCoord.y * 2.0; int n = int(one); color = vec4(0);\n",
        globals);
    for (int i = 0; i < count; i++) {
        pt_text_add(&text, "if (int(gl_FragCoord.x) == %d) { %s }\n", i, cases[i].code);
    }
    pt_text_add(&text, "}\n");
    const PtImage *image =
        AGREED(test_one_draw(pool, count, 1, (PtDraw){.shader = test_fragment(pool, text.chars)}));
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < 4; k++) {
            float value = pt_image_at(image, i, 0)[k];
            CHECK_THAT(fabsf(value - cases[i].expected[k]) < 1e-5f * max(fabsf(value), 1),
                       "%s: %g in channel %d", cases[i].code, value, k);
        }
    }
}

TEST(language, operators) {
    const Case cases[] = {
        {"color = vec4(7 * n / 2, 7 * n % 4, -7 * n / 2, n << 4);", {3, 3, -3, 16}},
        {"color = vec4(-16 * n >> 2, uint(-n) >> 28, 6 * n & 3 | 8, ~n ^ 1);", {-4, 15, 10, -1}},
        {"color = vec4(uint(-n) / 65536u, uint(-n) % 10u, uint(-n) > 1u, -n > 1);",
         {65535, 5, 1, 0}},
        {"color = vec4(int(-2.7 * one), uint(3e9 * one) >> 30, bool(one), float(n == 1 ^^ true));",
         {-2, 2, 1, 0}},
        {"int i = n; int a = i++ + 2; int b = --i; i += 4; i *= 2; color = vec4(a, b, i, (n, 5));",
         {3, 1, 10, 5}},
        {"color = vec4(1, 2, 3, 4) * one; color.wx = color.xy; color.y /= 4.0;", {2, 0.5f, 3, 1}},
        {"color = vec4(vec2(one, 2) == vec2(1, 2), ivec2(n) != ivec2(1), mat2(one) == mat2(1), 0);",
         {1, 0, 1}},
        {"int i = 0; bool b = n == 0 && ++i > 0; b = n == 1 || ++i > 0; b = n == 1 && ++i > 0; "
         "color.x = i;",
         {1}},
        {"color = n > 0 ? vec4(3) : vec4(4); color[n] = 9.0; color.w = color[n + 1];",
         {3, 9, 3, 3}},
        {"color.x = intBitsToFloat(floatBitsToInt(one) + (1 << 23)); color.y = "
         "floatBitsToUint(one) >> 23;",
         {2, 127}},
    };
    check_cases(pool, "", cases, PT_COUNT(cases));
}

TEST(language, matrices) {
    const Case cases[] = {
        {"mat2 m = mat2(1, 2, 3, 4) * one; color = vec4(m * vec2(1, 10), vec2(1, 10) * m);",
         {31, 42, 21, 43}},
        {"color = vec4(mat2(1, 2, 3, 4) * mat2(one, 1, 0, 2));", {4, 6, 6, 8}},
        {"color = vec4(inverse(mat2(one, 2, 3, 4)));", {-2, 1, 1.5f, -0.5f}},
        {"color = vec4(matrixCompMult(mat2(one, 2, 3, 4), transpose(mat2(one, 2, 3, 4))));",
         {1, 6, 6, 16}},
        {"mat3x2 m = outerProduct(vec2(one, 2), vec3(1, 10, 100)); color = vec4(m[2], m[n]);",
         {100, 200, 10, 20}},
        {"color = vec4(mat3x2(one, 2, 3, 4, 5, 6) * mat2x3(1, 0, 1, 0, 1, 0));", {6, 8, 3, 4}},
        {"mat3 m = mat3(2.0 * one, 0, 1, 0, 3, 0, 1, 0, 4); color = vec4(determinant(m), "
         "inverse(m)[0] * 7.0);",
         {21, 4, 0, -1}},
        {"mat4 m = mat4(mat2(2.0 * one)); m[3].x = 6.0; color = inverse(m)[3] * determinant(m);",
         {-12, 0, 0, 4}},
        {"mat2 m = -mat2(one) + 3.0; m[n][n] /= 4.0; color = vec4(m);", {2, 3, 3, 0.5f}},
    };
    check_cases(pool, "", cases, PT_COUNT(cases));
}

TEST(language, built_in_functions) {
    const Case cases[] = {
        {"float a = radians(30.0 * one); color = vec4(sin(a), cos(2.0 * a), tan(1.5 * a), "
         "degrees(a));",
         {0.5f, 0.5f, 1, 30}},
        {"color = degrees(vec4(asin(0.5 * one), acos(-0.5 * one), atan(one), atan(-one, -one))) / "
         "100.0;",
         {0.3f, 1.2f, 0.45f, -1.35f}},
        {"float a = log(2.0 * one); color = vec4(sinh(a), cosh(a), tanh(a), tanh(200.0 * a));",
         {0.75f, 1.25f, 0.6f, 1}},
        {"color = exp(vec4(asinh(-0.75 * one), acosh(1.25 * one), atanh(0.6 * one), 0));",
         {0.5f, 2, 2, 1}},
        {"color = vec4(pow(9.0 * one, 1.5), exp2(-one), log2(8.0 * one), pow(one - 1.0, 2.0));",
         {27, 0.5f, 3, 0}},
        {"color = vec4(sqrt(16.0 * one), inversesqrt(4.0 * one), abs(-3 * n), sign(-5 * n));",
         {4, 0.5f, 3, -1}},
        {"float a = -2.5 * one; color = vec4(floor(a), ceil(a), trunc(a), roundEven(a));",
         {-3, -2, -2, -2}},
        {"float a = -2.25 * one; color.x = fract(a); color.y = mod(a, 2.0); color.z = modf(a, "
         "color.w);",
         {0.75f, 1.75f, -0.25f, -2}},
        {"color = vec4(min(-n, 2), max(uint(-n), 2u) >> 31, clamp(9 * n, 0, 4), clamp(-one, 0.5, "
         "2.0));",
         {-1, 1, 4, 0.5f}},
        {"color = vec4(mix(2.0, 6.0, 0.25 * one), mix(vec2(1), vec2(7), bvec2(n, 0)), step(1.0, "
         "one));",
         {3, 7, 1, 1}},
        {"color = vec4(smoothstep(0.0, 4.0, one), sign(one - 1.0), isinf(1.0 / (one - 1.0)), "
         "isnan(one));",
         {0.15625f, 0, 1, 0}},
        {"vec2 v = vec2(3, 4) * one; color = vec4(length(v), distance(v, -v), normalize(v));",
         {5, 10, 0.6f, 0.8f}},
        {"color = vec4(cross(vec3(one, 2, 3), vec3(4, 5, 6)), dot(vec4(one), vec4(1, 2, 3, 4)));",
         {-3, 6, -3, 10}},
        {"vec2 i = vec2(0.6, -0.8) * one, up = vec2(0, 1); color = vec4(reflect(i, up), "
         "faceforward(up, -i, up));",
         {0.6f, 0.8f, 0, -1}},
        {"vec2 i = vec2(0.6, -0.8) * one, up = vec2(0, 1); color = vec4(refract(i, up, 4.0 / 3.0), "
         "refract(i, up, 2.0));",
         {0.8f, -0.6f}},
        {"color = vec4(noise1(one), noise2(vec3(one)), noise4(one).w);", {0}},
        {"bvec2 b = lessThan(ivec2(n), ivec2(0, 2)); color = vec4(any(b), all(b), not(b));",
         {1, 0, 1, 0}},
        {"color = vec4(greaterThanEqual(uvec2(n), uvec2(1, 2)), notEqual(vec2(one), vec2(1, 2)));",
         {1, 0, 0, 1}},
    };
    check_cases(pool, "", cases, PT_COUNT(cases));
}

TEST(language, control_flow_and_composites) {
    const char *globals = "struct Pair { vec2 v; int list[3]; }; const float TABLE[4] = "
                          "float[](2.0, 3.0, 5.0, 7.0); int calls = 0;"
                          "int first_over(float least) { for (int i = 0; i < 4; i++) { calls++; if "
                          "(TABLE[i] > least) return i; } return -1; }"
                          "void swap(inout float a, inout float b, out float sum) { sum = a + b; a "
                          "= sum - a; b = sum - b; }"
                          "Pair doubled(Pair p) { p.v *= 2.0; p.list[1] *= 2; return p; }"
                          "int fall(int k) { int r = 0; switch (k) { case 0: r += 1; default: r += "
                          "10; case 2: r += 100; break; case 3: return 7; } return r; }";
    const Case cases[] = {
        {"color = vec4(first_over(4.0 * one), first_over(9.0 * one), 0, 0); color.z = calls;",
         {2, -1, 7}},
        {"color.xy = vec2(one, 5); swap(color.x, color.y, color.z);", {5, 1, 6}},
        {"Pair p = Pair(vec2(one, 2), int[](3, 4, 5)), q = doubled(p); color = vec4(q.v.y, "
         "q.list[n], p.list[n], p == q);",
         {4, 8, 4, 0}},
        {"color = vec4(fall(n - 1), fall(n), fall(n + 1), fall(n + 2));", {111, 110, 100, 7}},
        {"for (int i = 0; i < 100 * n; i++) { if (i % 2 == 0) continue; if (i > 9) break; color.x "
         "+= i; }",
         {25}},
        {"int i = 27 * n; do { i = i % 2 == 0 ? i / 2 : 3 * i + 1; color.x++; } while (i != 1);",
         {111}},
        {"float a = 0.0, b = one; for (int i = 0; i < 10 * n; i++) { float c = a; a = b; b += c; } "
         "color.xy = vec2(a, b);",
         {55, 89}},
        {"for (int i = 0; i < 4 * n; i++) { switch (i) { case 1: continue; case 2: break; default: "
         "color.y++; } color.x++; }",
         {3, 2}},
        {"int big[200]; for (int i = 0; i < big.length(); i++) big[i] = i * i; big[150 * n] += 1; "
         "color.xy = vec2(big[150], big[n * 7]);",
         {22501, 49}},
        {"Pair all[2]; all[0] = all[1] = Pair(vec2(0), int[](0, 0, 0)); all[n].list[n + 1] = 6; "
         "color.xy = vec2(all[1].list[2], all[0].list[2]);",
         {6}},
        {"for (int i = 0; i < 3 * n; i++) for (int k = 0; ; k++) { if (k > i) break; color.x += "
         "TABLE[k]; }",
         {17}},
    };
    check_cases(pool, globals, cases, PT_COUNT(cases));
}

TEST(language, a_shader_may_have_functions_of_its_own_with_the_old_names) {
    const Case cases[] = {{"color.x = noise2(one, 2.0) + noise3(one).x;", {3}}};
    check_cases(pool, "float noise2(float a, float b) { return a + b; }", cases, PT_COUNT(cases));
}

TEST(language, every_version_runs) {
    const char *const versions[] = {"100", "110",    "120", "130",      "140",
                                    "150", "300 es", "330", "410 core", "450"};
    for (int i = 0; i < PT_COUNT(versions); i++) {
        const char *text =
            pt_format(pool, "#version %s\n%s%s void main() { %s = vec4(uv * 8.0, 0.0, 1.0); }",
                      versions[i], i == 0 || i == 6 ? "precision highp float;" : "",
                      i < 3 ? "varying vec2 uv;" : "in vec2 uv; out vec4 color;",
                      i < 3 ? "gl_FragColor" : "color");
        CHECK_PICTURE(AGREED(test_one_draw(
                          pool, 4, 1, (PtDraw){.shader = test_stages(pool, NULL, NULL, text)})),
                      "1357");
    }
}

TEST(language, the_packing_functions_of_es) {
    PtShader *shader =
        test_stages(pool, NULL, NULL,
                    "#version 300 es\nprecision highp float; precision highp int; out vec4 color; "
                    "void main() { vec2 v = vec2(1.5, -0.25) * gl_FragCoord.y * 2.0;"
                    "color = vec4(packHalf2x16(v) == 0xB4003E00u, packSnorm2x16(v) == 0xE0007FFFu, "
                    "unpackHalf2x16(packHalf2x16(v)).y, unpackUnorm2x16(packUnorm2x16(v)).x); }");
    CHECK_PIXEL(AGREED(test_one_draw(pool, 1, 1, (PtDraw){.shader = shader})), 0, 0,
                vec4(1, 1, -0.25f, 1), 0);
}

TEST(language, uniforms_are_set_by_name_loose_or_in_blocks) {
    PtShader *shader = test_fragment(
        pool,
        "struct Light { vec3 tint; float power; }; uniform Light lights[2]; uniform int which; "
        "uniform bool is_on = true; uniform float kept = 4.0;"
        "layout(std140) uniform First { float pad; vec3 shift; layout(row_major) mat2x3 turn; };"
        "layout(std140) uniform Second { float weights[3]; uvec2 counts; } second;"
        "void main() { color = vec4(lights[which].tint * lights[which].power + shift + turn[1], "
        "is_on ? second.weights[which] * second.counts.y + kept : 0.0); }");
    CHECK(pt_shader_set(shader, "lights[1]", 4, (float[]){1, 2, 3, 10}));
    CHECK(pt_shader_set_ints(shader, "which", 1, (int32_t[]){1}));
    CHECK(pt_shader_set(shader, "shift", 3, (float[]){0.5f, 0.5f, 0.5f}));
    CHECK(pt_shader_set(shader, "turn", 6, (float[]){0, 0, 0, 100, 200, 300}));
    CHECK(pt_shader_set(shader, "Second.weights", 3, (float[]){5, 6, 7}));
    CHECK(pt_shader_set_ints(shader, "Second.counts", 2, (int32_t[]){2, 3}));
    PtFrame *frame = test_one_draw(pool, 1, 1, (PtDraw){.shader = shader});
    CHECK(pt_shader_set(shader, "kept", 1, (float[]){99})); // too late for that draw
    CHECK_PIXEL(AGREED(frame), 0, 0, vec4(110.5f, 220.5f, 330.5f, 22), 0);
    CHECK_FAILS(pt_shader_set(shader, "absent", 1, (float[]){0}), "has no uniform 'absent'");
    CHECK_FAILS(pt_shader_set(shader, "shift", 2, (float[]){0, 0}), "takes 3 numbers, not 2");
}

// In a quad, x * x has the difference 2x + 1, where its derivative is 2x. The triangle covers one
// pixel, so its three neighbours are helpers.
TEST(language, derivatives_are_differences_within_a_quad) {
    PtShader *shader =
        test_fragment(pool, "void main() { vec2 p = floor(gl_FragCoord.xy); color = vec4(dFdx(p.x "
                            "* p.x), dFdy(3.0 * p.y), fwidth(p.x - 2.0 * p.y), 0); }");
    const PtImage *image = AGREED(test_one_draw(pool, 4, 2, (PtDraw){.shader = shader}));
    CHECK_PICTURE(image, "1155", "1155");
    CHECK_PIXEL(image, 0, 0, vec4(1, 3, 3, 0), 0);
    shader = test_stages(
        pool, TEST_PLACE_STAGE, NULL,
        "in float smoothly; out vec4 color; void main() { color = vec4(dFdx(smoothly)); }");
    PtMesh *small =
        test_places(pool, (vec4[]){{1, 1, 0, 0}, {2.25f, 1, 0, 5}, {1, 2.25f, 0, 0}}, 3, NULL, 0);
    CHECK_PIXEL(AGREED(test_one_draw(pool, 8, 8, (PtDraw){shader, .mesh = small})), 1, 1, vec4(4),
                1e-5f);
}

// The right side has w = 3. Half way across, perspective gives it a weight of (1/6) / (1/2 + 1/6).
TEST(language, interpolation_qualifiers_and_interface_blocks) {
    PtShader *shader =
        test_stages(pool,
                    "in vec2 corner; out Data { float smoothly; noperspective float evenly; flat "
                    "ivec2 id; } data; out mat2 pair[2];"
                    "void main() { float w = 2.0 + corner.x; gl_Position = vec4(corner, 0, 1) * w; "
                    "data.smoothly = data.evenly = corner.x * 0.5 + 0.5;"
                    "data.id = ivec2(gl_InstanceID + 7); pair[0] = pair[1] = mat2(9); }",
                    NULL,
                    "in Data { float smoothly; noperspective float evenly; flat ivec2 id; } other; "
                    "in mat2 pair[2]; out vec4 color;"
                    "void main() { color = vec4(other.smoothly, other.evenly, other.id.y, "
                    "pair[1][1].y + gl_FragCoord.w); }");
    CHECK_PIXEL(AGREED(test_one_draw(pool, 1, 1, (PtDraw){shader, .instance_count = 2})), 0, 0,
                vec4(0.25f, 0.5f, 8, 9 + 2.0f / 3), 1e-5f);
}

TEST(language, discard_from_a_function_in_a_loop) {
    PtShader *shader =
        test_fragment(pool, "void drop(int at) { if (int(gl_FragCoord.x) == at) discard; }"
                            "void main() { for (int i = 1; i < int(gl_FragCoord.y * 8.0); i += 2) "
                            "drop(i); color = vec4(1); }");
    CHECK_PICTURE(AGREED(test_one_draw(pool, 6, 1, (PtDraw){.shader = shader})), "1.1.11");
}

TEST(language, clip_distances_cut_a_primitive) {
    PtShader *shader =
        test_stages(pool,
                    "in vec2 corner; void main() { gl_Position = vec4(corner, 0, 1); "
                    "gl_ClipDistance[0] = corner.x + 0.5; gl_ClipDistance[1] = -corner.y; }",
                    NULL, "out vec4 color; void main() { color = vec4(1); }");
    CHECK_PICTURE(AGREED(test_one_draw(pool, 4, 2, (PtDraw){.shader = shader})), "....", ".111");
}

TEST(language, a_geometry_stage_turns_points_into_strips) {
    PtShader *shader = test_stages(
        pool, TEST_PLACE_STAGE,
        "layout(points) in; layout(triangle_strip, max_vertices = 8) out; flat in float value[]; "
        "flat out float shown;"
        "void main() { for (int copy = 0; copy < 2; copy++) { for (int i = 0; i < 4; i++) {"
        "gl_Position = gl_in[0].gl_Position + vec4(i % 2 * 2 + copy * 3, i / 2 * 8, 0, 0) / 4.0; "
        "shown = value[0] + copy + gl_PrimitiveIDIn; EmitVertex(); } EndPrimitive(); } }",
        "flat in float shown; out vec4 color; void main() { color = vec4(shown); }");
    PtMesh *points = test_places(pool, (vec4[]){{0, 0, 0, 1}, {6, 0, 0, 5}}, 2, NULL, 0);
    CHECK_PICTURE(
        AGREED(test_one_draw(pool, 8, 1, (PtDraw){shader, .mesh = points, .primitive = PT_POINTS})),
        "11.22.66");
}

TEST(language, a_pixel_is_explained_line_by_line) {
    PtShader *shader =
        test_fragment(pool, "void main() {\n  float twice = 2.0 * gl_FragCoord.x;\n  if (twice > "
                            "2.0) twice = -twice;\n  color = vec4(twice); }");
    PtFrame *frame = test_one_draw(pool, 2, 1, (PtDraw){.shader = shader});
    const char *text = pt_explain(pool, frame, test_gl(pool), test_cpu(pool), 1, 0);
    CHECK_CONTAINS(text, "2 | float twice = 2.0 * gl_FragCoord.x;\n           |     twice = 3\n");
    CHECK_CONTAINS(text, "the condition is true\n           |     twice = -3\n");
    CHECK_CONTAINS(pt_explain(pool, frame, test_cpu(pool), test_cpu(pool), 2, 0), "is outside");
    pt_clear_error(pool);
}
