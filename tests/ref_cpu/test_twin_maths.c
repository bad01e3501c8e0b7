// The twins' own maths functions, against libm's in double precision. A name in brackets, such as
// (sin), is libm's function and not the twins' macro.
#include "ref_cpu/twin/textures.h"
#include "tests/support/random_triangles.h"

enum { SAMPLES = 20000 };

static float sample(int i, double low, double high) {
    return (float)(low + (high - low) * i / SAMPLES);
}

static double relative_error(double actual, double expected) {
    return fabs(actual - expected) / fabs(expected);
}

// Unlike fmax(), it does not pass over a NaN.
static double worse(double a, double b) {
    return a > b || isnan(a) ? a : b;
}

TEST(twin_maths, exp2_is_good_to_a_part_in_a_million) {
    double worst = 0;
    for (int i = 0; i <= SAMPLES; i++) {
        float x = sample(i, -125, 127.99);
        worst = worse(worst, relative_error(exp2(x), (exp2)((double)x)));
    }
    CHECK_NEAR(worst, 0, 1e-6);
    CHECK_EQUAL(exp2(0.0f), 1);
    CHECK_EQUAL(exp2(10.0f), 1024);
    CHECK_EQUAL(exp2(-200.0f), 0);
    CHECK_EQUAL(exp2(-INFINITY), 0);
    CHECK_EQUAL(exp2(200.0f), INFINITY);
}

TEST(twin_maths, log2_is_good_to_a_part_in_a_million) {
    double worst = 0;
    for (int i = 0; i <= SAMPLES; i++) {
        float anywhere = (float)(exp2)((double)sample(i, -125.9, 127.9));
        float near_one = sample(i, 0.5, 2.2);
        worst = worse(worst, relative_error(log2(anywhere), (log2)((double)anywhere)));
        worst = worse(worst, relative_error(log2(near_one), (log2)((double)near_one)));
    }
    CHECK_NEAR(worst, 0, 1e-6);
    CHECK_EQUAL(log2(1.0f), 0);
    CHECK_EQUAL(log2(0.125f), -3);
}

// Both round an exponent to a float on the way, so their error grows with it, as GLSL allows.
TEST(twin_maths, exp_and_pow_are_as_good_as_their_exponents) {
    const float powers[] = {1 / 2.2f, 2.2f, 5, 64, -1};
    double worst = 0;
    for (int i = 0; i <= SAMPLES; i++) {
        float x = sample(i, -80, 80);
        worst = worse(worst, relative_error(exp(x), (exp)((double)x)) / fmaxf(1, fabsf(x)));
        float base = sample(i, 0.3, 3);
        float power = powers[i % PT_COUNT(powers)];
        float exponent = fabsf(power * logf(base));
        worst = worse(worst, relative_error(pow(base, power), (pow)((double)base, (double)power)) /
                                 fmaxf(1, exponent));
    }
    CHECK_NEAR(worst, 0, 1e-6);
    CHECK_EQUAL(pow(0.0f, 0.45f), 0);
    CHECK_EQUAL(pow(1.0f, 64.0f), 1);
    CHECK_EQUAL(pow(0.01f, 64.0f), 0);
}

TEST(twin_maths, sin_and_cos_are_good_to_a_millionth_for_a_thousand_turns) {
    double worst = 0;
    for (int i = 0; i <= SAMPLES; i++) {
        const float angles[] = {sample(i, -7, 7), sample(i, -6300, 6300)};
        for (int k = 0; k < PT_COUNT(angles); k++) {
            worst = worse(worst, fabs(sin(angles[k]) - (sin)((double)angles[k])));
            worst = worse(worst, fabs(cos(angles[k]) - (cos)((double)angles[k])));
        }
    }
    CHECK_NEAR(worst, 0, 1e-6);
    CHECK_EQUAL(sin(0.0f), 0);
}

TEST(twin_maths, the_small_functions_follow_glsl) {
    CHECK_EQUAL(mod(-1, 3), 2);
    CHECK_EQUAL(fract(-0.25f), 0.75);
    CHECK_EQUAL(step(1, 1), 1);
    CHECK_EQUAL(step(1, 0.99f), 0);
    CHECK(sign(-3) == -1 && sign(0) == 0 && sign(0.1f) == 1);
    CHECK_EQUAL(inversesqrt(16), 0.25);
    CHECK_EQUAL(abs(-3), 3);
    vec4 v = floor(abs(vec4(-1.5f, 2.5f, -3.5f, 4.5f)));
    CHECK(v.x == 1 && v.y == 2 && v.z == 3 && v.w == 4);
}

// In C, a cast of a float that no int can hold is undefined behaviour. In GLSL only its value is.
TEST(twin_maths, ivec2_truncates_and_takes_any_float) {
    ivec2 texel = ivec2(vec2(2.9f, -2.9f));
    CHECK(texel.x == 2 && texel.y == -2);
    for (int i = 0; i < TEST_WILD_NUMBERS; i++) {
        float wild = test_wild_number(i);
        CHECK_EQUAL(ivec2(vec2(wild)).x > 0, wild >= 1);
    }
}
