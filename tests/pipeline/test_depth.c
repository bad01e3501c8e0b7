// The depth test, the depth bias and the stencil.
#include "tests/support/drawing.h"

typedef struct {
    PtTexture *color, *depth;
    PtFrame *frame;
} Scene;

// One row of pixels.
static Scene begin_scene(PtPool *pool, int width, PtFormat depth_format) {
    Scene scene = {.color = test_target(pool, width, 1, PT_R32F),
                   .depth = test_target(pool, width, 1, depth_format)};
    scene.frame =
        test_frame(pool, (PtPass){.color[0].texture = scene.color, .depth.texture = scene.depth});
    return scene;
}

static PtRect column(int x) {
    return (PtRect){x, 0, 1, 1};
}

TEST_ON_EACH_BACKEND(depth, the_nearest_surface_wins_in_either_order) {
    Scene scene = begin_scene(pool, 3, PT_DEPTH32F);
    PtMesh *near = test_sheet(pool, 0.25f, vec4(1));
    test_draw(scene.frame, (PtDraw){.mesh = near, .scissor = column(0)});
    test_draw(scene.frame, (PtDraw){.mesh = test_sheet(pool, 0.75f, vec4(2))});
    test_draw(scene.frame, (PtDraw){.mesh = near, .scissor = column(2)});
    CHECK_PICTURE(test_render(pool, backend, scene.frame, scene.color), "121");
    PtImage *depths = test_read(pool, backend, scene.depth, 0);
    CHECK_PIXEL(depths, 0, 0, vec4(0.25f), 0);
    CHECK_PIXEL(depths, 1, 0, vec4(0.75f), 0);
}

// What each comparison lets through of an incoming value that is less, equal and greater.
static const char *const OUTCOMES[] = {
    [PT_LESS] = "1..",    [PT_EQUAL] = ".1.",     [PT_LESS_EQUAL] = "11.",
    [PT_GREATER] = "..1", [PT_NOT_EQUAL] = "1.1", [PT_GREATER_EQUAL] = ".11",
    [PT_ALWAYS] = "111",  [PT_NEVER] = "..."};

TEST_ON_EACH_BACKEND(depth, each_comparison_passes_what_its_name_says) {
    for (PtCompare test = PT_LESS; test <= PT_NEVER; test++) {
        Scene scene = begin_scene(pool, 3, PT_DEPTH32F);
        test_draw(scene.frame, (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(0))});
        for (int x = 0; x < 3; x++) {
            test_draw(scene.frame, (PtDraw){.mesh = test_sheet(pool, 0.25f * (x + 1), vec4(1)),
                                            .scissor = column(x),
                                            .depth.test = test});
        }
        CHECK_PICTURE(test_render(pool, backend, scene.frame, scene.color), OUTCOMES[test]);
    }
}

TEST_ON_EACH_BACKEND(depth, a_read_only_draw_is_tested_but_hides_nothing) {
    Scene scene = begin_scene(pool, 3, PT_DEPTH32F);
    test_draw(scene.frame, (PtDraw){.mesh = test_sheet(pool, 0, vec4(1)), .scissor = column(0)});
    test_draw(scene.frame,
              (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(2)), .depth.read_only = true});
    test_draw(scene.frame, (PtDraw){.mesh = test_sheet(pool, 0.9f, vec4(3)), .scissor = column(2)});
    CHECK_PICTURE(test_render(pool, backend, scene.frame, scene.color), "123");
    CHECK_PIXEL(test_read(pool, backend, scene.depth, 0), 1, 0, vec4(1), 0);
}

TEST_ON_EACH_BACKEND(depth, without_a_depth_target_the_last_draw_wins) {
    PtTexture *color = test_target(pool, 1, 1, PT_R32F);
    PtFrame *frame = test_frame(pool, (PtPass){.color[0].texture = color});
    test_draw(frame, (PtDraw){.mesh = test_sheet(pool, 0.25f, vec4(1))});
    test_draw(frame, (PtDraw){.mesh = test_sheet(pool, 0.75f, vec4(2)), .depth.test = PT_NEVER});
    CHECK_PICTURE(test_render(pool, backend, frame, color), "2");
}

static float biased_depth(PtPool *pool, PtBackend *backend, PtMesh *mesh, PtDepthState state) {
    PtTexture *depth = test_target(pool, 4, 4, PT_DEPTH32F);
    PtFrame *frame = test_frame(pool, (PtPass){.depth.texture = depth});
    test_draw(frame, (PtDraw){.mesh = mesh, .depth = state});
    return *pt_image_at(test_render(pool, backend, frame, depth), 1, 0);
}

// Floats from 1/4 to 1/2 are 2^-25 apart, so 2^15 units are 2^-10.
TEST_ON_EACH_BACKEND(depth, the_constant_bias_counts_gaps_between_floats) {
    PtMesh *sheet = test_sheet(pool, 0.375f, vec4(1));
    PtDepthState state = {.slope_bias = 5, .constant_bias = 1 << 15};
    CHECK_NEAR(biased_depth(pool, backend, sheet, state), 0.375 + 0x1p-10, 1e-7);
}

