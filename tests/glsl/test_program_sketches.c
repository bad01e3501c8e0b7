// Users' own shaders, on the command line.
#include "common/base/compiler.h"
#include "common/base/file.h"
#include "common/base/text.h"
#include "tests/support/command.h"
#include "tests/support/drawing.h"

#include <string.h>

#define SMALL "--size", "64x32"
#define IMAGE(body) "void mainImage(out vec4 color, in vec2 pixel) {\n" body "\n}\n"

// In levels, at a pixel counted from the top left.
static void check_color(PtPool *pool, TestOutcome outcome, int x, int y, PtVec3 expected) {
    CHECK_STATUS(outcome, 0);
    const PtImage *image = pt_image_load(pool, test_path("out.png"));
    REQUIRE(image);
    const float *pixel = pt_image_at(image, x, image->height - 1 - y);
    CHECK_NEAR(255 * pixel[0], expected.x, 1.01);
    CHECK_NEAR(255 * pixel[1], expected.y, 1.01);
    CHECK_NEAR(255 * pixel[2], expected.z, 1.01);
}

#define RENDER(...) PIXELTWIN(pool, "render", "-o", "out.png", SMALL, __VA_ARGS__)

TEST(sketches, get_shadertoys_uniforms_on_both_sides) {
    test_write(
        "a.frag",
        "// uniform float iTime;\nuniform vec4 iMouse;\n" IMAGE(
            "color.rgb = vec3(pixel.y / iResolution.y, iTime + iMouse.x, float(iFrame) / 255.0);"));
    check_color(pool, RENDER("a.frag", "--frame", "30"), 0, 0, (PtVec3){251, 128, 30});
    check_color(pool, RENDER("a.frag", "--backend", "gl"), 0, 31, (PtVec3){4, 0, 0});
    CHECK_STATUS(PIXELTWIN(pool, "verify", "a.frag", SMALL), 0);
    CHECK_CONTAINS(
        test_json_text(PIXELTWIN(pool, "bench", "a.frag", SMALL, "--json").json, "lessons.0.name"),
        "a.frag");
}

TEST(sketches, read_a_picture_the_right_way_up) {
    test_write("ramp.frag", IMAGE("color = vec4(pixel / iResolution.xy, 0, 1);"));
    CHECK_STATUS(PIXELTWIN(pool, "render", "ramp.frag", "-o", "ramp.png", SMALL), 0);
    test_write("a.frag", IMAGE("color = texture(iChannel0, pixel / iChannelResolution[0].xy);"));
    check_color(pool, RENDER("a.frag", "--brush", "ramp.png"), 0, 0, (PtVec3){2, 251, 0});
    CHECK_STATUS(PIXELTWIN(pool, "verify", "a.frag", SMALL), 0);
}

TEST(sketches, own_uniforms_are_parameters) {
    test_write("a.frag",
               "uniform float gain = 0.5; // -2 to 4, how bright\nuniform vec3 tint;\nuniform bool "
               "is_on = true;\nuniform int steps;\n" IMAGE(
                   "color = vec4(is_on ? tint * gain + float(steps) / 255.0 : vec3(0), 1);"));
    TestOutcome list = PIXELTWIN(pool, "list", "a.frag", "--json");
    CHECK_EQUAL(json_array_size(test_json_at(list.json, "lessons.0.params")), 6);
    CHECK_CONTAINS(PIXELTWIN(pool, "list", "a.frag").out, "-2 to 4; at first 0.5");
    check_color(
        pool, RENDER("a.frag", "--set", "tint=1,0.4,0", "--set", "tint.z=0.2", "--set", "steps=50"),
        0, 0, (PtVec3){177.5f, 101, 75.5f});
    check_color(pool, RENDER("a.frag", "--set", "steps=50", "--set", "is_on=off"), 0, 0,
                (PtVec3){0, 0, 0});
    CHECK_REFUSED(RENDER("a.frag", "--set", "tint=1,0"), "tint takes 3 numbers");
    CHECK_REFUSED(RENDER("a.frag", "--set", "gian=1"), "no parameter 'gian'");
}

