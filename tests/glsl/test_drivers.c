// The verifier must pass what real drivers do, and little else. Hardware's habits are played by
// giving the driver at hand other GLSL, through its shader folder.
#include "common/base/pool.h"
#include "common/maths/random.h"
#include "common/verify/driver.h"
#include "tests/glsl/support.h"

enum { SIZE = 64 };

static const char *const FLOOR =
    "in vec2 corner; out vec2 uv; void main() { uv = corner * 3.0; gl_Position = vec4(corner.x * "
    "2.9 + 0.13 * corner.y, corner.y * 2.3 + 0.9, 0, 2.5 + corner.y * 1.5); }";

static PtTexture *noise(PtPool *pool, PtFormat format, PtFilter filter) {
    uint8_t bytes[32 * 32 * 4];
    float floats[32 * 32 * 4];
    for (uint32_t i = 0; i < sizeof bytes; i++) {
        floats[i] = bytes[i] = (uint8_t)pt_hash(i);
        floats[i] /= 255;
    }
    return test_texture(pool,
                        (PtTextureDesc){"noise", 32, 32, 0, format, filter, PT_REPEAT,
                                        .pixels = format == PT_RGBA8 ? (void *)bytes : floats});
}

typedef struct {
    const char *vertex, *body; // the body of the fragment stage's main()
    const char *habit;         // for the driver alone, it goes ahead of that
    const char *drivers_body, *drivers_vertex;
    PtTexture *texture;
    const PtSampler *sampler;
    PtFormat format;
    const char *type; // of the sampler, if it is not sampler2D
    bool is_es;
    PtDriver *as_measured; // in place of what the driver does
} Trial;

static const PtVerdict *run_trial(PtPool *pool, Trial trial) {
    const char *form = pt_format(
        pool, "#version %s\nout vec4 color; in vec2 uv; uniform %s t;\n%%s\nvoid main() { %%s }\n",
        trial.is_es ? "300 es\nprecision highp float; precision highp int;" : "330 core",
        trial.type ? trial.type : "sampler2D");
    PtShader *shader = test_stages(pool, trial.vertex, NULL, pt_format(pool, form, "", trial.body));
    if (trial.texture) {
        pt_shader_set_texture(shader, "t", trial.texture, trial.sampler);
    }
    test_write("driver/a.frag", pt_format(pool, form, trial.habit ? trial.habit : "",
                                          trial.drivers_body ? trial.drivers_body : trial.body));
    if (trial.vertex) {
        test_write("driver/a.vert",
                   pt_format(pool, "#version 330 core\n%s",
                             trial.drivers_vertex ? trial.drivers_vertex : trial.vertex));
    }
    PtFrame *frame =
        test_frame(pool, (PtPass){.color[0].texture = test_target(pool, SIZE, SIZE, trial.format)});
    pt_draw(frame, &(PtDraw){.shader = shader});
    PtBackend *gl = test_gl_with(pool, &(PtGlOptions){.shader_dir = test_path("driver")});
    gl->measured = trial.as_measured;
    const PtVerdict *verdict = pt_verify(pool, frame, gl, test_cpu(pool));
    REQUIRE(verdict);
    return verdict;
}

// Returns how many pixels had to be explained.
static int64_t check_passes(PtPool *pool, Trial trial) {
    const PtVerdict *verdict = run_trial(pool, trial);
    CHECK_THAT(verdict->ok, "%s: %s", trial.body, pt_verdict_text(pool, verdict));
    return pt_tally_explained(&verdict->picture->pixels);
}

static void check_fails(PtPool *pool, Trial trial) {
    const PtVerdict *verdict = run_trial(pool, trial);
    CHECK_THAT(verdict->picture->pixels.of_class[PT_UNEXPLAINED] > 0, "%s: %s", trial.body,
               pt_verdict_text(pool, verdict));
}

TEST(drivers, implicit_mip_levels_pass_as_measured_and_no_further) {
    Trial trial = {FLOOR, "color = texture(t, uv);",
                   .texture = noise(pool, PT_RGBA8, PT_TRILINEAR)};
    check_passes(pool, trial);
    trial.drivers_body = "color = texture(t, uv, 0.7);";
    check_fails(pool, trial);
    const PtDriver *measured = pt_measure_driver(test_gl(pool));
    CHECK(measured->lod_high - measured->lod_low < 1);
}