// Depth rises from 1/4 by 1/16 with each pixel to the right.
TEST_ON_EACH_BACKEND(depth, the_slope_bias_counts_pixels_and_the_result_is_clamped) {
    const TestVertex corners[] = {
        {{-1, -1, -0.5f, 1}, vec4(1)}, {{1, -1, 0, 1}, vec4(1)}, {{-1, 1, -0.5f, 1}, vec4(1)}};
    PtMesh *ramp = test_triangles(pool, corners, 1);
    CHECK_NEAR(biased_depth(pool, backend, ramp, (PtDepthState){0}), 5.5 / 16, 1e-6);
    CHECK_NEAR(biased_depth(pool, backend, ramp, (PtDepthState){.slope_bias = 2}), 7.5 / 16, 1e-6);
    CHECK_NEAR(biased_depth(pool, backend, ramp, (PtDepthState){.slope_bias = -2}), 3.5 / 16, 1e-6);
    CHECK_EQUAL(biased_depth(pool, backend, ramp, (PtDepthState){.slope_bias = -99}), 0);
}

static void fill_stencil(PtPool *pool, Scene scene, uint8_t value) {
    test_draw(scene.frame,
              (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(0)),
                       .stencil = {.reference = value, .on_pass = PT_STENCIL_REPLACE}});
}

TEST_ON_EACH_BACKEND(stencil, each_comparison_holds_the_reference_against_what_is_stored) {
    for (PtCompare test = PT_LESS; test <= PT_NEVER; test++) {
        Scene scene = begin_scene(pool, 3, PT_DEPTH32F_STENCIL8);
        fill_stencil(pool, scene, 200);
        for (int x = 0; x < 3; x++) {
            test_draw(scene.frame, (PtDraw){.mesh = test_sheet(pool, 0.25f, vec4(1)),
                                            .scissor = column(x),
                                            .stencil = {test, .reference = 199 + x}});
        }
        CHECK_PICTURE(test_render(pool, backend, scene.frame, scene.color), OUTCOMES[test]);
    }
}

static float stencil_after(PtPool *pool, PtBackend *backend, uint8_t stored, float depth,
                           PtStencilState state) {
    Scene scene = begin_scene(pool, 1, PT_DEPTH32F_STENCIL8);
    fill_stencil(pool, scene, stored);
    test_draw(scene.frame, (PtDraw){.mesh = test_sheet(pool, depth, vec4(1)), .stencil = state});
    return test_render(pool, backend, scene.frame, scene.depth)->pixels[1];
}

TEST_ON_EACH_BACKEND(stencil, each_operation_does_what_its_name_says) {
    const uint8_t stored[] = {0, 5, 255};
    const uint8_t expected[][3] = {
        [PT_STENCIL_KEEP] = {0, 5, 255},         [PT_STENCIL_ZERO] = {0, 0, 0},
        [PT_STENCIL_REPLACE] = {9, 9, 9},        [PT_STENCIL_INCREMENT] = {1, 6, 255},
        [PT_STENCIL_DECREMENT] = {0, 4, 254},    [PT_STENCIL_INVERT] = {255, 250, 0},
        [PT_STENCIL_INCREMENT_WRAP] = {1, 6, 0}, [PT_STENCIL_DECREMENT_WRAP] = {255, 4, 254}};
    for (int op = 0; op < PT_COUNT(expected); op++) {
        for (int i = 0; i < PT_COUNT(stored); i++) {
            PtStencilState state = {.reference = 9, .on_pass = (PtStencilOp)op};
            CHECK_EQUAL(stencil_after(pool, backend, stored[i], 0.25f, state), expected[op][i]);
        }
    }
}

TEST_ON_EACH_BACKEND(stencil, the_outcome_chooses_the_operation) {
    PtStencilState state = {.test = PT_EQUAL,
                            .reference = 5,
                            .on_fail = PT_STENCIL_ZERO,
                            .on_depth_fail = PT_STENCIL_DECREMENT,
                            .on_pass = PT_STENCIL_INCREMENT};
    CHECK_EQUAL(stencil_after(pool, backend, 5, 0.25f, state), 6);
    CHECK_EQUAL(stencil_after(pool, backend, 5, 0.75f, state), 4);
    CHECK_EQUAL(stencil_after(pool, backend, 8, 0.25f, state), 0);
    CHECK_EQUAL(stencil_after(pool, backend, 8, 0.75f, state), 0);
}

TEST_ON_EACH_BACKEND(stencil, bits_can_be_ignored_and_locked) {
    PtStencilState state = {.test = PT_EQUAL, .reference = 0x35, .on_pass = PT_STENCIL_REPLACE};
    CHECK_EQUAL(stencil_after(pool, backend, 0xC5, 0.25f, state), 0xC5);
    state.ignored_bits = 0xF0;
    CHECK_EQUAL(stencil_after(pool, backend, 0xC5, 0.25f, state), 0x35);
    state.locked_bits = 0x90;
    CHECK_EQUAL(stencil_after(pool, backend, 0xC5, 0.25f, state), 0xA5);
}

TEST_ON_EACH_BACKEND(stencil, a_fragment_that_fails_it_writes_no_depth) {
    Scene scene = begin_scene(pool, 1, PT_DEPTH32F_STENCIL8);
    test_draw(scene.frame,
              (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(1)), .stencil.test = PT_NEVER});
    CHECK_PIXEL(test_render(pool, backend, scene.frame, scene.depth), 0, 0, vec4(1, 0, 0, 0), 0);
}
