// Render targets: how their contents pass from pass to pass, from frame to frame, and to memory.
#include "tests/support/drawing.h"

static void paint(PtPool *pool, PtFrame *frame, PtRect rect, float depth, float value) {
    test_draw(frame, (PtDraw){.mesh = test_sheet(pool, depth, vec4(value)), .scissor = rect});
}

static void add_one(PtPool *pool, PtFrame *frame) {
    test_draw(frame, (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(1)), .blend = PT_BLEND_ADD});
}

static void draw_texture(PtFrame *frame, PtTexture *texture) {
    LookupUniforms whole = {.uv_to = {1, 1}};
    pt_draw(
        frame,
        &(PtDraw){.shader = &lookup_shader, .uniforms = PT_BYTES(whole), .textures = {texture}});
}

static PtTexture *create_persistent(PtPool *pool, PtFormat format) {
    return test_texture(pool,
                        (PtTextureDesc){"history", 2, 1, .format = format, .persistent = true});
}

static const PtRect LEFT = {0, 0, 1, 1}, RIGHT = {1, 0, 1, 1}, BOTH = {0, 0, 2, 1};

TEST_ON_EACH_BACKEND(targets, distinct_corners_read_back_the_right_way_up) {
    PtTexture *target = test_target(pool, 3, 2, PT_R32F);
    PtFrame *frame = test_frame(pool, (PtPass){.color[0].texture = target});
    const vec2 corners[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    for (int i = 0; i < 4; i++) {
        vec2 at = corners[i];
        const TestVertex vertices[] = {{vec4(at, 0, 1), vec4(i + 1)},
                                       {vec4(0, at.y, 0, 1), vec4(i + 1)},
                                       {vec4(at.x, -at.y * 0.25f, 0, 1), vec4(i + 1)}};
        test_draw(frame, (PtDraw){.mesh = test_triangles(pool, vertices, 1)});
    }
    PtImage *image = test_render(pool, backend, frame, target);
    CHECK_PICTURE(image, "3.4", "1.2");
    CHECK_NEAR(image->pixels[0], 1, 1e-6);
}

TEST_ON_EACH_BACKEND(targets, what_is_written_reads_back_in_each_format_and_layer) {
    for (PtFormat format = PT_RGBA8; format <= PT_DEPTH32F_STENCIL8; format++) {
        PtTexture *stack =
            test_texture(pool, (PtTextureDesc){"stack", 3, 2, .layers = 2, .format = format});
        PtImage *blank = test_read(pool, backend, stack, 1);
        PtImage *image = test_read(pool, backend, stack, 1);
        for (int i = 0; i < 6 * image->channels; i++) {
            bool is_stencil = format == PT_DEPTH32F_STENCIL8 && i % 2 == 1;
            image->pixels[i] = is_stencil ? 20 * i : pt_from_level(10 * i + 1);
        }
        REQUIRE(pt_backend_write(backend, stack, 1, image));
        CHECK_EQUAL(test_count_differences(test_read(pool, backend, stack, 1), image), 0);
        CHECK_EQUAL(test_count_differences(test_read(pool, backend, stack, 0), blank), 0);
    }
}

TEST_ON_EACH_BACKEND(targets, what_is_written_is_drawn_on_the_right_way_up) {
    PtTexture *target =
        test_texture(pool, (PtTextureDesc){"target", 3, 2, .format = PT_R32F, .persistent = true});
    REQUIRE(pt_backend_write(backend, target, 0, &(PtImage){3, 2, 1, (float[]){1, 2, 3, 4, 5, 6}}));
    PtFrame *frame = test_frame(pool, (PtPass){.color[0] = {target, .load = PT_KEEP}});
    paint(pool, frame, LEFT, 0.5f, 9);
    CHECK_PICTURE(test_render(pool, backend, frame, target), "456", "923");
}

TEST_ON_EACH_BACKEND(targets, written_depth_and_stencil_are_brought_into_range) {
    PtTexture *depth = test_target(pool, 4, 1, PT_DEPTH32F_STENCIL8);
    float values[] = {-1, -5, 2, 300, NAN, NAN, 0.5f, 6.75f};
    REQUIRE(pt_backend_write(backend, depth, 0, &(PtImage){4, 1, 2, values}));
    PtImage *image = test_read(pool, backend, depth, 0);
    CHECK_PIXEL(image, 0, 0, vec4(0), 0);
    CHECK_PIXEL(image, 1, 0, vec4(1, 255, 0, 0), 0);
    CHECK_PIXEL(image, 2, 0, vec4(0), 0);
    CHECK_PIXEL(image, 3, 0, vec4(0.5f, 7, 0, 0), 0);
}

TEST_ON_EACH_BACKEND(targets, a_read_or_write_that_does_not_fit_is_refused) {
    PtTexture *target = test_target(pool, 2, 1, PT_R32F);
    float values[2] = {0};
    CHECK_FAILS(pt_backend_read(backend, pool, target, 1), "'target': it has no layer 1");
    CHECK_FAILS(pt_backend_write(backend, target, -1, &(PtImage){2, 1, 1, values}), "layer -1");
    CHECK_FAILS(pt_backend_write(backend, target, 0, &(PtImage){1, 2, 1, values}), "not 1x2");
}

TEST_ON_EACH_BACKEND(targets, a_pass_clears_keeps_or_copies) {
    PtTexture *original = test_target(pool, 2, 1, PT_R32F);
    PtTexture *copy = test_target(pool, 2, 1, PT_R32F);
    PtFrame *frame = test_frame(pool, (PtPass){.color[0] = {original, .clear_color = vec4(1)}});
    paint(pool, frame, RIGHT, 0.5f, 2);
    pt_pass(frame, &(PtPass){"copy", .color[0] = {copy, .load = PT_COPY, .source = original}});
    paint(pool, frame, LEFT, 0.5f, 7);
    pt_pass(frame, &(PtPass){"keep", .color[0] = {original, .load = PT_KEEP}});
    add_one(pool, frame);
    for (int run = 0; run < 2; run++) {
        CHECK_PICTURE(test_render(pool, backend, frame, original), "23");
        CHECK_PICTURE(test_read(pool, backend, copy, 0), "72");
    }
}

TEST_ON_EACH_BACKEND(targets, a_clear_ignores_the_masks_of_the_draw_before_it) {
    PtPass pass = {.color[0].texture = test_target(pool, 2, 1, PT_R32F),
                   .depth.texture = test_target(pool, 2, 1, PT_DEPTH32F_STENCIL8)};
    PtFrame *frame = test_frame(pool, pass);
    PtMesh *sheet = test_sheet(pool, 0.5f, vec4(1));
    test_draw(frame, (PtDraw){.mesh = sheet, .stencil.on_pass = PT_STENCIL_INVERT});
    test_draw(frame, (PtDraw){.mesh = sheet,
                              .scissor = LEFT,
                              .depth.read_only = true,
                              .stencil.locked_bits = 255,
                              .locked_channels = PT_ALL_CHANNELS});
    pass.name = "clear";
    pt_pass(frame, &pass);
    CHECK_PICTURE(test_render(pool, backend, frame, pass.color[0].texture), "..");
    CHECK_PIXEL(test_read(pool, backend, pass.depth.texture, 0), 1, 0, vec4(1, 0, 0, 0), 0);
}

TEST_ON_EACH_BACKEND(targets, a_later_pass_samples_an_earlier_one) {
    PtTexture *small = test_target(pool, 2, 1, PT_R32F);
    PtTexture *large = test_target(pool, 4, 2, PT_R32F);
    PtFrame *frame = test_frame(pool, (PtPass){.color[0] = {small, .clear_color = vec4(1)}});
    paint(pool, frame, RIGHT, 0.5f, 5);
    pt_pass(frame, &(PtPass){"enlarge", .color[0].texture = large});
    draw_texture(frame, small);
    CHECK_PICTURE(test_render(pool, backend, frame, large), "1245", "1245");
}

TEST_ON_EACH_BACKEND(targets, depth_is_shared_copied_and_sampled) {
    for (PtFormat format = PT_DEPTH32F; format <= PT_DEPTH32F_STENCIL8; format++) {
        PtTexture *depth = test_target(pool, 2, 1, format);
        PtTexture *copy = test_target(pool, 2, 1, format);
        PtTexture *shared = test_target(pool, 2, 1, PT_R32F);
        PtTexture *sampled = test_target(pool, 2, 1, PT_RGBA32F);
        PtFrame *frame = test_frame(pool, (PtPass){.depth.texture = depth});
        paint(pool, frame, LEFT, 0.25f, 0);
        pt_pass(frame, &(PtPass){"copy", .depth = {copy, .load = PT_COPY, .source = depth}});
        paint(pool, frame, BOTH, 0.75f, 0);
        pt_pass(frame,
                &(PtPass){"share", .color[0].texture = shared, .depth = {depth, .load = PT_KEEP}});
        paint(pool, frame, BOTH, 0.875f, 1);
        pt_pass(frame, &(PtPass){"sample", .color[0].texture = sampled});
        draw_texture(frame, copy);

        CHECK_PICTURE(test_render(pool, backend, frame, shared), ".1");
        PtImage *image = test_read(pool, backend, sampled, 0);
        CHECK_PIXEL(image, 0, 0, vec4(0.25f, 0, 0, 1), 1e-6f);
        CHECK_PIXEL(image, 1, 0, vec4(0.75f, 0, 0, 1), 1e-6f);
    }
}

TEST_ON_EACH_BACKEND(targets, a_copy_of_depth_takes_the_stencil_along) {
    PtTexture *depth = test_target(pool, 2, 1, PT_DEPTH32F_STENCIL8);
    PtTexture *copy = test_target(pool, 2, 1, PT_DEPTH32F_STENCIL8);
    PtFrame *frame = test_frame(pool, (PtPass){.depth.texture = depth});
    test_draw(frame, (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(0)),
                              .stencil = {.reference = 9, .on_pass = PT_STENCIL_REPLACE}});
    pt_pass(frame, &(PtPass){"copy", .depth = {copy, .load = PT_COPY, .source = depth}});
    CHECK_PIXEL(test_render(pool, backend, frame, copy), 1, 0, vec4(0.5f, 9, 0, 0), 0);
}