// Each level holds its own number, and the right one is 3.
TEST(drivers, no_driver_may_be_further_from_a_level_than_its_scale_and_a_sixteenth) {
    float texels[2 * PT_MEASURE_SIZE * PT_MEASURE_SIZE];
    pt_fill_measuring_levels(texels);
    PtDriver loosest = pt_unmeasured_driver(8);
    Trial trial = {.body = "color = vec4(texture(t, uv * 8.0).x);",
                   .texture = test_texture(
                       pool, (PtTextureDesc){"levels", PT_MEASURE_SIZE, PT_MEASURE_SIZE, 0, PT_R32F,
                                             PT_TRILINEAR, PT_REPEAT, .pixels = texels,
                                             .levels = PT_MEASURE_LEVELS}),
                   .format = PT_RGBA32F,
                   .as_measured = &loosest};
    trial.drivers_body = "color = vec4(uv.x < 0.5 ? 2.44 : 4.06);";
    CHECK_EQUAL(check_passes(pool, trial), SIZE * SIZE);
    trial.drivers_body = "color = vec4(2.42);";
    check_fails(pool, trial);
    trial.drivers_body = "color = vec4(4.08);";
    check_fails(pool, trial);
}

TEST(drivers, an_antialiased_grid_under_perspective_passes) {
    Trial trial = {FLOOR,
                   "vec2 line = abs(fract(uv * 2.0) - 0.5) / fwidth(uv * 2.0); color = "
                   "vec4(min(min(line.x, line.y), 1.0));",
                   .format = PT_RGBA32F};
    check_passes(pool, trial);
    trial.habit = "#define fwidth(p) (1.2 * fwidth(p))";
    check_fails(pool, trial);
}

TEST(drivers, each_channel_of_a_filtered_byte_may_round_its_own_way) {
    Trial trial = {.body = "vec4 s = texture(t, uv * 0.37); color = vec4(s.x - s.y, s.z - s.w, s.x "
                           "- s.z, s.y + s.w);",
                   .texture = noise(pool, PT_RGBA8, PT_BILINEAR),
                   .format = PT_RGBA32F};
    check_passes(pool, trial);
    trial.habit = "#define texture(t, p) (texture(t, p) + vec4(6.0 / 255.0, 0, 0, 0))";
    check_fails(pool, trial);
}

#define ROUNDED_WEIGHTS(steps)                                                                     \
    "#define texture(t, p) texture(t, (floor(((p) * 32.0 - 0.5) * " steps " + 0.5) / " steps       \
    " + 0.5) / 32.0)"

// A product of neighbouring samples is not monotonic in the weights, so its extremes are not at the
// corners of their interval.
TEST(drivers, filter_weights_of_8_bits_pass_and_of_5_do_not) {
    Trial trial = {.body =
                       "color = 20.0 * abs(texture(t, uv * 0.37) - texture(t, uv * 0.37 + 0.003));",
                   .habit = ROUNDED_WEIGHTS("256.0"),
                   .texture = noise(pool, PT_RGBA32F, PT_BILINEAR),
                   .format = PT_RGBA32F};
    CHECK(check_passes(pool, trial) > SIZE * SIZE / 2);
    trial.habit = ROUNDED_WEIGHTS("32.0");
    check_fails(pool, trial);
}

TEST(drivers, a_sine_that_is_2_to_the_minus_11_off_passes) {
    const char *const habits[] = {"#define sin(x) (sin(x) + 0.000488)",
                                  "#define sin(x) (sin(x) + 0.000488 * cos(40.0 * (x)))"};
    Trial trial = {.body = "float s = sin(uv.x * 9.0) + sin(uv.y * 7.0); color = vec4(20.0 * s, "
                           "step(0.3, s), floor(s * 30.0), 1);",
                   .format = PT_RGBA32F};
    for (int i = 0; i < PT_COUNT(habits); i++) {
        trial.habit = habits[i];
        CHECK(check_passes(pool, trial) > 100);
    }
    trial.habit = "#define sin(x) (sin(x) + 0.002)";
    check_fails(pool, trial);
}

// Dekker's product: the split halves multiply exactly, as the whole does inside a fused operation.
TEST(drivers, a_fused_multiply_add_passes) {
    Trial trial = {.body = "float a = 1000.0 + uv.x, b = floor(a * a); color = vec4(a * a - b);",
                   .drivers_body =
                       "float a = 1000.0 + uv.x, b = floor(a * a), high = floor(a), low = fract(a);"
                       "color = vec4(float(int(high * high) - int(b)) + low * (2.0 * high + low));",
                   .format = PT_RGBA32F};
    CHECK(check_passes(pool, trial) > SIZE * SIZE / 2);
    trial.drivers_body = "float a = 1000.0 + uv.x; color = vec4(fract(a * a) + 3.0);";
    check_fails(pool, trial);
}

