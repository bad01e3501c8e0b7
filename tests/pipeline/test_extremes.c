// Input that breaks arithmetic. These tests earn most of their keep under the sanitizers.
#include "tests/support/random_triangles.h"

static PtImage *cover_with(PtPool *pool, PtBackend *backend, vec4 a, vec4 b, vec4 c) {
    const TestVertex corners[] = {{a, vec4(1)}, {b, vec4(1)}, {c, vec4(1)}};
    return test_count_coverage(pool, backend, 3,
                               (PtDraw){.mesh = test_triangles(pool, corners, 1)});
}

TEST_ON_EACH_BACKEND(extremes, a_triangle_with_no_area_draws_nothing) {
    const vec4 centre = {0, 0, 0, 1};
    CHECK_PICTURE(cover_with(pool, backend, centre, centre, centre), "...", "...", "...");
    CHECK_PICTURE(cover_with(pool, backend, vec4(-1, -1, 0, 1), centre, vec4(1, 1, 0, 1)), "...",
                  "...", "...");
    CHECK_PICTURE(cover_with(pool, backend, vec4(-8, 0, 0, 1), centre, vec4(8, 0, 0, 1)), "...",
                  "...", "...");
}

TEST_ON_EACH_BACKEND(extremes, an_enormous_triangle_covers_each_pixel_once) {
    const float far = 1e5f;
    CHECK_PICTURE(cover_with(pool, backend, vec4(-far, -far, 0, 1), vec4(far, -far, 0, 1),
                             vec4(0, far, 0, 1)),
                  "111", "111", "111");
}

// A w of 0 is a direction: these two corners are infinitely far to the right, and up.
TEST_ON_EACH_BACKEND(extremes, corners_can_be_at_infinity) {
    CHECK_PICTURE(
        cover_with(pool, backend, vec4(-0.25f, -0.25f, 0, 1), vec4(1, 0, 0, 0), vec4(0, 1, 0, 0)),
        ".11", ".11", "...");
}

// OpenGL does not say what is drawn, or where, once a position or its clipping overflows. It only
// has to carry on.
TEST_ON_EACH_BACKEND(extremes, wild_triangles_do_not_disturb_the_next_draw) {
    PtTexture *target = test_target(pool, 3, 2, PT_R32F);
    PtFrame *frame = test_frame(pool, (PtPass){.color[0].texture = target});
    test_draw(frame,
              (PtDraw){.mesh = test_triangles(pool, test_wild_triangles(pool, 1, 2000), 2000)});
    test_draw(frame, (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(7))});
    CHECK_PICTURE(test_render(pool, backend, frame, target), "777", "777");
}

// Every texel is 3, so any other result came from outside the texture. OpenGL does not say what a
// coordinate that is not finite gives, so NaN is let through.
TEST_ON_EACH_BACKEND(extremes, wild_coordinates_stay_inside_the_texture) {
    float threes[5 * 3];
    for (int i = 0; i < PT_COUNT(threes); i++) {
        threes[i] = 3;
    }
    for (int kind = 0; kind < 6; kind++) {
        PtTexture *texture = test_texture(
            pool, (PtTextureDesc){"threes", 5, 3, .format = PT_R32F, .filter = (PtFilter)(kind / 2),
                                  .wrap = (PtWrap)(kind % 2), .pixels = threes});
        for (int i = 0; i < TEST_WILD_NUMBERS; i++) {
            LookupUniforms wild = {.uv_from = {test_wild_number(i), test_wild_number(i + 3)},
                                   .uv_to = {0.5f, test_wild_number(i + 3)},
                                   .lod = test_wild_number(i + kind)};
            PtDraw draw = {
                .shader = &lookup_shader, .uniforms = PT_BYTES(wild), .textures = {texture}};
            const int ways[] = {LOOKUP_TEXTURE_LOD, LOOKUP_TEXTURE, LOOKUP_IN_VERTEX_STAGE};
            for (int k = 0; k < PT_COUNT(ways); k++) {
                float value = test_render_output(pool, backend, 1, 1, draw, ways[k])->pixels[0];
                CHECK_THAT(isnan(value) || value == 3, "kind %d, number %d: %g", kind, i, value);
            }
        }
    }
}

// Around the sizes of a vector and of a tile, and as long as OpenGL 3.3 promises.
TEST_ON_EACH_BACKEND(extremes, targets_of_awkward_sizes_are_filled_to_the_last_pixel) {
    const int sizes[][2] = {{1, 1}, {7, 9}, {63, 65}, {129, 1}, {1, 129}, {256, 3}, {1024, 2}};
    PtMesh *sheet = test_sheet(pool, 0.5f, vec4(0.2f));
    for (int i = 0; i < PT_COUNT(sizes); i++) {
        int width = sizes[i][0];
        int height = sizes[i][1];
        PtTexture *color = test_target(pool, width, height, PT_R8);
        PtTexture *depth = test_target(pool, width, height, PT_DEPTH32F);
        PtFrame *frame =
            test_frame(pool, (PtPass){.color[0].texture = color, .depth.texture = depth});
        test_draw(frame, (PtDraw){.mesh = sheet});
        PtImage *colors = test_render(pool, backend, frame, color);
        PtImage *depths = test_read(pool, backend, depth, 0);
        int filled = 0;
        for (int k = 0; k < width * height; k++) {
            filled += pt_to_level(colors->pixels[k]) == 51 && depths->pixels[k] == 0.5f;
        }
        CHECK_EQUAL(filled, width * height);
    }
}

TEST_ON_EACH_BACKEND(extremes, empty_meshes_instances_and_viewports_draw_nothing) {
    ScatteredUniforms uniforms = {0};
    PtMesh *sheet = test_sheet(pool, 0.5f, vec4(1));
    const PtDraw draws[] = {{.mesh = test_mesh(pool, NULL, 0, NULL, 0)},
                            {.mesh = sheet, .viewport = {1, 1, 0, 0}},
                            {.shader = &scattered_shader,
                             .uniforms = PT_BYTES(uniforms),
                             .mesh = sheet,
                             .instances = test_instances(pool, NULL, 0)}};
    for (int i = 0; i < PT_COUNT(draws); i++) {
        CHECK_PICTURE(test_count_coverage(pool, backend, 2, draws[i]), "..", "..");
    }
}
