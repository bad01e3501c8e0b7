// `simple` and `tiled` give the same bits, on any number of threads.
#include "tests/support/random_triangles.h"
#include <pixeltwin/pixeltwin.h>

enum { WIDTH = 203, HEIGHT = 131 }; // several tiles, and no whole number of them

static PtFrame *begin_frame(PtPool *pool, int color_count) {
    const PtFormat formats[] = {PT_RGBA32F, PT_RGBA8, PT_RGBA32F, PT_R8};
    PtPass pass = {.depth.texture = test_target(pool, WIDTH, HEIGHT, PT_DEPTH32F_STENCIL8)};
    for (int i = 0; i < color_count; i++) {
        pass.color[i].texture = test_target(pool, WIDTH, HEIGHT, formats[i]);
    }
    return test_frame(pool, pass);
}

static PtMesh *random_mesh(PtPool *pool, uint32_t seed, int count, float reach) {
    return test_triangles(pool, test_random_triangles(pool, seed, count, reach), count);
}

TEST(traversals, agree_on_random_triangles_in_every_state) {
    PtFrame *frame = begin_frame(pool, 4);
    PtDraw draws[] = {
        {.depth = {.slope_bias = 1.5f, .constant_bias = 100}},
        {.depth.test = PT_GREATER_EQUAL, .cull = PT_CULL_BACK, .blend = PT_BLEND_MAX},
        {.stencil = {.on_depth_fail = PT_STENCIL_INCREMENT, .on_pass = PT_STENCIL_INVERT}},
        {.stencil = {PT_LESS, .reference = 1}, .blend = PT_BLEND_MULTIPLY},
        {.depth.read_only = true, .blend = PT_BLEND_ALPHA, .scissor = {13, 60, 150, 9}},
        {.depth.test = PT_NOT_EQUAL, .locked_channels = PT_GREEN, .viewport = {61, 3, 70, 99}},
        {.depth.test = PT_ALWAYS, .blend = PT_BLEND_ADD, .no_fill_rule = true},
    };
    for (int i = 0; i < PT_COUNT(draws); i++) {
        draws[i].mesh = random_mesh(pool, i, 8, 2);
        test_draw(frame, draws[i]);
        draws[i].mesh = random_mesh(pool, 100 + i, 500, 0.08f);
        test_draw(frame, draws[i]);
    }
    test_check_same_bits(pool, frame);
}

TEST(traversals, agree_on_wild_triangles) {
    PtFrame *frame = begin_frame(pool, 4);
    for (PtBlend blend = PT_BLEND_NONE; blend <= PT_BLEND_MULTIPLY; blend++) {
        PtMesh *mesh = test_triangles(pool, test_wild_triangles(pool, blend, 100), 100);
        test_draw(frame, (PtDraw){.mesh = mesh, .blend = blend, .depth.slope_bias = blend});
    }
    test_check_same_bits(pool, frame);
}

TEST(traversals, agree_on_filtered_textures) {
    // Any floats will do for texels: a triangle holds six texels' worth.
    const TestVertex *noise = test_random_triangles(pool, 1, 13 * 6 / 6, 1);
    PtFrame *frame = begin_frame(pool, 4);
    for (int kind = 0; kind < 6; kind++) {
        PtTexture *texture = test_texture(
            pool, (PtTextureDesc){"noise", 13, 6, .format = kind % 3 ? PT_RGBA32F : PT_RGBA8,
                                  .filter = (PtFilter)(kind / 2), .wrap = (PtWrap)(kind % 2),
                                  .pixels = noise});
        LookupUniforms uniforms = {.uv_from = {-1.3f, -0.4f}, .uv_to = {7, 2}, .lod = 1.3f};
        pt_draw(frame, &(PtDraw){.shader = &lookup_shader,
                                 .uniforms = PT_BYTES(uniforms),
                                 .textures = {texture},
                                 .viewport = {33 * kind, 0, 33, HEIGHT}});
    }
    test_check_same_bits(pool, frame);
}

// The tiled traversal takes a pass in waves. This one has too many vertices for a single wave, and
// then too many draws.
TEST(traversals, agree_on_a_pass_of_several_waves) {
    enum { INSTANCES = 500, DRAWS = 1100 };
    const TestVertex *places = test_random_triangles(pool, 1, INSTANCES, 0);
    TestInstance instances[INSTANCES];
    for (int i = 0; i < INSTANCES; i++) {
        instances[i] = (TestInstance){scale(xy(places[3 * i].position), 0.1f), places[i].color.w};
    }
    ScatteredUniforms uniforms = {.transform = pt_identity(), .cutoff = 0.2f};
    PtDraw draw = {.shader = &scattered_shader,
                   .uniforms = PT_BYTES(uniforms),
                   .mesh = random_mesh(pool, 2, 100, 0.03f),
                   .instances = test_instances(pool, instances, INSTANCES),
                   .stencil.on_pass = PT_STENCIL_INCREMENT_WRAP,
                   .blend = PT_BLEND_ALPHA};
    PtFrame *frame = begin_frame(pool, 1);
    pt_draw(frame, &draw);
    draw.instance_count = 2;
    draw.triangle_count = 1;
    for (int i = 0; i < DRAWS; i++) {
        uniforms.transform = pt_rotation(vec3(0, 0, 1), i);
        draw.first_triangle = i % 100;
        pt_draw(frame, &draw);
    }
    test_check_same_bits(pool, frame);
}
