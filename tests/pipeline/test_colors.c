// How a shader's colour gets into a target: formats, blending and write masks.
#include "tests/support/drawing.h"

#define LEVEL (1.0f / 255)

static const PtFormat COLOR_FORMATS[] = {PT_RGBA8, PT_R8, PT_R32F, PT_RGBA32F};

static bool is_8_bit(PtFormat format) {
    return format == PT_RGBA8 || format == PT_R8;
}

// One pixel, cleared to `stored` and then drawn on.
static PtImage *merge(PtPool *pool, PtBackend *backend, PtFormat format, vec4 stored, vec4 incoming,
                      PtDraw draw) {
    PtTexture *target = test_target(pool, 1, 1, format);
    PtFrame *frame = test_frame(pool, (PtPass){.color[0] = {target, .clear_color = stored}});
    draw.mesh = test_sheet(pool, 0.5f, incoming);
    test_draw(frame, draw);
    return test_render(pool, backend, frame, target);
}

TEST_ON_EACH_BACKEND(colors, bytes_round_and_clamp_where_floats_do_neither) {
    const vec4 color = {100.7f * LEVEL, -3, 1000, 100.3f * LEVEL};
    const vec4 rounded = {101 * LEVEL, 0, 1, 100 * LEVEL};
    for (int i = 0; i < PT_COUNT(COLOR_FORMATS); i++) {
        PtFormat format = COLOR_FORMATS[i];
        PtImage *drawn = merge(pool, backend, format, vec4(0), color, (PtDraw){0});
        PtImage *cleared =
            merge(pool, backend, format, color, vec4(0), (PtDraw){.cull = PT_CULL_FRONT});
        CHECK_EQUAL(drawn->channels, format == PT_R8 || format == PT_R32F ? 1 : 4);
        CHECK_PIXEL(drawn, 0, 0, is_8_bit(format) ? rounded : color, 1e-7f);
        CHECK_PIXEL(cleared, 0, 0, is_8_bit(format) ? rounded : color, 1e-7f);
    }
}

// GL lets a driver blend bytes in fixed point, which may round the other way.
TEST_ON_EACH_BACKEND(colors, each_blend_follows_its_formula_in_each_format) {
    const vec4 stored = {0.2f, 0.8f, 0.4f, 0.6f};
    const vec4 incoming = {2.0f / 3, 0, 1, 1.0f / 3};
    const vec4 expected[] = {
        [PT_BLEND_NONE] = incoming,
        [PT_BLEND_ALPHA] = {16.0f / 45, 8.0f / 15, 0.6f, 11.0f / 15},
        [PT_BLEND_ADD] = {13.0f / 15, 0.8f, 1.4f, 14.0f / 15},
        [PT_BLEND_MAX] = {2.0f / 3, 0.8f, 1, 0.6f},
        [PT_BLEND_MULTIPLY] = {2.0f / 15, 0, 0.4f, 0.2f},
    };
    for (int blend = 0; blend < PT_COUNT(expected); blend++) {
        for (int i = 0; i < PT_COUNT(COLOR_FORMATS); i++) {
            bool bytes = is_8_bit(COLOR_FORMATS[i]);
            PtImage *image = merge(pool, backend, COLOR_FORMATS[i], stored, incoming,
                                   (PtDraw){.blend = (PtBlend)blend});
            CHECK_PIXEL(image, 0, 0, bytes ? clamp(expected[blend], 0, 1) : expected[blend],
                        bytes ? LEVEL : 1e-6f);
        }
    }
}

TEST_ON_EACH_BACKEND(colors, only_a_byte_target_clamps_the_colour_before_blending) {
    PtDraw draw = {.blend = PT_BLEND_ADD};
    CHECK_PIXEL(merge(pool, backend, PT_R8, vec4(0.6f), vec4(-2), draw), 0, 0, vec4(0.6f), 1e-6f);
    CHECK_PIXEL(merge(pool, backend, PT_R32F, vec4(0.5f), vec4(-2), draw), 0, 0, vec4(-1.5f), 0);
}

TEST_ON_EACH_BACKEND(colors, small_amounts_add_up_in_floats_and_vanish_in_bytes) {
    for (PtFormat format = PT_R8; format <= PT_R32F; format++) {
        float total = 0;
        for (int i = 0; i < 8; i++) {
            PtDraw draw = {.blend = PT_BLEND_ADD};
            total = merge(pool, backend, format, vec4(total), vec4(1.0f / 1024), draw)->pixels[0];
        }
        CHECK_EQUAL(total, format == PT_R8 ? 0 : 1.0f / 128);
    }
}

// Half of 8, then half of that and half of 4, then half of that and half of 2.
TEST_ON_EACH_BACKEND(colors, triangles_of_one_draw_blend_in_order) {
    TestVertex vertices[9];
    const vec4 corners[] = {{-1, -1, 0, 1}, {3, -1, 0, 1}, {-1, 3, 0, 1}};
    for (int i = 0; i < 9; i++) {
        vertices[i] = (TestVertex){corners[i % 3], {8 >> i / 3, 0, 0, 0.5f}};
    }
    PtDraw draw = {.mesh = test_triangles(pool, vertices, 3), .blend = PT_BLEND_ALPHA};
    CHECK_PICTURE(test_render_output(pool, backend, 2, 1, draw, PAINTED_SMOOTH), "33");
}

TEST_ON_EACH_BACKEND(colors, locked_channels_keep_what_they_held) {
    const struct {
        unsigned locked;
        vec4 expected;
    } cases[] = {{PT_RED, {0.2f, 1, 1, 1}},
                 {PT_GREEN | PT_ALPHA, {1, 0.2f, 1, 0.2f}},
                 {PT_BLUE | PT_ALPHA, {1, 1, 0.2f, 0.2f}},
                 {PT_ALL_CHANNELS, {0.2f, 0.2f, 0.2f, 0.2f}}};
    for (int k = 0; k < PT_COUNT(cases); k++) {
        for (int i = 0; i < PT_COUNT(COLOR_FORMATS); i++) {
            PtImage *image = merge(pool, backend, COLOR_FORMATS[i], vec4(0.2f), vec4(1),
                                   (PtDraw){.locked_channels = cases[k].locked});
            CHECK_PIXEL(image, 0, 0, cases[k].expected, 1e-6f);
        }
    }
}

TEST_ON_EACH_BACKEND(colors, one_pass_draws_to_four_targets_of_different_formats) {
    PtPass pass = {0};
    for (int i = 0; i < PT_COUNT(COLOR_FORMATS); i++) {
        pass.color[i] = (PtAttachment){test_target(pool, 2, 1, COLOR_FORMATS[i]),
                                       .clear_color = vec4(0.2f * i)};
    }
    PtFrame *frame = test_frame(pool, pass);
    test_draw(frame, (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(0.2f, 0.4f, 0.6f, 0.8f)),
                              .scissor = {1, 0, 1, 1},
                              .blend = PT_BLEND_ADD});
    REQUIRE(pt_backend_run(backend, frame));
    const vec4 expected[] = {
        {0.2f, 0.4f, 0.6f, 0.8f}, vec4(0.4f), vec4(1.9f), {1.6f, 2.6f, 0.6f, 0.6f}};
    for (int i = 0; i < PT_COUNT(COLOR_FORMATS); i++) {
        PtImage *image = test_read(pool, backend, pass.color[i].texture, 0);
        CHECK_PIXEL(image, 0, 0, pass.color[i].clear_color, 1e-6f);
        CHECK_PIXEL(image, 1, 0, expected[i], 1e-6f);
    }
}
