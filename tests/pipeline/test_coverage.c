// Which pixels a triangle gets: the fill rule, clipping, culling, the viewport and the scissor.
#include "common/maths/random.h"
#include "tests/support/drawing.h"

static void check_each_pixel_drawn_once(const PtImage *counts) {
    int wrong = 0;
    for (int i = 0; i < counts->width * counts->height; i++) {
        wrong += counts->pixels[i] != 1;
    }
    CHECK_EQUAL(wrong, 0);
}

// Eight triangles meet at a pixel's centre, and every edge between them runs through centres.
TEST_ON_EACH_BACKEND(coverage, a_fan_covers_each_pixel_once) {
    const vec2 points[] = {{2.5f, 2.5f}, {0, 0},    {2.5f, 0}, {5, 0},   {5, 2.5f},
                           {5, 5},       {2.5f, 5}, {0, 5},    {0, 2.5f}};
    TestVertex vertices[9];
    for (int i = 0; i < 9; i++) {
        vertices[i] = test_vertex_at(points[i].x, points[i].y, 5);
    }
    // Half of them run clockwise.
    const uint32_t indices[] = {0, 1, 2, 0, 3, 2, 0, 3, 4, 0, 5, 4,
                                0, 5, 6, 0, 7, 6, 0, 7, 8, 0, 1, 8};
    PtDraw draw = {.mesh = test_mesh(pool, vertices, 9, indices, 8)};
    check_each_pixel_drawn_once(test_count_coverage(pool, backend, 5, draw));
}

// A grid of cells 12 pixels wide that reaches beyond the target, so that its border is clipped.
// Each vertex strays by a whole number of `step` pixels, and has a w of its own.
static PtMesh *create_uneven_grid(PtPool *pool, float step, int target_size) {
    enum { SIDE = 14 };
    TestVertex vertices[SIDE * SIDE];
    uint32_t indices[SIDE * SIDE * 6];
    int index_count = 0;
    PtRandom random = {.seed = 1};
    for (int i = 0; i < SIDE * SIDE; i++) {
        int column = i % SIDE;
        int row = i / SIDE;
        float x = 12 * (column - 1) + step * floorf(pt_random(&random, 0, 4) / step);
        float y = 12 * (row - 1) + step * floorf(pt_random(&random, 0, 4) / step);
        vertices[i] = test_vertex_at(x, y, target_size);
        vertices[i].position = scale(vertices[i].position, 1 + i % 3);
        const int cell[] = {i, i + 1, i + SIDE + 1, i, i + SIDE + 1, i + SIDE};
        for (int k = 0; k < 6 && column < SIDE - 1 && row < SIDE - 1; k++) {
            indices[index_count++] = (uint32_t)cell[k];
        }
    }
    return test_mesh(pool, vertices, SIDE * SIDE, indices, index_count / 3);
}

TEST_ON_EACH_BACKEND(coverage, triangles_that_share_an_edge_cover_each_pixel_once) {
    const float steps[] = {0.5f, 0.001f};
    for (int i = 0; i < PT_COUNT(steps); i++) {
        PtDraw draw = {.mesh = create_uneven_grid(pool, steps[i], 135)};
        check_each_pixel_drawn_once(test_count_coverage(pool, backend, 135, draw));
    }
}

TEST_ON_EACH_BACKEND(coverage, a_triangle_between_centres_draws_nothing) {
    const TestVertex corners[] = {test_vertex_at(0.6f, 0, 2), test_vertex_at(1.4f, 0, 2),
                                  test_vertex_at(1, 2, 2)};
    PtDraw draw = {.mesh = test_triangles(pool, corners, 1)};
    CHECK_PICTURE(test_count_coverage(pool, backend, 2, draw), "..", "..");
}

static PtImage *cover_with_quad(PtPool *pool, PtBackend *backend, const vec4 corners[4]) {
    TestVertex vertices[4];
    for (int i = 0; i < 4; i++) {
        vertices[i] = (TestVertex){corners[i], vec4(1)};
    }
    PtMesh *quad = test_mesh(pool, vertices, 4, (const uint32_t[]){0, 1, 2, 0, 2, 3}, 2);
    return test_count_coverage(pool, backend, 4, (PtDraw){.mesh = quad});
}

// z = 2x, which is within -1..1 in the middle half.
TEST_ON_EACH_BACKEND(coverage, the_near_and_far_planes_clip) {
    const vec4 ramp[] = {{-1, -1, -2, 1}, {1, -1, 2, 1}, {1, 1, 2, 1}, {-1, 1, -2, 1}};
    CHECK_PICTURE(cover_with_quad(pool, backend, ramp), ".11.", ".11.", ".11.", ".11.");
}

