// Primitives, vertex formats and per-fragment state: by hand, and against a driver.
#include "common/base/pool.h"
#include "tests/glsl/support.h"

static const char *const FLAT =
    "flat in float value; out vec4 color; void main() { color = vec4(value); }";

#define PLACES(...)                                                                                \
    test_places(pool, (vec4[]){__VA_ARGS__}, PT_COUNT(((vec4[]){__VA_ARGS__})), NULL, 0)

// The bottom rows of a target 8 across.
static PtFrame *rows_of(PtPool *pool, int height, PtDraw draw) {
    draw.shader = draw.shader ? draw.shader : test_stages(pool, TEST_PLACE_STAGE, NULL, FLAT);
    return test_one_draw(pool, 8, height, draw);
}

#define EMPTY "........"

TEST(primitives, points_are_squares_with_a_coordinate) {
    PtDraw draw = {
        .mesh = PLACES({1, 1, 0, 3}, {6, 2, 0, 4}), .primitive = PT_POINTS, .point_size = 2};
    CHECK_PICTURE(AGREED(rows_of(pool, 8, draw)), EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, ".....44.",
                  "33...44.", "33......");
    draw.shader = test_stages(
        pool,
        "in vec4 place; void main() { gl_Position = vec4(place.xy / 4.0 - 1.0, 0, 1); gl_PointSize "
        "= place.w; }",
        NULL, "out vec4 color; void main() { color = vec4(gl_PointCoord, gl_PrimitiveID, 0); }");
    CHECK_PIXEL(AGREED(rows_of(pool, 8, draw)), 7, 0, vec4(0.875f, 0.875f, 1, 0), 1e-6f);
}

TEST(primitives, lines_leave_out_their_last_pixel) {
    PtDraw draw = {.mesh = PLACES({0.5f, 0.5f, 0, 1}, {5.5f, 0.5f, 0, 2}, {5.5f, 3.5f, 0, 3},
                                  {2.5f, 3.5f, 0, 4}),
                   .primitive = PT_LINES};
    CHECK_PICTURE(AGREED(rows_of(pool, 8, draw)), EMPTY, EMPTY, EMPTY, EMPTY, "...444..", EMPTY,
                  EMPTY, "22222...");
    draw.primitive = PT_LINE_STRIP;
    draw.first_vertex_provokes = true;
    CHECK_PICTURE(AGREED(rows_of(pool, 8, draw)), EMPTY, EMPTY, EMPTY, EMPTY, "...333..",
                  ".....2..", ".....2..", "111112..");
    draw.primitive = PT_LINE_LOOP;
    CHECK_PICTURE(AGREED(rows_of(pool, 8, draw)), EMPTY, EMPTY, EMPTY, EMPTY, "..4333..",
                  ".4...2..", ".4...2..", "111112..");
    draw.primitive = PT_LINES_ADJACENCY;
    CHECK_PICTURE(AGREED(rows_of(pool, 8, draw)), EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, ".....2..",
                  ".....2..", ".....2..");
}

TEST(primitives, strips_fans_and_restarts) {
    const vec4 places[] = {{0, 8, 0, 1}, {0, 0, 0, 2}, {4, 8, 0, 3},
                           {4, 0, 0, 4}, {8, 8, 0, 5}, {8, 0, 0, 6}};
    PtDraw draw = {.mesh = test_places(pool, places, 6, NULL, 0),
                   .primitive = PT_TRIANGLE_STRIP,
                   .cull = PT_CULL_BACK};
    CHECK_PICTURE(AGREED(rows_of(pool, 1, draw)), "33445566");
    draw.first_vertex_provokes = true;
    CHECK_PICTURE(AGREED(rows_of(pool, 1, draw)), "11223344");
    draw.mesh = test_places(pool, places, 6, (uint32_t[]){0, 1, 2, PT_RESTART, 4, 3, 5}, 7);
    CHECK_PICTURE(AGREED(rows_of(pool, 1, draw)), "11....55");
    draw = (PtDraw){.mesh = test_places(pool, places, 6, (uint32_t[]){3, 5, 4, 2, 0}, 5),
                    .primitive = PT_TRIANGLE_FAN};
    CHECK_PICTURE(AGREED(rows_of(pool, 1, draw)), "..113355");
    draw = (PtDraw){.mesh = test_places(pool, places, 6, (uint32_t[]){0, 5, 1, 5, 2, 5, 3, 5}, 8),
                    .primitive = PT_TRIANGLE_STRIP_ADJACENCY};
    CHECK_PICTURE(AGREED(rows_of(pool, 1, draw)), "3344....");
}