TEST_ON_EACH_BACKEND(targets, layers_are_drawn_copied_and_sampled_one_by_one) {
    PtTexture *stack =
        test_texture(pool, (PtTextureDesc){"stack", 2, 1, .layers = 3, .format = PT_R32F});
    PtTexture *depths =
        test_texture(pool, (PtTextureDesc){"depths", 2, 1, .layers = 2, .format = PT_DEPTH32F});
    PtFrame *frame = test_frame(pool, (PtPass){.color = {{stack, 2, .clear_color = vec4(5)},
                                                         {stack, 0, .clear_color = vec4(1)}},
                                               .depth = {depths, .layer = 1}});
    paint(pool, frame, RIGHT, 0, 7);
    pt_pass(frame,
            &(PtPass){"copy", .color[0] = {stack, 1, PT_COPY, .source = stack, .source_layer = 2}});
    add_one(pool, frame);

    PtTexture *sampled = test_target(pool, 2, 1, PT_R32F);
    LookupUniforms uniforms = {.uv_to = {1, 1}, .layer = 1};
    pt_pass(frame, &(PtPass){"sample", .color[0].texture = sampled});
    pt_draw(frame, &(PtDraw){.shader = &layered_shader,
                             .uniforms = PT_BYTES(uniforms),
                             .textures = {stack, create_persistent(pool, PT_RGBA8)}});
    CHECK_PICTURE(test_render(pool, backend, frame, sampled), "68");
    CHECK_PICTURE(test_read(pool, backend, stack, 0), "17");
    CHECK_PICTURE(test_read(pool, backend, stack, 2), "57");
    CHECK_PICTURE(test_read(pool, backend, depths, 0), "11");
    CHECK_PICTURE(test_read(pool, backend, depths, 1), "1.");
}

