// Every kind of texture, format and sampler: by hand, and against a driver.
#include "common/base/pool.h"
#include "common/frame/format.h"
#include "tests/glsl/support.h"

#include <string.h>

// Eight pixels, in which `x` runs from 0 to 7.
static const PtImage *look_up(PtPool *pool, PtTextureDesc desc, const PtSamplerDesc *sampler,
                              const char *type, const char *call) {
    PtShader *shader = test_fragment(
        pool,
        pt_format(
            pool,
            "uniform %s t; void main() { float x = floor(gl_FragCoord.x); color = vec4(%s); }",
            type, call));
    desc.name = call;
    pt_shader_set_texture(shader, "t", test_texture(pool, desc),
                          sampler ? pt_sampler_create(pool, sampler) : NULL);
    return AGREED(test_one_draw(pool, 8, 1, (PtDraw){.shader = shader}));
}

static const float DIGITS[] = {1, 2, 3, 4, 5, 6, 7, 8};

#define NUMBERS(...) ((PtTextureDesc){NULL, __VA_ARGS__, .format = PT_R32F, .pixels = DIGITS})

TEST(texture_kinds, each_is_addressed_its_own_way) {
    CHECK_PICTURE(look_up(pool, NUMBERS(4, 1, .kind = PT_TEXTURE_1D), NULL, "sampler1D",
                          "texture(t, (x + 0.5) / 4.0)"),
                  "12344444");
    CHECK_PICTURE(look_up(pool, NUMBERS(2, 1, 4, .kind = PT_TEXTURE_1D), NULL, "sampler1DArray",
                          "texture(t, vec2(1, x))"),
                  "24688888");
    CHECK_PICTURE(look_up(pool, NUMBERS(2, 2, 2, .kind = PT_TEXTURE_3D), NULL, "sampler3D",
                          "texture(t, vec3(0, 0, (x + 2.0) / 8.0))"),
                  "12345555");
    CHECK_PICTURE(
        look_up(pool, NUMBERS(1, 1, 8), NULL, "sampler2DArray", "texture(t, vec3(0, 0, x - 0.6))"),
        "11234567");
    CHECK_PICTURE(look_up(pool, NUMBERS(4, 2, .kind = PT_TEXTURE_RECTANGLE), NULL, "sampler2DRect",
                          "texture(t, vec2(x + 0.5, 1))"),
                  "34566666");
    CHECK_PICTURE(look_up(pool, NUMBERS(8, 1, .kind = PT_TEXTURE_BUFFER), NULL, "samplerBuffer",
                          "texelFetch(t, textureSize(t) - 1 - int(x))"),
                  "87654321");
    CHECK_PICTURE(
        look_up(pool, NUMBERS(8, 1), NULL, "sampler2D", "textureProj(t, vec3(x + 0.5, 0, 8))"),
        "12345678");
    CHECK_PICTURE(
        look_up(pool, NUMBERS(8, 1), NULL, "sampler2D", "textureOffset(t, uv, ivec2(2, 0))"),
        "34567888");
    CHECK_PIXEL(look_up(pool, NUMBERS(4, 1, 2), NULL, "sampler2DArray", "textureSize(t, 0), 0"), 0,
                0, vec4(4, 1, 2, 0), 0);
}

TEST(texture_kinds, a_cube_with_and_without_seams) {
    PtTextureDesc cube = NUMBERS(1, 1, 6, .kind = PT_TEXTURE_CUBE);
    CHECK_PICTURE(look_up(pool, cube, NULL, "samplerCube",
                          "texture(t, mat3(1)[int(x) / 2 % 3] * (1.0 - 2.0 * mod(x, 2.0)) + 0.1)"),
                  "12345612");
    // On the edge between +x and +z, a seamless filter takes half of each.
    const char *edge = "texture(t, vec3(1, 0, 0.99999))";
    CHECK_PICTURE(look_up(pool, cube, NULL, "samplerCube", edge), "11111111");
    CHECK_PICTURE(look_up(pool, cube, &(PtSamplerDesc){.is_seamless = true}, "samplerCube", edge),
                  "33333333");
}

TEST(texture_kinds, all_round_a_cube_matches) {
    float texels[6 * (16 + 4 + 1)];
    for (int i = 0; i < PT_COUNT(texels); i++) {
        texels[i] = (float)(i * 37 % 11);
    }
    PtShader *shader = test_fragment(
        pool,
        "uniform samplerCube t; void main() { vec2 a = uv * vec2(6.28, 3.14);"
        "color = textureLod(t, vec3(sin(a.y) * cos(a.x), cos(a.y), sin(a.y) * sin(a.x)), 0.25); }");
    PtTexture *cube =
        test_texture(pool, (PtTextureDesc){"cube", 4, 4, 6, PT_R32F, PT_TRILINEAR, .pixels = texels,
                                           .kind = PT_TEXTURE_CUBE, .levels = 3});
    for (int is_seamless = 0; is_seamless < 2; is_seamless++) {
        pt_shader_set_texture(
            shader, "t", cube,
            pt_sampler_create(pool, &(PtSamplerDesc){PT_TRILINEAR, .is_seamless = is_seamless}));
        CHECK(pt_image_at(AGREED(test_one_draw(pool, 64, 32, (PtDraw){.shader = shader})), 9,
                          9)[0] > 0);
    }
}

