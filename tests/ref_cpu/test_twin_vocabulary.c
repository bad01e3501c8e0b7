// The twins' built-in functions against GLSL's: by the specification, and as a driver runs them.
#include "tests/support/drawing.h"
#include <pixeltwin/pixeltwin.h>
#include <pixeltwin/twin.h>

static const PtVerdict *verify_vocabulary(PtPool *pool, float base, PtFormat format) {
    PtPass pass = {0};
    for (int i = 0; i <= vocabulary_shader.extra_outputs; i++) {
        pass.color[i].texture = test_target(pool, 32, 32, format);
    }
    VocabularyUniforms uniforms = {base, mat2(0.8f, 0.6f, -0.5f, 0.9f),
                                   mat3(1, 0.2f, 0.3f, -0.4f, 0.9f, 0.1f, 0.5f, -0.6f, 1.2f),
                                   mat4(1.1f, 0.1f, 0.2f, 0.3f, -0.2f, 0.9f, 0.4f, -0.1f, 0.3f,
                                        -0.5f, 1.3f, 0.2f, 0.6f, 0.7f, -0.8f, 1)};
    PtFrame *frame = test_frame(pool, pass);
    pt_draw(frame, &(PtDraw){.shader = &vocabulary_shader, .uniforms = PT_BYTES(uniforms)});
    const PtVerdict *verdict = pt_verify(pool, frame, test_gl(pool), test_cpu(pool));
    REQUIRE(verdict);
    return verdict;
}

TEST(twin_vocabulary, agrees_with_a_driver) {
    const PtVerdict *verdict = verify_vocabulary(pool, 0.5f, PT_RGBA32F);
    CHECK_THAT(verdict->ok, "%s", pt_verdict_text(pool, verdict));
    CHECK_EQUAL(pt_tally_explained(&verdict->passes[0]->pixels), 0);
}

TEST(twin_vocabulary, the_power_of_a_negative_fails_even_in_8_bits) {
    CHECK(verify_vocabulary(pool, 0.5f, PT_RGBA8)->ok);
    CHECK_EQUAL(
        verify_vocabulary(pool, -0.01f, PT_RGBA8)->passes[0]->pixels.of_class[PT_UNEXPLAINED],
        32 * 32);
}

TEST(twin_vocabulary, what_glsl_leaves_undefined_is_nan_and_nan_is_passed_on) {
    const float results[] = {pow(-2, 2), pow(0, 0),       pow(0, -1),   log2(-1),
                             log(-0.5f), sqrt(-1),        asin(1.01f),  acos(-1.01f),
                             atan(0, 0), inversesqrt(-4), exp(NAN),     exp2(NAN),
                             log2(NAN),  pow(NAN, 2),     pow(2, NAN),  sin(INFINITY),
                             tanh(NAN),  atan(NAN),       atan(1, NAN), mod(1, 0)};
    for (int i = 0; i < PT_COUNT(results); i++) {
        CHECK_THAT(isnan(results[i]), "result %d is %g", i, results[i]);
    }
    CHECK_EQUAL(log2(0), -INFINITY);
    CHECK_EQUAL(log2(INFINITY), INFINITY);
    CHECK_EQUAL(pow(INFINITY, 0.5f), INFINITY);
}

TEST(twin_vocabulary, an_int_among_floats_is_made_a_float_and_ints_stay_ints) {
    CHECK_EQUAL(max(0, 0.75f), 0.75);
    CHECK_EQUAL(min(1, 0.25), 0.25);
    CHECK_EQUAL(clamp(0, 0.5f, 2), 0.5);
    CHECK_EQUAL(clamp(3, 0, 1.5f), 1.5);
    CHECK_EQUAL(mix(0, 3, 0.5f), 1.5);
    CHECK(max(1, 7) / 2 == 3);
    CHECK_EQUAL(max(16777217, 0), 16777217); // which no float holds
    CHECK_EQUAL(max(1, 4000000001u), 4000000001u);
    CHECK_EQUAL(round(2.5f) + round(3.5f), 6);
}

TEST(twin_vocabulary, matrices_are_by_columns) {
    vec2 column = mul(mat2(1, 2, 3, 4), vec2(1, 10));
    vec2 row = mul(vec2(1, 10), mat2(1, 2, 3, 4));
    CHECK(column.x == 31 && column.y == 42 && row.x == 21 && row.y == 43);
    mat2 product = mul(mat2(1, 2, 3, 4), mat2(0, 1, 2, 0));
    CHECK(product.x.x == 3 && product.x.y == 4 && product.y.x == 2 && product.y.y == 4);
    CHECK_EQUAL(determinant(mat4(2)), 16);
    CHECK_EQUAL(determinant(mat3(0, 1, 0, 1, 0, 0, 0, 0, 5)), -5);
    CHECK_EQUAL(mat3(mat2(7)).z.z, 1);
}

TEST(twin_vocabulary, inverse_trigonometry_is_good_to_a_millionth) {
    for (int i = -1000; i <= 1000; i++) {
        float x = (float)i / 1000;
        CHECK_NEAR(asin(x), (asin)((double)x), 1e-6);
        CHECK_NEAR(acos(x), (acos)((double)x), 1e-6);
        CHECK_NEAR(atan(30 * x), (atan)((double)(30 * x)), 1e-6);
        CHECK_NEAR(atan(-0.3f, x), atan2f(-0.3f, x), 1e-6);
    }
}

TEST_ON_EACH_TRAVERSAL(twin_vocabulary, a_derivative_that_is_not_declared_is_named) {
    PtShader forgetful = lookup_shader;
    forgetful.derivatives = (PtLayout){0};
    const uint8_t texel[4] = {0};
    LookupUniforms uniforms = {.uv_to = {1, 1}};
    PtFrame *frame = test_frame(pool, (PtPass){.color[0].texture = test_target(pool, 4, 4, PT_R8)});
    pt_draw(
        frame,
        &(PtDraw){.shader = &forgetful,
                  .uniforms = PT_BYTES(uniforms),
                  .textures = {test_texture(pool, (PtTextureDesc){"one", 1, 1, .pixels = texel})}});
    CHECK_FAILS(pt_backend_run(backend, frame), "add `.derivatives = PT_LAYOUT(Varyings, uv)`");
    forgetful.derivatives = lookup_shader.derivatives;
    CHECK(pt_backend_run(backend, frame));
}