TEST_ON_EACH_BACKEND(targets, a_persistent_target_starts_blank_and_outlives_frames) {
    PtTexture *total = create_persistent(pool, PT_R32F);
    CHECK_PICTURE(test_read(pool, backend, total, 0), "..");
    CHECK_PICTURE(test_read(pool, backend, create_persistent(pool, PT_DEPTH32F), 0), "11");
    PtFrame *frame = pt_frame_create(pool);
    REQUIRE(frame);
    for (int i = 0; i < 3; i++) {
        pt_frame_reset(frame);
        pt_pass(frame, &(PtPass){"add", .color[0] = {total, .load = PT_KEEP}});
        add_one(pool, frame);
        REQUIRE(pt_backend_run(backend, frame));
    }
    pt_backend_finish(backend);
    CHECK_PICTURE(test_read(pool, backend, total, 0), "33");
}

TEST_ON_EACH_BACKEND(targets, a_carry_over_run_draws_only_what_persistent_targets_need) {
    PtTexture *brush = test_target(pool, 2, 1, PT_R32F);
    PtTexture *history = create_persistent(pool, PT_R32F);
    PtTexture *picture = test_target(pool, 2, 1, PT_R32F);
    PtFrame *frame = test_frame(pool, (PtPass){.color[0] = {brush, .clear_color = vec4(4)}});
    pt_pass(frame, &(PtPass){"stamp", .color[0] = {history, .load = PT_KEEP}});
    draw_texture(frame, brush);
    pt_pass(frame, &(PtPass){"show", .color[0].texture = picture});
    draw_texture(frame, history);

    REQUIRE(pt_backend_run_carry_over(backend, frame));
    CHECK_PICTURE(test_read(pool, backend, history, 0), "44");
    CHECK_PICTURE(test_read(pool, backend, picture, 0), "..");
    CHECK_PICTURE(test_render(pool, backend, frame, picture), "44");
}