TEST(sketches, may_be_plain_glsl_of_any_dialect) {
    const char *const texts[] = {
        "#ifdef GL_ES\nprecision mediump float;\n#endif\nuniform vec2 u_resolution;\nvoid main() { "
        "gl_FragColor = vec4(gl_FragCoord.xy / u_resolution, 0.0, 1.0); }",
        "precision highp float;\nvarying vec2 uv;\nvoid main() { gl_FragColor = vec4(uv, 0.0, "
        "1.0); }",
        "#version 330 core\nin vec2 uv;\nout vec4 color;\nvoid main() { color = vec4(uv, 0, 1); }",
        "#version 300 es\n" IMAGE("color = vec4(pixel / iResolution.xy, 0, 1);")};
    for (int i = 0; i < PT_COUNT(texts); i++) {
        test_write("My Shader.FRAG", texts[i]);
        check_color(pool, RENDER("My Shader.FRAG"), 63, 31, (PtVec3){253, 4, 0});
        CHECK_STATUS(PIXELTWIN(pool, "verify", "My Shader.FRAG", SMALL), 0);
    }
}

TEST(sketches, with_a_vertex_stage_draw_a_mesh) {
    test_write("sub/a.vert", "#version 330 core\nin vec3 aPos, aNormal;\nuniform mat4 model, view, "
                             "projection;\nout vec3 facing;\n"
                             "void main() {\n  facing = aNormal;\n  gl_Position = projection * "
                             "view * model * vec4(aPos, 1); }");
    test_write("sub/a.frag", "#version 330 core\nin vec3 facing;\nout vec4 color;\nvoid main() { "
                             "color = vec4(abs(facing), 1); }");
    test_write("wall.obj", "v -1 0 0\nv 1 0 0\nv 1 2 0\nv -1 2 0\nf 1 2 3 4\n");
    check_color(pool, RENDER("sub/a.frag", "--mesh", "wall.obj"), 32, 16, (PtVec3){0, 0, 255});
    check_color(pool, RENDER("sub/a.frag"), 1, 1, (PtVec3){0, 0, 0});
    CHECK_STATUS(PIXELTWIN(pool, "verify", "sub/a.frag", SMALL), 0);
    TestOutcome told = PIXELTWIN(pool, "explain", "sub/a.frag", SMALL, "--mesh", "wall.obj",
                                 "--pixel", "32,16", "--line", "a.vert:6", "--json");
    CHECK_EQUAL(json_array_size(test_json_at(told.json, "passes.0.fragments.0.steps")), 0);
    CHECK_CONTAINS(test_json_text(told.json, "passes.0.fragments.0.vertices.2.steps.0.name"),
                   "facing");
    CHECK_EQUAL(test_json_number(told.json, "passes.0.fragments.0.vertices.2.steps.0.value.2"), 1);
}

#define ROOT IMAGE("float x = pixel.x - 16.0;\ncolor = vec4(sqrt(x));")

TEST(sketches, a_finding_fails_until_it_is_allowed) {
    test_write("it's.frag", ROOT);
    TestOutcome outcome =
        PIXELTWIN(pool, "verify", "it's.frag", SMALL, "--json", "--junit", "out.xml");
    CHECK_STATUS(outcome, 1);
    CHECK_CONTAINS(test_json_text(outcome.json, "lessons.0.findings.0.kind"), "domain");
    CHECK_EQUAL(test_json_number(outcome.json, "lessons.0.findings.0.line"), 3);
    CHECK_EQUAL(test_json_number(outcome.json, "lessons.0.findings.0.pixels"), 16 * 32);
    CHECK_EQUAL(test_json_number(outcome.json, "lessons.0.passes.0.unchecked"), 16 * 32);
    CHECK_CONTAINS(test_json_text(outcome.json, "lessons.0.explain"),
                   "explain 'it'\\''s.frag' --pass sketch");
    CHECK_CONTAINS(pt_file_read(pool, test_path("out.xml"), 1 << 20, NULL),
                   "<failure type=\"domain\"");
    CHECK_CONTAINS(PIXELTWIN(pool, "explain", "it's.frag", SMALL, "--pixel", "3,3").out,
                   "color = (undefined, ");

    CHECK_STATUS(PIXELTWIN(pool, "verify", "it's.frag", SMALL, "--allow", "domain:it's.frag:2"), 1);
    test_write("allowed", "\xEF\xBB\xBF# known\r\n\r\n nan\r\ndomain:it's.frag:3 \r\n");
    outcome = PIXELTWIN(pool, "verify", "it's.frag", SMALL, "--allow-file", "allowed");
    CHECK_STATUS(outcome, 0);
    CHECK_CONTAINS(outcome.out, "512 pixels are unchecked");
    test_write("allowed", "nan\nall\n");
    CHECK_REFUSED(PIXELTWIN(pool, "verify", "it's.frag", "--allow-file", "allowed"),
                  "allowed:2: cannot allow 'all'");
}

