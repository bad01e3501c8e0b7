// Sampling: formats, filters, wrapping, mipmaps and arrays.
#include "tests/support/drawing.h"

static PtImage *look_up(PtPool *pool, PtBackend *backend, PtTexture *texture, int width, int height,
                        LookupUniforms uniforms, int output) {
    PtDraw draw = {.shader = &lookup_shader, .uniforms = PT_BYTES(uniforms), .textures = {texture}};
    return test_render_output(pool, backend, width, height, draw, output);
}

static const LookupUniforms WHOLE = {.uv_to = {1, 1}};

static PtTexture *create_floats(PtPool *pool, int width, int height, const float *values,
                                PtFilter filter, PtWrap wrap) {
    return test_texture(pool, (PtTextureDesc){"floats", width, height, .format = PT_R32F,
                                              .filter = filter, .wrap = wrap, .pixels = values});
}

TEST_ON_EACH_BACKEND(textures, the_first_row_is_at_the_bottom_however_it_is_read) {
    const float values[] = {1, 2, 3, 4, 5, 6};
    PtTexture *texture = create_floats(pool, 3, 2, values, PT_BILINEAR, PT_CLAMP);
    for (int way = LOOKUP_TEXTURE_LOD; way <= LOOKUP_TEXTURE; way++) {
        CHECK_PICTURE(look_up(pool, backend, texture, 3, 2, WHOLE, way), "456", "123");
    }
    CHECK_PICTURE(test_read(pool, backend, texture, 0), "456", "123");
}

// The textures are 3 texels wide, so a row of R8 is no multiple of 4 bytes.
TEST_ON_EACH_BACKEND(textures, each_format_reads_as_four_floats) {
    const struct {
        PtFormat format;
        const void *pixels;
        vec4 last;
    } cases[] = {
        {PT_RGBA8, (const uint8_t[24]){[20] = 51, 102, 204, 255}, {0.2f, 0.4f, 0.8f, 1}},
        {PT_R8, (const uint8_t[6]){[5] = 153}, {0.6f, 0, 0, 1}},
        {PT_R32F, (const float[6]){[5] = -7}, {-7, 0, 0, 1}},
        {PT_RGBA32F, (const float[24]){[20] = -1, 2, 300, 0.5f}, {-1, 2, 300, 0.5f}},
    };
    LookupUniforms at_the_last = {.uv_from = {0.9f, 0.9f}, .uv_to = {1, 1}};
    for (int i = 0; i < PT_COUNT(cases); i++) {
        PtTexture *texture =
            test_texture(pool, (PtTextureDesc){"picture", 3, 2, .format = cases[i].format,
                                               .filter = PT_NEAREST, .pixels = cases[i].pixels});
        for (int way = LOOKUP_TEXTURE_LOD; way <= LOOKUP_IN_VERTEX_STAGE; way++) {
            PtImage *image = look_up(pool, backend, texture, 3, 2, at_the_last, way);
            CHECK_PIXEL(image, 2, 1, cases[i].last, 1e-6f);
        }
    }
}

// Two texels, 1 and 5, seen from -1 to 2 with two pixels to a texel. Each pixel is a quarter of a
// texel from a centre.
TEST_ON_EACH_BACKEND(textures, filters_and_wraps_work_along_both_axes) {
    const struct {
        PtFilter filter;
        PtWrap wrap;
        const char *expected;
    } cases[] = {{PT_NEAREST, PT_CLAMP, "111111555555"},
                 {PT_NEAREST, PT_REPEAT, "115511551155"},
                 {PT_BILINEAR, PT_CLAMP, "111112455555"},
                 {PT_BILINEAR, PT_REPEAT, "224422442244"}};
    const float values[] = {1, 5};
    LookupUniforms wide = {.uv_from = {-1, -1}, .uv_to = {2, 2}};
    for (int i = 0; i < PT_COUNT(cases); i++) {
        PtTexture *row = create_floats(pool, 2, 1, values, cases[i].filter, cases[i].wrap);
        CHECK_PICTURE(look_up(pool, backend, row, 12, 1, wide, 0), cases[i].expected);

        PtTexture *column = create_floats(pool, 1, 2, values, cases[i].filter, cases[i].wrap);
        PtImage *upright = look_up(pool, backend, column, 1, 12, wide, 0);
        CHECK_PICTURE(&((PtImage){12, 1, 4, upright->pixels}), cases[i].expected);
    }
}

// A quarter of the way across, the rows give 4 and 52. Three quarters of the way up is 40.
TEST_ON_EACH_BACKEND(textures, bilinear_filtering_weighs_four_texels_in_both_stages) {
    PtTexture *texture =
        create_floats(pool, 2, 2, (const float[]){0, 16, 32, 112}, PT_BILINEAR, PT_CLAMP);
    LookupUniforms point = {.uv_from = {0.375f, 0.625f}, .uv_to = {0.375f, 0.625f}};
    const int ways[] = {LOOKUP_TEXTURE_LOD, LOOKUP_IN_VERTEX_STAGE};
    for (int i = 0; i < PT_COUNT(ways); i++) {
        PtImage *image = look_up(pool, backend, texture, 1, 1, point, ways[i]);
        CHECK_PIXEL(image, 0, 0, vec4(40, 0, 0, 1), 1e-4f);
    }
}

// The corner texel is 16 in level 0, 4 in level 1 and 1 in level 2.
static PtTexture *create_bright_corner(PtPool *pool) {
    return create_floats(pool, 4, 4, (const float[16]){16}, PT_TRILINEAR, PT_CLAMP);
}