TEST(texture_kinds, wrap_modes_borders_and_swizzles) {
    const char *call = "texture(t, vec2((x - 2.5) / 2.0, 0.5))";
    CHECK_PICTURE(look_up(pool, NUMBERS(2, 1), &(PtSamplerDesc){PT_NEAREST, .wrap = PT_MIRROR},
                          "sampler2D", call),
                  "22112211");
    CHECK_PICTURE(look_up(pool, NUMBERS(2, 1),
                          &(PtSamplerDesc){.wrap = PT_BORDER, .border = {9, 0, 0, 0}}, "sampler2D",
                          call),
                  "99912999");
    CHECK_PICTURE(look_up(pool, NUMBERS(2, 2),
                          &(PtSamplerDesc){PT_NEAREST, PT_REPEAT, .wraps_apart = true}, "sampler2D",
                          "texture(t, vec2(x + 0.5) / 2.0)"),
                  "14343434");
    CHECK_PIXEL(look_up(pool, NUMBERS(2, 1, .swizzle = "1r0a"), NULL, "sampler2D",
                        "texelFetch(t, ivec2(1, 0), 0)"),
                0, 0, vec4(1, 2, 0, 1), 0);
}

TEST(texture_kinds, the_old_names_of_the_functions_still_work) {
    CHECK_PICTURE(look_up(pool, NUMBERS(8, 1), NULL, "sampler2D", "texture2D(t, uv)"), "12345678");
    CHECK_PICTURE(look_up(pool, NUMBERS(8, 1, .kind = PT_TEXTURE_1D), NULL, "sampler1D",
                          "texture1DProjLod(t, vec2(x + 0.5, 8), 0.0)"),
                  "12345678");
    PtTextureDesc depths = {NULL, 2, 1, .format = PT_DEPTH32F, .pixels = (float[]){0.25f, 0.75f}};
    CHECK_PICTURE(look_up(pool, depths, &(PtSamplerDesc){PT_NEAREST, .compare = PT_LESS},
                          "sampler2DShadow", "shadow2D(t, vec3(uv, 0.5)).x"),
                  "....1111");
}

// Level 0 is 1, level 1 is 3, and level 2 is 5.
TEST(texture_kinds, own_mip_levels_with_bias_and_clamps) {
    PtTextureDesc levels = {NULL,
                            4,
                            1,
                            .format = PT_R32F,
                            .filter = PT_TRILINEAR,
                            .pixels = (float[]){1, 1, 1, 1, 3, 3, 5},
                            .levels = 3};
    const char *call = "textureLod(t, uv, x / 2.0 - 0.5)";
    CHECK_PICTURE(look_up(pool, levels, NULL, "sampler2D", call), "11234555");
    CHECK_PICTURE(
        look_up(pool, levels, &(PtSamplerDesc){PT_TRILINEAR, .lod_bias = 0.5f}, "sampler2D", call),
        "12345555");
    CHECK_PICTURE(look_up(pool, levels,
                          &(PtSamplerDesc){PT_TRILINEAR, .clamps_lod = true, .min_lod = 0.5f,
                                           .max_lod = 1.5f},
                          "sampler2D", call),
                  "22234444");
    CHECK_PICTURE(look_up(pool, levels, &(PtSamplerDesc){PT_NEAREST_MIPMAP_LINEAR, .base_level = 1},
                          "sampler2D", call),
                  "33455555");
    CHECK_PICTURE(look_up(pool, levels, &(PtSamplerDesc){.filter = PT_LINEAR_MIPMAP_NEAREST},
                          "sampler2D", "textureLod(t, uv, x * 0.4)"),
                  "11335555");
    CHECK_PICTURE(look_up(pool, levels, NULL, "sampler2D", "texture(t, vec2(x / 2.0, 0))"),
                  "33333333");
    CHECK_PICTURE(look_up(pool, levels, NULL, "sampler2D", "texture(t, vec2(x / 2.0, 0), 0.5)"),
                  "44444444");
    CHECK_PICTURE(look_up(pool, levels, NULL, "sampler2D",
                          "textureGrad(t, uv, vec2(0), vec2(exp2(x) / 4.0, 0))"),
                  "13555555");
}