TEST(sketches, are_the_same_however_an_editor_saves_them) {
    test_write("a.frag",
               "\xEF\xBB\xBF// \xC3\xA9t\xC3\xA9 \xE9\r\n#define HALF \\\r\n 16.0\r\nvoid "
               "mainImage(out vec4 color, in vec2 pixel) { /* \xE2\x86\x92 */\r\n"
               "color = vec4(sqrt(pixel.x - HALF));\r\n#line 70\r\ncolor.y = log(pixel.x - 2.0 * "
               "HALF);\r\n}");
    TestOutcome outcome = PIXELTWIN(pool, "verify", "a.frag", SMALL, "--json");
    CHECK_STATUS(outcome, 1);
    CHECK_EQUAL(test_json_number(outcome.json, "lessons.0.findings.0.line"), 70);
    CHECK_CONTAINS(
        PIXELTWIN(pool, "explain", "a.frag", SMALL, "--pixel", "40,0", "--line", "5").out,
        "color = (4.949748, ");
}

static void check_trouble(PtPool *pool, const char *text, const char *cause) {
    test_write("a.frag", text);
    const TestOutcome outcomes[] = {PIXELTWIN(pool, "verify", "a.frag", SMALL), RENDER("a.frag")};
    for (int i = 0; i < PT_COUNT(outcomes); i++) {
        CHECK_STATUS(outcomes[i], 2);
        CHECK_CONTAINS(outcomes[i].err, cause);
    }
}

TEST(sketches, that_cannot_run_are_trouble_at_their_line) {
    check_trouble(pool, IMAGE("color = vec4(1);\ncolor.x = missing;"), "a.frag:3: 'missing'");
    check_trouble(pool, IMAGE("color = vec4(1)"), "a.frag:3");
    check_trouble(pool, "float f() { return 1.0; }", "needs a main() or a mainImage()");
    check_trouble(pool,
                  "#version 400\nout vec4 color;\nvoid main() { color = vec4(fma(gl_FragCoord.x, "
                  "2.0, 1.0)); }",
                  "a.frag:3: unsupported");
    CHECK_REFUSED(RENDER("absent.frag"), "absent.frag");
}

TEST(sketches, are_stopped_at_the_limits) {
    check_trouble(pool, IMAGE("color = vec4(0);\nwhile (pixel.x > 0.0) color.x += 1.0;"),
                  "a.frag:3: this loop has not ended within the limit");
    check_trouble(pool,
                  IMAGE("float big[100000000]; big[int(pixel.x)] = 1.0; color = vec4(big[3]);"),
                  "limit");
    PtText bomb = {.pool = pool};
    pt_text_add(&bomb, "#define M0 1.0\n");
    for (int i = 1; i < 40; i++) {
        pt_text_add(&bomb, "#define M%d M%d + M%d\n", i, i - 1, i - 1);
    }
    pt_text_add(&bomb, IMAGE("color = vec4(M39);"));
    test_write("a.frag", bomb.chars);
    CHECK_REFUSED(RENDER("a.frag"), "limit");
}