// Each fract() uses up some of a half's bits, so the driver's results fall on a few values.
TEST(drivers, halves_pass_only_for_what_is_mediump) {
    const char *form = "%s float d = uv.x * 0.9 + uv.y * 0.013; for (int i = 0; i < 6; i++) d = "
                       "fract(%s); color = vec4(d);";
    Trial trial = {.body = pt_format(pool, form, "mediump", "3.0 * d"),
                   .habit = "float h(float x) { uint u = floatBitsToUint(x); return "
                            "uintBitsToFloat((u + 0xFFFu + (u >> 13 & 1u)) & ~0x1FFFu); }",
                   .drivers_body = pt_format(pool, form, "", "h(3.0 * h(d))"),
                   .format = PT_RGBA8,
                   .is_es = true};
    const char *exact = pt_format(pool, form, "", "3.0 * d");
    CHECK(check_passes(pool, trial) > SIZE * SIZE / 2);
    check_fails(pool, (Trial){NULL, exact, trial.habit, trial.drivers_body, .format = PT_RGBA8,
                              .is_es = true});
    trial.drivers_body = pt_format(pool, form, "", "h(3.01 * h(d))");
    check_fails(pool, trial);
}

TEST(drivers, a_twentieth_of_a_pixel_fails_whatever_grid_is_reported) {
    Trial trial = {FLOOR, "color = vec4(1);", .format = PT_RGBA8};
    check_passes(pool, trial);
    trial.vertex = "in vec2 corner; out vec2 uv; void main() { uv = corner; gl_Position = "
                   "vec4(mat2(0.6, 0.23, -0.21, 0.7) * corner, 0, 1); }";
    trial.drivers_vertex = "in vec2 corner; out vec2 uv; void main() { uv = corner; gl_Position = "
                           "vec4(mat2(0.6, 0.23, -0.21, 0.7) * corner + 0.1 / 64.0, 0, 1); }";
    check_fails(pool, trial);
    CHECK_EQUAL(pt_measure_driver(test_gl(pool))->subpixel_bits, 8);
}

// The line runs through pixel centres, where either side is right.
TEST(drivers, yellow_on_the_edge_between_red_and_green_is_not_explained) {
    Trial trial = {
        .body = "color = uv.x * 0.3 > uv.y * 0.3 ? vec4(1, 0, 0, 1) : vec4(0, 1, 0, 1);",
        .drivers_body =
            "color = gl_FragCoord.x >= gl_FragCoord.y ? vec4(1, 0, 0, 1) : vec4(0, 1, 0, 1);"};
    CHECK(check_passes(pool, trial) > 0);
    trial.drivers_body =
        "color = vec4(gl_FragCoord.x >= gl_FragCoord.y, gl_FragCoord.x <= gl_FragCoord.y, 0, 1);";
    CHECK_EQUAL(run_trial(pool, trial)->picture->pixels.of_class[PT_UNEXPLAINED], SIZE);
}

TEST(drivers, anisotropic_filtering_has_latitude_but_not_any) {
    Trial trial = {FLOOR, "color = texture(t, uv * vec2(0.1, 0.5));",
                   .texture = noise(pool, PT_RGBA8, PT_TRILINEAR),
                   .sampler = pt_sampler_create(
                       pool, &(PtSamplerDesc){PT_TRILINEAR, PT_REPEAT, .anisotropy = 8})};
    check_passes(pool, trial);
    trial.drivers_body = "color = texture(t, uv * vec2(0.1, 0.5) + 0.1);";
    check_fails(pool, trial);
}

// An odd size, whose levels each driver makes its own way.
TEST(drivers, generated_mipmaps_are_taken_from_the_driver) {
    PtTexture *target =
        test_texture(pool, (PtTextureDesc){"target", 37, 23, .filter = PT_TRILINEAR, .levels = 6});
    PtFrame *frame = test_frame(pool, (PtPass){.color[0] = {target, .makes_mipmaps = true}});
    pt_draw(frame,
            &(PtDraw){.shader = test_fragment(pool, "void main() { color = fract(gl_FragCoord.xyxy "
                                                    "* vec4(0.37, 0.61, 0.83, 0.11)); }")});
    PtShader *shader = test_fragment(
        pool, "uniform sampler2D t; void main() { color = textureLod(t, uv, uv.x * 5.0); }");
    pt_shader_set_texture(shader, "t", target, NULL);
    pt_pass(frame, &(PtPass){"read", .color[0].texture = test_target(pool, SIZE, SIZE, PT_RGBA8)});
    pt_draw(frame, &(PtDraw){.shader = shader});
    CHECK_NEAR(pt_image_at(AGREED(frame), SIZE - 1, 0)[0], 0.5, 0.2);
}