TEST(texture_kinds, a_shadow_sampler_compares_and_then_filters) {
    PtTextureDesc depths = {NULL, 2, 1, .format = PT_DEPTH16,
                            .pixels = (uint16_t[]){0x4000, 0xC000}};
    CHECK_PICTURE(look_up(pool, depths, &(PtSamplerDesc){.compare = PT_LESS}, "sampler2DShadow",
                          "4.0 * texture(t, vec3((x + 1.0) / 8.0, 0.5, 0.5))"),
                  "..123444");
}

TEST(texture_kinds, formats) {
    const struct {
        PtFormat format;
        uint32_t words[4];
        vec4 expected;
    } cases[] = {
        {PT_RG8, {0xFF33}, {0.2f, 1, 0, 1}},
        {PT_RGB8, {0x66FF33}, {0.2f, 1, 0.4f, 1}},
        {PT_RGBA16, {0xFFFF3333, 0x6666}, {0.2f, 1, 0.4f, 0}},
        {PT_SRGB8_ALPHA8, {0x33FF0A80}, {0.2158605f, 0.0030353f, 1, 0.2f}},
        {PT_RG8_SNORM, {0x7F80}, {-1, 1, 0, 1}},
        {PT_R16_SNORM, {0x8001}, {-1, 0, 0, 1}},
        {PT_RGBA16F, {0xC1003800, 0x00017BFF}, {0.5f, -2.5f, 65504, 0x1p-24f}},
        {PT_RG32F, {0x40400000, 0xBF000000}, {3, -0.5f, 0, 1}},
        {PT_RGB565, {31 | 21 << 5}, {1, 1.0f / 3, 0, 1}},
        {PT_RGBA4, {0xF630}, {0, 0.2f, 0.4f, 1}},
        {PT_RGB5_A1, {31 << 5}, {0, 1, 0, 0}},
        {PT_RGB10_A2, {341 | 1023 << 20 | 2u << 30}, {1.0f / 3, 0, 1, 2.0f / 3}},
        {PT_R11F_G11F_B10F, {15 << 6 | (16 << 6 | 32) << 11 | 14u << 27}, {1, 3, 0.5f, 1}},
        {PT_RGB9_E5, {256 | 128 << 9 | 1 << 18 | 17u << 27}, {2, 1, 1.0f / 128, 1}},
        {PT_RG8I, {0x05FE}, {-2, 5, 0, 1}},
        {PT_RGBA16UI, {0x0002FFFF, 0x00040003}, {65535, 2, 3, 4}},
        {PT_R32I, {0xFFFF0000}, {-65536, 0, 0, 1}},
        {PT_RGB10_A2UI, {5 | 6 << 10 | 1023 << 20 | 3u << 30}, {5, 6, 1023, 3}},
        {PT_DEPTH24, {0x33333300}, {0.2f, 0, 0, 1}},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        const PtFormatInfo *info = pt_format_info(cases[i].format);
        const char *type = !info->is_integer          ? "sampler2D"
                           : info->encoding == PT_INT ? "isampler2D"
                                                      : "usampler2D";
        PtTextureDesc desc = {
            NULL, 1, 1, .format = cases[i].format, .filter = PT_NEAREST, .pixels = cases[i].words};
        CHECK_PIXEL(look_up(pool, desc, NULL, type, "texture(t, uv)"), 0, 0, cases[i].expected,
                    1e-6f);
    }
}

TEST(texture_kinds, every_colour_format_is_drawn_into_and_blended) {
    PtShader *shaders[] = {
        test_fragment(pool, "void main() { color = vec4(uv * 1.5 - 0.25, uv.x * uv.y, 0.3); }"),
        test_stages(pool, NULL, NULL,
                    "out ivec4 color; void main() { color = ivec4(gl_FragCoord.xyxy) * ivec4(1, "
                    "-1, 7, 0); }"),
        test_stages(pool, NULL, NULL,
                    "out uvec4 color; void main() { color = uvec4(gl_FragCoord.xyxy) * uvec4(1, 3, "
                    "7, 0); }")};
    PtFrame *frame = pt_frame_create(pool);
    for (PtFormat format = 0; format < PT_FORMAT_COUNT; format++) {
        const PtFormatInfo *info = pt_format_info(format);
        if (info->has_depth || format == PT_RGB9_E5 || format == PT_SRGB8) {
            continue;
        }
        pt_pass(frame, &(PtPass){pt_format(pool, "format-%d", format),
                                 .color[0] = {test_target(pool, 16, 16, format),
                                              .clear_color = {1, 0, 1, 1}}});
        pt_draw(frame, &(PtDraw){shaders[!info->is_integer          ? 0
                                         : info->encoding == PT_INT ? 1
                                                                    : 2],
                                 .scissor = {0, 0, 15, 16},
                                 .blend = info->is_integer ? PT_BLEND_NONE : PT_BLEND_ALPHA});
    }
    uint32_t green;
    memcpy(&green, pt_image_at(AGREED(frame), 3, 5) + 1, sizeof green);
    CHECK_EQUAL(green, 15);
}