// The digits are the values of the six vertices that the stage sees, by table 2.4.
TEST(primitives, a_geometry_stage_sees_adjacent_vertices) {
    PtShader *shader = test_stages(
        pool, TEST_PLACE_STAGE,
        "layout(triangles_adjacency) in; layout(points, max_vertices = 6) out; in float "
        "smoothly[]; flat out float value_seen;"
        "void main() { for (int i = 0; i < 6; i++) { gl_Position = vec4((i + 0.5) / 4.0 - 1.0, "
        "gl_PrimitiveIDIn - 0.5, 0, 1); value_seen = smoothly[i]; EmitVertex(); } }",
        "flat in float value_seen; out vec4 color; void main() { color = vec4(value_seen); }");
    PtMesh *mesh =
        PLACES({.w = 1}, {.w = 2}, {.w = 3}, {.w = 4}, {.w = 5}, {.w = 6}, {.w = 7}, {.w = 8});
    CHECK_PICTURE(
        AGREED(rows_of(pool, 2,
                       (PtDraw){shader, .mesh = mesh, .primitive = PT_TRIANGLE_STRIP_ADJACENCY})),
        "513678..", "123754..");
    CHECK_PICTURE(
        AGREED(
            rows_of(pool, 2, (PtDraw){shader, .mesh = mesh, .primitive = PT_TRIANGLES_ADJACENCY})),
        EMPTY, "123456..");
}

TEST(primitives, polygon_modes) {
    PtDraw draw = {.mesh = PLACES({0.5f, 0.5f, 0, 1}, {3.5f, 0.5f, 0, 1}, {3.5f, 3.5f, 0, 1}),
                   .polygon_mode = PT_OUTLINES};
    CHECK_PICTURE(AGREED(rows_of(pool, 8, draw)), EMPTY, EMPTY, EMPTY, EMPTY, "...1....",
                  "..11....", ".1.1....", "1111....");
    draw.polygon_mode = PT_CORNERS;
    CHECK_PICTURE(AGREED(rows_of(pool, 8, draw)), EMPTY, EMPTY, EMPTY, EMPTY, "...1....", EMPTY,
                  EMPTY, "1..1....");
}

