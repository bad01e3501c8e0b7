// What the fragment stage is given, and what its discard does.
#include "tests/support/drawing.h"
#include <pixeltwin/pixeltwin.h>

static const vec4 RED = {1, 0, 0, 1}, GREEN = {0, 1, 0, 1}, BLUE = {0, 0, 1, 1};

// On a 4x4 target its corners are at (0, 0), (4, 0) and (0, 4), so on the screen pixel (1, 0) is
// 4/8 of the first, 3/8 of the second and 1/8 of the third. Their depths are 0, 1/2 and 1.
static PtDraw corner_triangle(PtPool *pool, vec3 w) {
    const TestVertex corners[] = {{scale(vec4(-1, -1, -1, 1), w.x), RED},
                                  {scale(vec4(1, -1, 0, 1), w.y), GREEN},
                                  {scale(vec4(-1, 1, 1, 1), w.z), BLUE}};
    return (PtDraw){.mesh = test_triangles(pool, corners, 1)};
}

TEST_ON_EACH_BACKEND(fragments, varyings_blend_the_three_vertices) {
    PtDraw draw = corner_triangle(pool, vec3(1));
    PtImage *image = test_render_output(pool, backend, 4, 4, draw, PAINTED_SMOOTH);
    CHECK_PIXEL(image, 1, 0, vec4(0.5f, 0.375f, 0.125f, 1), 1e-6f);
    CHECK_PIXEL(image, 0, 2, vec4(0.25f, 0.125f, 0.625f, 1), 1e-6f);
}

// Divided by w the shares are 8/16, 2/16 and 1/16, which make 11/16.
TEST_ON_EACH_BACKEND(fragments, varyings_are_corrected_for_perspective) {
    PtDraw draw = corner_triangle(pool, vec3(1, 3, 2));
    PtImage *image = test_render_output(pool, backend, 4, 4, draw, PAINTED_SMOOTH);
    CHECK_PIXEL(image, 1, 0, vec4(8.0f / 11, 2.0f / 11, 1.0f / 11, 1), 1e-6f);
}

TEST_ON_EACH_BACKEND(fragments, frag_coord_holds_the_centre_the_depth_and_one_over_w) {
    PtDraw draw = corner_triangle(pool, vec3(1, 3, 2));
    PtImage *image = test_render_output(pool, backend, 4, 4, draw, PAINTED_FRAG_COORD);
    CHECK_PIXEL(image, 1, 0, vec4(1.5f, 0.5f, 5.0f / 16, 11.0f / 16), 1e-6f);
    draw.viewport = (PtRect){2, 3, 4, 4};
    image = test_render_output(pool, backend, 6, 8, draw, PAINTED_FRAG_COORD);
    CHECK_PIXEL(image, 3, 3, vec4(3.5f, 3.5f, 5.0f / 16, 11.0f / 16), 1e-6f);
}

TEST_ON_EACH_BACKEND(fragments, a_flat_varying_is_the_last_vertex) {
    PtDraw draw = corner_triangle(pool, vec3(1, 3, 2));
    CHECK_PIXEL(test_render_output(pool, backend, 4, 4, draw, PAINTED_FLAT), 0, 0, BLUE, 0);
}

// A floor one unit below the eye, whose colour is its own (x, w). The last vertex is behind the
// eye. A pixel at (x, y) on the screen sees the point (-x / y, -1 / y).
TEST_ON_EACH_BACKEND(fragments, clipping_leaves_the_varyings_as_they_were) {
    const TestVertex floor[] = {{{20, -1, 7, 8}, {20, 8, 0, 0}},
                                {{-20, -1, 7, 8}, {-20, 8, 0, 0}},
                                {{0, -1, -9, -8}, {0, -8, 0, 0}}};
    PtDraw draw = {.mesh = test_triangles(pool, floor, 1)};
    PtImage *smooth = test_render_output(pool, backend, 4, 4, draw, PAINTED_SMOOTH);
    CHECK_PIXEL(smooth, 0, 0, vec4(-1, 4.0f / 3, 0, 0), 1e-5f);
    CHECK_PIXEL(smooth, 3, 1, vec4(3, 4, 0, 0), 1e-5f);
    PtImage *flat = test_render_output(pool, backend, 4, 4, draw, PAINTED_FLAT);
    CHECK_PIXEL(flat, 0, 0, floor[2].color, 0);
    CHECK_PIXEL(flat, 3, 1, floor[2].color, 0);
}

// Alpha runs from 0 at the left to 1 at the right, and the left half is discarded.
TEST_ON_EACH_BACKEND(fragments, a_discard_writes_no_colour_depth_or_stencil) {
    const TestVertex corners[] = {{{-1, -1, 0, 1}, {1, 0, 0, 0}},
                                  {{3, -1, 0, 1}, {1, 0, 0, 2}},
                                  {{-1, 3, 0, 1}, {1, 0, 0, 0}}};
    PtTexture *color = test_target(pool, 4, 1, PT_RGBA8);
    PtTexture *depth = test_target(pool, 4, 1, PT_DEPTH32F_STENCIL8);
    ScatteredUniforms uniforms = {.transform = pt_scaling(vec3(1)), .cutoff = 0.5f};
    PtDraw draw = {.shader = &scattered_shader,
                   .uniforms = PT_BYTES(uniforms),
                   .mesh = test_triangles(pool, corners, 1),
                   .instances = test_instances(pool, &(TestInstance){.opacity = 1}, 1),
                   .stencil = {.reference = 7, .on_pass = PT_STENCIL_REPLACE}};
    PtPass passes[] = {{.color[0].texture = color, .depth.texture = depth},
                       {.depth.texture = depth}};
    for (int i = 0; i < PT_COUNT(passes); i++) {
        PtFrame *frame = test_frame(pool, passes[i]);
        test_draw(frame, draw);
        PtImage *depths = test_render(pool, backend, frame, depth);
        CHECK_PIXEL(depths, 1, 0, vec4(1, 0, 0, 0), 0);
        CHECK_PIXEL(depths, 2, 0, vec4(0.5f, 7, 0, 0), 0);
    }
    CHECK_PICTURE(test_read(pool, backend, color, 0), "..11");
}