TEST(texture_kinds, srgb_targets_blend_in_linear_light) {
    PtFrame *frame =
        test_frame(pool, (PtPass){.color[0] = {test_target(pool, 1, 1, PT_SRGB8_ALPHA8),
                                               .clear_color = {0, 0, 0, 1}}});
    pt_draw(frame, &(PtDraw){test_fragment(pool, "void main() { color = vec4(1, 1, 1, 0.5); }"),
                             .blend = PT_BLEND_ALPHA});
    CHECK_PIXEL(AGREED(frame), 0, 0, vec4(vec3(188.0f / 255), 1), 1e-6f);
}

// An RGTC block whose two ends are 255 and 0, and whose first four texels pick 0, 1, 2 and 7.
TEST(texture_kinds, a_compressed_one_is_as_the_driver_decodes_it) {
    const uint8_t block[8] = {255, 0, 0x88, 0x0E};
    PtCompressed compressed = {0x8DBB, PT_BYTES(block)};
    PtImage *decoded = pt_gl_decompress(test_gl(pool), pool, compressed, 4, 4);
    REQUIRE(decoded);
    PtTextureDesc desc = {
        NULL, 4, 4, .format = PT_RGBA32F, .pixels = decoded->pixels, .compressed = compressed};
    CHECK_PICTURE(look_up(pool, desc, NULL, "sampler2D",
                          "round(7.0 * texelFetch(t, ivec2(int(x) & 3, 0), 0))"),
                  "7.617.61");
}

static const PtImage *then_read(PtPool *pool, PtFrame *frame, PtTexture *texture, const char *type,
                                const char *call) {
    PtShader *shader = test_fragment(
        pool,
        pt_format(pool, "uniform %s t; void main() { int x = int(gl_FragCoord.x); color = %s; }",
                  type, call));
    pt_shader_set_texture(shader, "t", texture, NULL);
    pt_pass(frame, &(PtPass){"read", .color[0].texture = test_target(pool, 6, 1, PT_RGBA32F)});
    pt_draw(frame, &(PtDraw){.shader = shader});
    return AGREED(frame);
}

TEST(texture_kinds, drawing_into_all_layers_a_face_and_a_level) {
    PtTexture *cube =
        test_texture(pool, (PtTextureDesc){"cube", 2, 2, 6, PT_R32F, PT_NEAREST_MIPMAP_NEAREST,
                                           .kind = PT_TEXTURE_CUBE, .levels = 2});
    PtFrame *frame =
        test_frame(pool, (PtPass){.color[0] = {cube, .all_layers = true, .makes_mipmaps = true}});
    pt_draw(frame, &(PtDraw){.shader = test_stages(
                                 pool, NULL,
                                 "layout(triangles) in; layout(triangle_strip, max_vertices = 18) "
                                 "out; flat out float face;"
                                 "void main() { for (int f = 0; f < 6; f++) { for (int i = 0; i < "
                                 "3; i++) { gl_Position = gl_in[i].gl_Position; gl_Layer = f; face "
                                 "= f; EmitVertex(); } EndPrimitive(); } }",
                                 "flat in float face; out vec4 color; void main() { color = "
                                 "vec4(face + gl_FragCoord.x * 2.0); }")});
    pt_pass(frame,
            &(PtPass){"face", .color[0] = {cube, .layer = 3, .clear_color = vec4(9), .level = 1}});
    CHECK_PICTURE(then_read(pool, frame, cube, "samplerCube",
                            "textureLod(t, mat3(1)[x / 2] * (1 - x % 2 * 2), 1.0)"),
                  "234967");
}

TEST(texture_kinds, blits_scale_flip_and_filter) {
    PtTexture *source = test_target(pool, 2, 1, PT_RGBA32F);
    PtFrame *frame = test_frame(pool, (PtPass){.color[0].texture = source});
    pt_draw(frame,
            &(PtDraw){.shader = test_fragment(pool, "void main() { color = vec4(uv.x * 8.0); }")});
    pt_pass(frame, &(PtPass){"nearest", .color[0].texture = test_target(pool, 6, 1, PT_RGBA32F),
                             .blit = {source, .to = {5, 0, -4, 1}}});
    CHECK_PICTURE(AGREED(frame), ".6622.");
    pt_pass(frame, &(PtPass){"linear", .color[0].texture = test_target(pool, 4, 1, PT_RGBA32F),
                             .blit = {source, .is_linear = true}});
    CHECK_PICTURE(AGREED(frame), "2356");
}