TEST_ON_EACH_BACKEND(textures, trilinear_filtering_blends_two_levels_in_both_stages) {
    const vec2 lod_and_value[] = {{-3, 16}, {0, 16}, {0.25f, 13}, {1, 4}, {1.5f, 2.5f}, {9, 1}};
    PtTexture *texture = create_bright_corner(pool);
    const int ways[] = {LOOKUP_TEXTURE_LOD, LOOKUP_IN_VERTEX_STAGE};
    for (int i = 0; i < PT_COUNT(lod_and_value); i++) {
        for (int k = 0; k < PT_COUNT(ways); k++) {
            LookupUniforms corner = {.lod = lod_and_value[i].x};
            PtImage *image = look_up(pool, backend, texture, 1, 1, corner, ways[k]);
            CHECK_NEAR(image->pixels[0], lod_and_value[i].y, 1e-4);
        }
    }
}

TEST_ON_EACH_BACKEND(textures, a_plain_lookup_takes_the_level_with_one_texel_to_a_pixel) {
    PtTexture *texture = create_bright_corner(pool);
    CHECK_NEAR(look_up(pool, backend, texture, 4, 4, WHOLE, LOOKUP_TEXTURE)->pixels[0], 16, 1e-3);
    CHECK_PICTURE(look_up(pool, backend, texture, 2, 2, WHOLE, LOOKUP_TEXTURE), "..", "4.");
    CHECK_PICTURE(look_up(pool, backend, texture, 1, 1, WHOLE, LOOKUP_TEXTURE), "1");
    // The axis that shrinks most decides.
    CHECK_PICTURE(look_up(pool, backend, texture, 4, 1, WHOLE, LOOKUP_TEXTURE), "1111");
}

// A side of 5 halves to 2, by the means of texels 0 to 2 and of 2 to 4.
TEST_ON_EACH_BACKEND(textures, mipmaps_of_an_odd_size_leave_no_texel_out) {
    PtTexture *texture =
        create_floats(pool, 5, 1, (const float[]){1, 2, 3, 6, 9}, PT_TRILINEAR, PT_CLAMP);
    LookupUniforms level = {.lod = 1};
    CHECK_PICTURE(look_up(pool, backend, texture, 2, 1, level, LOOKUP_TEXEL_FETCH), "26");
    level.lod = 2;
    CHECK_PICTURE(look_up(pool, backend, texture, 1, 1, level, LOOKUP_TEXEL_FETCH), "4");
}

// Half the light is 255 * 0.5^(1 / 2.2) = 186. Alpha is never encoded.
TEST_ON_EACH_BACKEND(textures, mipmaps_of_an_encoded_picture_average_light) {
    const uint8_t pixels[] = {0, 0, 0, 0, 255, 255, 255, 204};
    PtTexture *texture =
        test_texture(pool, (PtTextureDesc){"stripes", 2, 1, .filter = PT_TRILINEAR,
                                           .pixels = pixels, .gamma_encoded = true});
    PtImage *image =
        look_up(pool, backend, texture, 1, 1, (LookupUniforms){.lod = 1}, LOOKUP_TEXEL_FETCH);
    CHECK_PIXEL(image, 0, 0, vec4(vec3(186.0f / 255), 0.4f), 1e-6f);
}

static PtImage *look_up_layer(PtPool *pool, PtBackend *backend, PtTexture *stack, float layer,
                              float lod, int output) {
    const uint8_t pixels[] = {255, 0, 51, 255, 0, 102, 0, 204};
    PtTexture *artwork = test_texture(
        pool, (PtTextureDesc){"artwork", 2, 1, .filter = PT_NEAREST, .pixels = pixels});
    LookupUniforms uniforms = {.uv_to = {1, 1}, .lod = lod, .layer = layer};
    PtDraw draw = {
        .shader = &layered_shader, .uniforms = PT_BYTES(uniforms), .textures = {stack, artwork}};
    return test_render_output(pool, backend, 2, 1, draw, output);
}

static PtTexture *create_stack(PtPool *pool) {
    return test_texture(pool, (PtTextureDesc){"stack", 2, 1, .layers = 3, .format = PT_R32F,
                                              .filter = PT_TRILINEAR,
                                              .pixels = (const float[]){1, 3, 4, 6, 7, 9}});
}

TEST_ON_EACH_BACKEND(textures, an_array_gives_the_nearest_layer_and_never_blends_two) {
    PtTexture *stack = create_stack(pool);
    CHECK_PICTURE(look_up_layer(pool, backend, stack, -5, 0, LAYERED_TEXTURE_LOD), "13");
    CHECK_PICTURE(look_up_layer(pool, backend, stack, 0.6f, 0, LAYERED_TEXTURE_LOD), "46");
    CHECK_PICTURE(look_up_layer(pool, backend, stack, 1.4f, 1, LAYERED_TEXTURE_LOD), "55");
    CHECK_PICTURE(look_up_layer(pool, backend, stack, 50, 0, LAYERED_TEXTURE_LOD), "79");
    CHECK_PICTURE(look_up_layer(pool, backend, stack, 2, 0, LAYERED_TEXEL_FETCH), "79");
    CHECK_PICTURE(test_read(pool, backend, stack, 1), "46");
}

TEST_ON_EACH_BACKEND(textures, a_second_sampler_reads_the_second_texture) {
    PtImage *image = look_up_layer(pool, backend, create_stack(pool), 0, 0, LAYERED_RGBA8);
    CHECK_PIXEL(image, 0, 0, vec4(1, 0, 0.2f, 1), 1e-6f);
    CHECK_PIXEL(image, 1, 0, vec4(0, 0.4f, 0, 0.8f), 1e-6f);
}