TEST(primitives, every_vertex_format) {
    const struct {
        PtVertexFormat format;
        uint32_t words[4];
        vec4 expected;
        const char *type;
    } cases[] = {
        {{PT_FLOAT16, .count = 2}, {0xC0003C00}, {1, -2, 0, 1}, "vec4"},
        {{PT_INT8, 4, .is_normalized = true}, {0x007F8181}, {-1, -1, 1, 0}, "vec4"},
        {{PT_UINT8, 4, true, true}, {0xFF003366}, {0, 0.2f, 0.4f, 1}, "vec4"},
        {{PT_INT16, .count = 3}, {0x0002FFFF, 3}, {-1, 2, 3, 1}, "vec4"},
        {{PT_UINT16, 1, .is_normalized = true}, {0x3333}, {0.2f, 0, 0, 1}, "vec4"},
        {{PT_INT32, .count = 2}, {0xFFFFFFFB, 70000}, {-5, 70000, 0, 1}, "ivec4"},
        {{PT_UINT8, .count = 2}, {0x05FF}, {255, 5, 0, 1}, "uvec4"},
        {{PT_UINT32, .count = 1}, {0x80000000}, {0x1p31f, 0, 0, 1}, "vec4"},
        {{PT_INT_2_10_10_10, .count = 4},
         {0x3FF | 5 << 10 | 0x200 << 20 | 3u << 30},
         {-1, 5, -512, -1},
         "vec4"},
        {{PT_UINT_2_10_10_10, 4, .is_normalized = true},
         {0x3FF | 341 << 20 | 1u << 30},
         {1, 0, 1.0f / 3, 1.0f / 3},
         "vec4"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        static const PtField FIELD = {"given", PT_FIELD_VEC4, 0, 16};
        PtMesh *instances = pt_mesh_create(
            pool,
            &(PtMeshDesc){"one", {&FIELD, 1, 16}, cases[i].words, 1, .formats = &cases[i].format});
        PtShader *shader =
            test_stages(pool,
                        pt_format(pool,
                                  "in vec2 corner; in %s given; flat out vec4 seen; void main() { "
                                  "gl_Position = vec4(corner, 0, 1); seen = vec4(given); }",
                                  cases[i].type),
                        NULL, "flat in vec4 seen; out vec4 color; void main() { color = seen; }");
        CHECK_PIXEL(AGREED(test_one_draw(pool, 1, 1, (PtDraw){shader, .instances = instances})), 0,
                    0, cases[i].expected, 1e-6f);
    }
}

static const PtImage *depth_after(PtPool *pool, PtFormat format, const PtDraw *draws, int count) {
    PtFrame *frame =
        test_frame(pool, (PtPass){.color[0].texture = test_target(pool, 4, 1, PT_RGBA8),
                                  .depth.texture = test_target(pool, 4, 1, format)});
    for (int i = 0; i < count; i++) {
        pt_draw(frame, &draws[i]);
    }
    const PtVerdict *verdict = test_verdict(pool, frame);
    CHECK_THAT(verdict->ok, "%s", pt_verdict_text(pool, verdict));
    return verdict->picture->targets[1].cpu;
}

// Across the four pixels, z is -1.5, -0.5, 0.5 and 1.5.
TEST(primitives, depth_range_clamp_and_formats) {
    const char *slope =
        "in vec2 corner; void main() { gl_Position = vec4(corner, 2.0 * corner.x, 1); }";
    PtDraw draw = {
        test_stages(pool, slope, NULL, "out vec4 color; void main() { color = vec4(1); }"),
        .depth = {.has_range = true, .range = {0.2f, 0.6f}}};
    const PtImage *depth = depth_after(pool, PT_DEPTH32F, &draw, 1);
    CHECK_PIXEL(depth, 0, 0, vec4(1), 0);
    CHECK_PIXEL(depth, 1, 0, vec4(0.3f), 1e-6f);
    draw.depth.clamps = true;
    depth = depth_after(pool, PT_DEPTH24, &draw, 1);
    CHECK_PIXEL(depth, 0, 0, vec4(0.2f), 1e-6f);
    CHECK_PIXEL(depth, 3, 0, vec4(0.6f), 1e-6f);
    draw.depth.clamps = false;
    draw.shader = test_fragment(
        pool, "void main() { color = vec4(1); gl_FragDepth = gl_DepthRange.diff * uv.x; }");
    CHECK_PIXEL(depth_after(pool, PT_DEPTH16, &draw, 1), 0, 0, vec4(3277.0f / 65535), 1e-7f);
}

TEST(primitives, two_sided_stencil) {
    PtDraw draw = {test_stages(pool, TEST_PLACE_STAGE, NULL, FLAT),
                   .mesh = PLACES({0, -9, 0, 1}, {4, -9, 0, 1}, {4, 99, 0, 1}, {4, -9, 0, 1},
                                  {4, 99, 0, 1}, {8, -9, 0, 1}),
                   .stencil = {.reference = 5, .on_pass = PT_STENCIL_REPLACE},
                   .has_back_stencil = true, .back_stencil.on_pass = PT_STENCIL_DECREMENT_WRAP};
    const PtImage *stored = depth_after(pool, PT_DEPTH24_STENCIL8, &draw, 1);
    CHECK_EQUAL(pt_image_at(stored, 1, 0)[1], 5);
    CHECK_EQUAL(pt_image_at(stored, 2, 0)[1], 255);
}

TEST(primitives, a_second_source_colour_blends) {
    PtShader *shader =
        test_stages(pool, NULL, NULL,
                    "layout(location = 0, index = 0) out vec4 color; layout(location = 0, index = "
                    "1) out vec4 through;"
                    "void main() { color = vec4(1); through = vec4(0.25, 0.5, 0.75, 0.125); }");
    PtFrame *frame = test_frame(
        pool, (PtPass){.color[0] = {test_target(pool, 1, 1, PT_RGBA32F), .clear_color = vec4(8)}});
    pt_draw(frame,
            &(PtDraw){shader, .blend_state = {true,
                                              {PT_OP_ADD, PT_SOURCE1_ALPHA, PT_SOURCE1_COLOR},
                                              .alpha = {PT_OP_ADD, PT_FACTOR_ONE,
                                                        PT_ONE_MINUS_SOURCE1_ALPHA}}});
    CHECK_PIXEL(AGREED(frame), 0, 0, vec4(2.125f, 4.125f, 6.125f, 8), 0);
}

// The edge runs down the middle of the second pixel, and any pattern has half its samples each
// side.
TEST(primitives, multisampling_and_its_resolve) {
    PtTexture *many =
        test_texture(pool, (PtTextureDesc){"many", 8, 1, .format = PT_RGBA32F, .samples = 4});
    PtFrame *frame = test_frame(pool, (PtPass){.color[0].texture = many});
    PtShader *shader = test_stages(
        pool,
        "in vec4 place; centroid out float x; void main() { gl_Position = vec4(place.xy / 4.0 - "
        "1.0, 0, 1); x = place.x; }",
        NULL,
        "centroid in float x; out vec4 color; void main() { color = vec4(x < 1.5 ? 8 : 0); }");
    pt_draw(frame,
            &(PtDraw){shader, .mesh = PLACES({1.5f, -90, 0, 0}, {1.5f, 90, 0, 0}, {-90, 0, 0, 0})});
    pt_pass(frame, &(PtPass){"resolve", .color[0].texture = test_target(pool, 8, 1, PT_RGBA32F),
                             .blit.source = many});
    CHECK_PICTURE(AGREED(frame), "84......");

    shader = test_fragment(
        pool, "uniform sampler2DMS many; void main() { color = vec4(textureSize(many).y); for (int "
              "i = 0; i < 4; i++) color += texelFetch(many, ivec2(gl_FragCoord), i) / 8.0; }");
    pt_shader_set_texture(shader, "many", many, NULL);
    pt_pass(frame, &(PtPass){"count", .color[0].texture = test_target(pool, 8, 1, PT_RGBA32F)});
    pt_draw(frame, &(PtDraw){.shader = shader});
    CHECK_PICTURE(AGREED(frame), "53111111");
}

TEST(primitives, slanted_multisampled_edges_match) {
    PtTexture *many = test_texture(pool, (PtTextureDesc){"many", 48, 48, .samples = 4});
    PtTexture *depth =
        test_texture(pool, (PtTextureDesc){"depth", 48, 48, .format = PT_DEPTH24, .samples = 4});
    PtFrame *frame = test_frame(pool, (PtPass){.color[0].texture = many, .depth.texture = depth});
    PtShader *shader =
        test_stages(pool, TEST_PLACE_STAGE, NULL,
                    "in float smoothly; out vec4 color; void main() { color = vec4(smoothly); }");
    PtMesh *mesh = PLACES({0.3f, 0.7f, -1, 0}, {7.7f, 1.9f, 1, 1}, {3.1f, 7.3f, 0, 0.5f},
                          {0.2f, 5, 0.5f, 1}, {6, 0.4f, -0.5f, 0.3f}, {7.1f, 7.6f, 0, 0});
    pt_draw(frame, &(PtDraw){shader, .mesh = mesh});
    pt_pass(frame, &(PtPass){"resolve", .color[0].texture = test_target(pool, 48, 48, PT_RGBA8),
                             .blit.source = many});
    CHECK(pt_image_at(AGREED(frame), 24, 24)[0] > 0.2f);
}

TEST(primitives, slanted_lines_match) {
    vec4 places[40];
    for (int i = 0; i < PT_COUNT(places); i++) {
        places[i] =
            vec4(4 + 5 * sinf((float)i * 2.4f), 4 + 3.7f * cosf((float)(i * i)), 0, (float)i);
    }
    PtShader *shader = test_stages(pool, TEST_PLACE_STAGE, NULL, FLAT);
    PtDraw draw = {shader, .mesh = test_places(pool, places, PT_COUNT(places), NULL, 0),
                   .primitive = PT_LINE_STRIP};
    CHECK(test_count_differences(AGREED(test_one_draw(pool, 96, 96, draw)),
                                 pt_image_create(pool, 96, 96, 4)) > 1500);
}