TEST(sketches, a_shader_folder_changes_only_the_drivers_side) {
    test_write("a.frag", IMAGE("color = vec4(0.5);"));
    test_write("driver/a.frag", IMAGE("color = vec4(0.6);"));
    TestOutcome outcome =
        PIXELTWIN(pool, "verify", "a.frag", SMALL, "--shader-dir", "driver", "--json");
    CHECK_STATUS(outcome, 1);
    CHECK_EQUAL(test_json_number(outcome.json, "lessons.0.passes.0.unexplained"), 64 * 32);
}

TEST(shaders_option, runs_a_lessons_glsl_on_the_cpu_too) {
    const char *folder = test_change_glsl(
        pool, "pipeline/corners.frag", "mix(smooth_paint, flat_paint, flatness)", "flat_paint.bgr");
    CHECK_STATUS(PIXELTWIN(pool, "verify", "triangle", "--shader-dir", folder), 1);
    CHECK_STATUS(PIXELTWIN(pool, "verify", "triangle", "--shader-dir", folder, "--shaders", "glsl"),
                 0);
    CHECK_REFUSED(PIXELTWIN(pool, "verify", "triangle", "--shaders", "both"), "twin or glsl");
}

TEST(driver_command, tells_what_is_measured_and_not_what_is_reported) {
    TestOutcome soft = PIXELTWIN(pool, "driver", "--device", "softpipe", "--json");
    CHECK_EQUAL(test_json_number(soft.json, "reported_subpixel_bits"), 4);
    CHECK_EQUAL(test_json_number(soft.json, "subpixel_bits"), 8);
    CHECK_CONTAINS(test_json_text(soft.json, "dfdx"), "coarse");
    CHECK_CONTAINS(soft.out, "\"blends_comparisons\": false");
    CHECK_NEAR(test_json_number(soft.json, "lod_low"), -0.5625, 0.01);
    CHECK_CONTAINS(PIXELTWIN(pool, "driver", "--device", "llvmpipe").out, "dFdx is fine");
    CHECK_CONTAINS(PIXELTWIN(pool, "driver", "--device", "llvmpipe").out,
                   "compare, and then filter");
}

TEST(explain_command, draws_what_a_line_assigns) {
    test_write("half.frag", "void mainImage(out vec4 c, vec2 p) {\n"
                            "    c = vec4(0.0);\n"
                            "    if (p.x > 8.0)\n"
                            "        c = vec4(p.y / 8.0, 0.0, 1.0, 1.0);\n"
                            "}\n");
    const char *sketch = test_path("half.frag"), *out = test_path("line.png");
    CHECK_STATUS(PIXELTWIN(pool, "explain", sketch, "--size", "16x8", "--pixel", "0,0", "--line",
                           "4", "--picture", out),
                 0);
    const PtImage *picture = pt_image_load(pool, out);
    REQUIRE(picture && picture->width == 16);
    CHECK_PIXEL(picture, 12, 1, vec4(1.5f / 8, 0, 1, 1), 0.003f);
    CHECK(pt_image_at(picture, 2, 1)[1] > 0.1f); // a stripe
    CHECK_REFUSED(PIXELTWIN(pool, "explain", sketch, "--pixel", "0,0", "--picture", out), "--line");
    CHECK_REFUSED(
        PIXELTWIN(pool, "explain", sketch, "--pixel", "0,0", "--line", "5", "--picture", out),
        "assigns nothing");
}

// The driver may well draw what was meant, so only the interpreter can tell.
TEST(undefined_lesson, has_a_finding_for_each_switch) {
    const char *const expected[][2] = {{"reversed_edges=on", "night.frag:27: domain"},
                                       {"negative_base=on", "night.frag:34: domain"},
                                       {"unset_sum=on", "night.frag:46: uninitialized"},
                                       {"past_the_end=on", "night.frag:19: out-of-range"},
                                       {"divergent=on", "night.frag:72: divergent-derivative"}};
    for (int i = 0; i < PT_COUNT(expected); i++) {
        TestOutcome outcome = PIXELTWIN(pool, "verify", "undefined", "--shaders", "glsl", "--size",
                                        "160x90", "--set", expected[i][0]);
        CHECK_STATUS(outcome, 1);
        CHECK_CONTAINS(outcome.out, expected[i][1]);
    }
}
