// What goes into the vertex stage, and what comes out of it.
#include "tests/support/drawing.h"
#include <pixeltwin/pixeltwin.h>

TEST_ON_EACH_BACKEND(vertices, one_triangle_covers_the_centres_inside_it) {
    const TestVertex corners[] = {test_vertex_at(0, 0, 4), test_vertex_at(4, 0, 4),
                                  test_vertex_at(0, 3, 4)};
    PtDraw draw = {.mesh = test_triangles(pool, corners, 1)};
    CHECK_PICTURE(test_count_coverage(pool, backend, 4, draw), //
                  "....",                                      //
                  "1...",                                      //
                  "11..",                                      //
                  "111.");
}

// Four strips side by side, each a pixel wide. Vertices 2n and 2n + 1 are on the line x = n.
static PtMesh *create_strips(PtPool *pool) {
    TestVertex vertices[10];
    for (int i = 0; i < 10; i++) {
        int column = i / 2;
        vertices[i] = test_vertex_at(column, i % 2 * 4, 4);
    }
    const uint32_t indices[] = {0, 2, 3, 1, 0, 3, 2, 4, 5, 3, 2, 5,
                                4, 6, 7, 5, 4, 7, 6, 8, 9, 7, 6, 9};
    return test_mesh(pool, vertices, 10, indices, 8);
}

TEST_ON_EACH_BACKEND(vertices, a_draw_takes_a_range_of_triangles) {
    PtDraw draw = {.mesh = create_strips(pool), .first_triangle = 2, .triangle_count = 4};
    CHECK_PICTURE(test_count_coverage(pool, backend, 4, draw), ".11.", ".11.", ".11.", ".11.");
    draw = (PtDraw){.mesh = draw.mesh, .first_triangle = 6};
    CHECK_PICTURE(test_count_coverage(pool, backend, 4, draw), "...1", "...1", "...1", "...1");
    draw.first_triangle = 8;
    CHECK_PICTURE(test_count_coverage(pool, backend, 4, draw), "....", "....", "....", "....");
}

TEST_ON_EACH_BACKEND(vertices, ids_count_from_the_start_of_the_mesh_and_of_the_instances) {
    PtDraw draw = {.mesh = create_strips(pool), .first_triangle = 4, .instance_count = 3};
    PtImage *ids = test_render_output(pool, backend, 4, 4, draw, PAINTED_FACING_VERTEX_INSTANCE);
    CHECK_PIXEL(ids, 1, 0, vec4(0), 0);
    CHECK_PIXEL(ids, 2, 0, vec4(1, 7, 2, 0), 0);
    CHECK_PIXEL(ids, 3, 3, vec4(1, 9, 2, 0), 0);
}

TEST_ON_EACH_BACKEND(vertices, each_instance_has_its_own_attributes) {
    const TestInstance places[] = {
        {{-0.75f, -0.75f}, 1}, {{0.25f, 0.75f}, 1}, {{0.25f, 0.75f}, 1}, {{0.75f, -0.25f}, 1}};
    ScatteredUniforms one_pixel = {.transform = pt_scaling(vec3(0.25f))};
    PtDraw draw = {.shader = &scattered_shader,
                   .uniforms = PT_BYTES(one_pixel),
                   .mesh = test_sheet(pool, 0.5f, vec4(1)),
                   .instances = test_instances(pool, places, 4)};
    CHECK_PICTURE(test_count_coverage(pool, backend, 4, draw), "..2.", "....", "...1", "1...");
    draw.instance_count = 2;
    CHECK_PICTURE(test_count_coverage(pool, backend, 4, draw), "..1.", "....", "....", "1...");
}

TEST_ON_EACH_BACKEND(vertices, each_draw_keeps_the_uniforms_that_it_was_given) {
    PtTexture *target = test_target(pool, 4, 1, PT_R32F);
    PtFrame *frame = test_frame(pool, (PtPass){.color[0].texture = target});
    ScatteredUniforms uniforms = {.transform = pt_scaling(vec3(0.25f, 1, 1))};
    for (int x = 0; x < 3; x++) {
        uniforms.transform.w.x = -0.75f + 0.5f * x;
        test_draw(frame,
                  (PtDraw){.shader = &scattered_shader,
                           .uniforms = PT_BYTES(uniforms),
                           .mesh = test_sheet(pool, 0.5f, vec4(x + 1)),
                           .instances = test_instances(pool, &(TestInstance){.opacity = 1}, 1)});
    }
    CHECK_PICTURE(test_render(pool, backend, frame, target), "123.");
}

static PtCapture *capture(PtPool *pool, PtBackend *backend, PtDraw draw) {
    PtFrame *frame =
        test_frame(pool, (PtPass){.color[0].texture = test_target(pool, 1, 1, PT_RGBA8)});
    test_draw(frame, draw);
    REQUIRE(pt_frame_validate(frame));
    PtCapture *captured = pt_backend_capture(backend, pool, &pt_frame_pass(frame, 0)->draws[0]);
    REQUIRE(captured);
    return captured;
}

static void check_captured(const PtCapture *captured, int vertex, const float *expected) {
    for (int i = 0; i < captured->stride; i++) {
        CHECK_NEAR(captured->values[vertex * captured->stride + i], expected[i], 1e-6);
    }
}

TEST_ON_EACH_BACKEND(vertices, a_capture_holds_the_span_in_use_for_every_instance) {
    PtCapture *captured = capture(pool, backend,
                                  (PtDraw){.mesh = create_strips(pool),
                                           .first_triangle = 2,
                                           .triangle_count = 4,
                                           .instance_count = 50});
    CHECK_EQUAL(captured->first_vertex, 2);
    REQUIRE(captured->vertex_count == 6 && captured->instance_count == 50);
    REQUIRE(captured->stride == 14);
    check_captured(captured, 0, (const float[]){-0.5f, -1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 0});
    check_captured(captured, 299, (const float[]){0.5f, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 7, 49});
}

TEST_ON_EACH_BACKEND(vertices, a_capture_sees_uniforms_and_instances_and_is_not_clipped) {
    const TestInstance places[] = {{{0, 0}, 1}, {{10, 20}, 0.5f}};
    ScatteredUniforms uniforms = {.transform = pt_translation(vec3(1, 2, 3))};
    PtCapture *captured = capture(pool, backend,
                                  (PtDraw){.shader = &scattered_shader,
                                           .uniforms = PT_BYTES(uniforms),
                                           .mesh = test_sheet(pool, 0.5f, vec4(5, 6, 7, 8)),
                                           .instances = test_instances(pool, places, 2)});
    REQUIRE(captured->vertex_count == 4 && captured->stride == 8);
    check_captured(captured, 0, (const float[]){0, 1, 3, 1, 5, 6, 7, 8});
    check_captured(captured, 6, (const float[]){12, 23, 3, 1, 5, 6, 7, 4});
}

TEST_ON_EACH_BACKEND(vertices, a_capture_sees_textures) {
    PtTexture *heights = test_texture(
        pool, (PtTextureDesc){"heights", 2, 1, .format = PT_R32F, .pixels = (const float[]){2, 6}});
    LookupUniforms uniforms = {.uv_from = {0.375f, 0}, .uv_to = {1, 1}};
    PtCapture *captured = capture(
        pool, backend,
        (PtDraw){.shader = &lookup_shader, .uniforms = PT_BYTES(uniforms), .textures = {heights}});
    REQUIRE(captured->stride == 10);
    check_captured(captured, 1, (const float[]){1, -1, 0, 1, 1, 0, 3, 0, 0, 1});
}