// One driver filters the depths and then compares, which section 3.8.17 allows.
TEST(drivers, a_shadowed_scene_passes) {
    PtTexture *map = test_target(pool, 16, 16, PT_DEPTH24);
    PtFrame *frame = test_frame(pool, (PtPass){.depth.texture = map});
    pt_draw(
        frame,
        &(PtDraw){
            .shader = test_stages(
                pool, NULL, NULL,
                "in vec2 uv; void main() { gl_FragDepth = length(uv - 0.5) < 0.3 ? 0.2 : 0.9; }")});
    PtShader *shader = test_fragment(
        pool,
        "uniform sampler2DShadow t; void main() { color = vec4(texture(t, vec3(uv, 0.5))); }");
    pt_shader_set_texture(shader, "t", map,
                          pt_sampler_create(pool, &(PtSamplerDesc){.compare = PT_LESS_EQUAL}));
    pt_pass(frame, &(PtPass){"lit", .color[0].texture = test_target(pool, SIZE, SIZE, PT_RGBA8)});
    pt_draw(frame, &(PtDraw){.shader = shader});
    const PtImage *lit = AGREED(frame);
    CHECK_PIXEL(lit, SIZE / 2, SIZE / 2, vec4(0), 0);
    CHECK_PIXEL(lit, 1, 1, vec4(1), 0);
}

// A driver that was seen to blend its comparisons is held to that. The second body is a hard test
// of the nearest texel, which the specification alone would allow.
TEST(drivers, a_shadow_filter_is_free_only_where_it_was_measured_to_be) {
    const float depths[] = {0.2f, 0.8f, 0.8f, 0.2f};
    Trial trial = {.body = "color = vec4(texture(t, vec3(uv, 0.5)));",
                   .type = "sampler2DShadow",
                   .texture =
                       test_texture(pool, (PtTextureDesc){"depths", 2, 2, .format = PT_DEPTH32F,
                                                          .pixels = depths}),
                   .sampler = pt_sampler_create(pool, &(PtSamplerDesc){.compare = PT_LESS_EQUAL})};
    check_passes(pool, trial);
    trial.drivers_body = "color = vec4(texture(t, vec3(floor(uv * 2.0) * 0.5 + 0.25, 0.5)));";
    if (pt_measure_driver(test_gl(pool))->blends_comparisons) {
        check_fails(pool, trial);
    } else {
        check_passes(pool, trial);
    }
    trial.drivers_body = "color = vec4(texture(t, vec3(uv, 0.9)));";
    check_fails(pool, trial);
}

// The usual shadow map has a vectorized sampler, which knows nothing of reruns.
TEST(drivers, a_tie_in_a_shadow_map_may_go_either_way) {
    const float depths[] = {0.5f, 0.5f, 0.5f, 0.5f};
    Trial trial = {.body = "color = vec4(texture(t, vec3(uv, 0.5)));",
                   .drivers_body = "color = vec4(texture(t, vec3(uv, 0.50001)));",
                   .type = "sampler2DShadow",
                   .texture =
                       test_texture(pool, (PtTextureDesc){"depths", 2, 2, .format = PT_DEPTH32F,
                                                          .pixels = depths}),
                   .sampler = pt_sampler_create(pool, &(PtSamplerDesc){.compare = PT_LESS_EQUAL})};
    CHECK_EQUAL(check_passes(pool, trial), SIZE * SIZE);
    trial.body = "color = vec4(texture(t, vec3(uv, 0.499)));";
    check_fails(pool, trial);
}

// The faces +x, +y and +z hold 1, 3 and 5. At their corner each is a quarter of the result, and the
// last quarter is the driver's to make from them. On an edge nothing is left to it.
TEST(drivers, a_cubes_corner_may_be_any_of_its_three_texels) {
    const float faces[] = {1, 2, 3, 4, 5, 6};
    Trial trial = {.body = "color = vec4(texture(t, vec3(0.99999, 0.99999, 1)).x);",
                   .type = "samplerCube",
                   .texture =
                       test_texture(pool, (PtTextureDesc){"cube", 1, 1, 6, PT_R32F, .pixels = faces,
                                                          .kind = PT_TEXTURE_CUBE}),
                   .sampler = pt_sampler_create(pool, &(PtSamplerDesc){.is_seamless = true}),
                   .format = PT_RGBA32F};
    check_passes(pool, trial);
    trial.drivers_body = "color = vec4(uv.x < 0.5 ? 2.5 : 3.5);";
    CHECK_EQUAL(check_passes(pool, trial), SIZE * SIZE);
    trial.drivers_body = "color = vec4(3.6);";
    check_fails(pool, trial);
    trial.body = "color = vec4(texture(t, vec3(0.99999, 0, 1)).x);";
    trial.drivers_body = "color = vec4(3.1);";
    check_fails(pool, trial);
}
