// What the CPU back end promises where OpenGL leaves a driver free, and what it refuses.
#include "tests/support/random_triangles.h"
#include <pixeltwin/pixeltwin.h>

// A square from the centre of pixel (0, 0) to the centre of pixel (2, 2), cut along its diagonal.
static PtDraw square_on_centres(PtPool *pool) {
    const TestVertex corners[] = {test_vertex_at(0.5f, 0.5f, 4), test_vertex_at(2.5f, 0.5f, 4),
                                  test_vertex_at(2.5f, 2.5f, 4), test_vertex_at(0.5f, 2.5f, 4)};
    return (PtDraw){.mesh = test_mesh(pool, corners, 4, (const uint32_t[]){0, 1, 2, 0, 2, 3}, 2)};
}

TEST_ON_EACH_TRAVERSAL(rasterizer, a_triangle_owns_its_left_and_bottom_edges) {
    PtDraw draw = square_on_centres(pool);
    CHECK_PICTURE(test_count_coverage(pool, backend, 4, draw), "....", "....", "11..", "11..");
    draw.triangle_count = 1;
    CHECK_PICTURE(test_count_coverage(pool, backend, 4, draw), "....", "....", ".1..", "11..");
}

TEST_ON_EACH_TRAVERSAL(rasterizer, without_the_fill_rule_a_shared_edge_is_drawn_twice) {
    PtDraw draw = square_on_centres(pool);
    draw.no_fill_rule = true;
    CHECK_PICTURE(test_count_coverage(pool, backend, 4, draw), "....", "112.", "121.", "211.");
}

TEST_ON_EACH_TRAVERSAL(rasterizer, a_triangle_with_a_corner_that_is_no_point_is_dropped) {
    const vec4 corners[] = {
        {NAN, 3, 0, 1}, {-1, INFINITY, 0, 1}, {-1, 3, 0, INFINITY}, {-1, 3, NAN, 1}, {0, 0, 0, 0}};
    for (int i = 0; i < PT_COUNT(corners); i++) {
        const TestVertex vertices[] = {
            test_vertex_at(0, 0, 2), test_vertex_at(4, 0, 2), {corners[i], vec4(1)}};
        PtDraw draw = {.mesh = test_triangles(pool, vertices, 1)};
        CHECK_PICTURE(test_count_coverage(pool, backend, 2, draw), "..", "..");
    }
}

TEST_ON_EACH_TRAVERSAL(rasterizer, wild_triangles_stay_inside_the_viewport) {
    PtDraw draw = {.mesh = test_triangles(pool, test_wild_triangles(pool, 1, 2000), 2000),
                   .viewport = {1, 1, 7, 5}};
    PtImage *image = test_render_output(pool, backend, 9, 7, draw, PAINTED_FRAG_COORD);
    for (int y = 0; y < 7; y++) {
        for (int x = 0; x < 9; x++) {
            bool inside = x >= 1 && x < 8 && y >= 1 && y < 6;
            CHECK_EQUAL(*pt_image_at(image, x, y), inside ? x + 0.5f : 0);
        }
    }
}

// The edge functions are at their largest here. The slope meets the rows a quarter from each end.
TEST_ON_EACH_TRAVERSAL(rasterizer, edges_are_exact_across_the_widest_target) {
    const TestVertex corners[] = {
        {{-1, -1, 0, 1}, vec4(1)}, {{1, -1, 0, 1}, vec4(1)}, {{1, 1, 0, 1}, vec4(1)}};
    PtDraw draw = {.mesh = test_triangles(pool, corners, 1)};
    PtImage *image = test_render_output(pool, backend, PT_MAX_TEXTURE_SIZE, 2, draw, PAINTED_FLAT);
    for (int y = 0; y < 2; y++) {
        int first = PT_MAX_TEXTURE_SIZE / 4 * (2 * y + 1);
        CHECK_PIXEL(image, first - 1, y, vec4(0), 0);
        CHECK_PIXEL(image, first, y, vec4(1), 0);
        CHECK_PIXEL(image, PT_MAX_TEXTURE_SIZE - 1, y, vec4(1), 0);
    }
}

TEST_ON_EACH_TRAVERSAL(rasterizer, a_discard_that_was_not_declared_is_an_error) {
    PtShader forgetful = scattered_shader;
    forgetful.discards = false;
    ScatteredUniforms uniforms = {.transform = pt_identity(), .cutoff = 2};
    PtFrame *frame = test_frame(pool, (PtPass){.color[0].texture = test_target(pool, 2, 2, PT_R8)});
    pt_draw(frame, &(PtDraw){.shader = &forgetful,
                             .uniforms = PT_BYTES(uniforms),
                             .mesh = test_sheet(pool, 0.5f, vec4(1)),
                             .instances = test_instances(pool, &(TestInstance){.opacity = 1}, 1)});
    CHECK_FAILS(pt_backend_run(backend, frame), "pass 'first': shader 'scattered' discards");
    forgetful.discards = true;
    CHECK(pt_backend_run(backend, frame));
}

TEST(rasterizer, a_shader_without_a_twin_is_an_error) {
    PtFrame *frame = test_frame(pool, (PtPass){.color[0].texture = test_target(pool, 1, 1, PT_R8)});
    pt_draw(frame, &(PtDraw){.shader = &(const PtShader){.name = "lonely"}});
    CHECK_FAILS(pt_backend_run(test_cpu(pool), frame), "shader 'lonely' has no C twin");
}

TEST(rasterizer, a_thread_count_out_of_range_is_refused) {
    CHECK_FAILS(pt_cpu_backend(pool, &(PtCpuOptions){.threads = -1}), "-1 threads");
    CHECK_FAILS(pt_cpu_backend(pool, &(PtCpuOptions){.threads = PT_MAX_THREADS + 1}), "limit");
}