// A floor one unit below the eye, from 8 behind it to 8 ahead. It ends just under the horizon.
TEST_ON_EACH_BACKEND(coverage, what_is_behind_the_eye_is_clipped_and_not_mirrored) {
    const vec4 floor[] = {{-20, -1, -9, -8}, {20, -1, -9, -8}, {20, -1, 7, 8}, {-20, -1, 7, 8}};
    CHECK_PICTURE(cover_with_quad(pool, backend, floor), "....", "....", "1111", "1111");
    const vec4 behind[] = {{-1, -1, 0, -1}, {1, -1, 0, -1}, {1, 1, 0, -1}, {-1, 1, 0, -1}};
    CHECK_PICTURE(cover_with_quad(pool, backend, behind), "....", "....", "....", "....");
}

// |x| + |y| <= 1.25: all four corners are outside, and each side of the view cuts one off.
TEST_ON_EACH_BACKEND(coverage, the_sides_of_the_view_clip) {
    const vec4 diamond[] = {{-5, 0, 0, 4}, {0, -5, 0, 4}, {5, 0, 0, 4}, {0, 5, 0, 4}};
    CHECK_PICTURE(cover_with_quad(pool, backend, diamond), ".11.", "1111", "1111", ".11.");
}

// The left pixels get a counter-clockwise triangle, and the right ones a clockwise one.
static PtMesh *create_both_windings(PtPool *pool) {
    const TestVertex corners[] = {test_vertex_at(1, 0, 2),  test_vertex_at(1, 9, 2),
                                  test_vertex_at(-9, 0, 2), test_vertex_at(1, 0, 2),
                                  test_vertex_at(1, 9, 2),  test_vertex_at(9, 0, 2)};
    return test_triangles(pool, corners, 2);
}

TEST_ON_EACH_BACKEND(coverage, culling_follows_the_winding) {
    const struct {
        PtCull cull;
        bool clockwise_front;
        const char *row;
    } cases[] = {{PT_CULL_NONE, false, "11"},  {PT_CULL_BACK, false, "1."},
                 {PT_CULL_FRONT, false, ".1"}, {PT_CULL_NONE, true, "11"},
                 {PT_CULL_BACK, true, ".1"},   {PT_CULL_FRONT, true, "1."}};
    for (int i = 0; i < PT_COUNT(cases); i++) {
        PtDraw draw = {.mesh = create_both_windings(pool),
                       .cull = cases[i].cull,
                       .clockwise_front = cases[i].clockwise_front};
        CHECK_PICTURE(test_count_coverage(pool, backend, 2, draw), cases[i].row, cases[i].row);
    }
}

TEST_ON_EACH_BACKEND(coverage, the_shader_is_told_which_side_it_sees) {
    const int output = PAINTED_FACING_VERTEX_INSTANCE; // 1 for the front, 2 for the back
    PtDraw draw = {.mesh = create_both_windings(pool)};
    CHECK_PICTURE(test_render_output(pool, backend, 2, 2, draw, output), "12", "12");
    draw.clockwise_front = true;
    CHECK_PICTURE(test_render_output(pool, backend, 2, 2, draw, output), "21", "21");
}

TEST_ON_EACH_BACKEND(coverage, the_viewport_moves_scales_and_clips) {
    const TestVertex left_half[] = {
        {{0, -9, 0, 1}, vec4(1)}, {{0, 9, 0, 1}, vec4(1)}, {{-9, 0, 0, 1}, vec4(1)}};
    PtDraw draw = {.mesh = test_triangles(pool, left_half, 1), .viewport = {1, 1, 4, 2}};
    CHECK_PICTURE(test_count_coverage(pool, backend, 5, draw), //
                  ".....",                                     //
                  ".....",                                     //
                  ".11..",                                     //
                  ".11..",                                     //
                  ".....");
}

TEST_ON_EACH_BACKEND(coverage, the_scissor_cuts) {
    PtDraw draw = {.mesh = test_sheet(pool, 0.5f, vec4(1)), .scissor = {1, 0, 2, 1}};
    CHECK_PICTURE(test_count_coverage(pool, backend, 3, draw), "...", "...", ".11");
    draw.scissor = (PtRect){-5, 1, 6, 99};
    CHECK_PICTURE(test_count_coverage(pool, backend, 3, draw), "1..", "1..", "...");
    draw.viewport = (PtRect){0, 0, 3, 2};
    CHECK_PICTURE(test_count_coverage(pool, backend, 3, draw), "...", "1..", "...");
    draw.scissor = (PtRect){7, 7, 2, 2};
    CHECK_PICTURE(test_count_coverage(pool, backend, 3, draw), "...", "...", "...");
}
