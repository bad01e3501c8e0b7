// GLSL that takes derivatives, in `simple` and in `tiled`.
#include "common/maths/random.h"
#include "tests/glsl/support.h"

enum { WIDTH = 203, HEIGHT = 131 };

// `tiled` makes quads of its own, and has the vectorized samplers. `simple` leaves both to the
// general pipeline. The scissors cut quads in half.
TEST(quads, give_the_same_bits_in_both_traversals) {
    uint32_t texels[6 * 8 * 8];
    vec4 places[90];
    uint32_t indices[PT_COUNT(places)];
    PtRandom random = {.seed = 1};
    for (int i = 0; i < PT_COUNT(texels); i++) {
        texels[i] = pt_hash((uint32_t)i);
    }
    for (int i = 0; i < PT_COUNT(places); i++) {
        indices[i] = (uint32_t)i;
        places[i].x = pt_random(&random, -1, 9);
        places[i].y = pt_random(&random, -1, 9);
        places[i].z = pt_random(&random, -1, 1);
        places[i].w = pt_random(&random, 0, 8);
    }
    PtTextureDesc desc = {"noise",         8, 8, .filter = PT_TRILINEAR, .wrap = PT_REPEAT,
                          .pixels = texels};
    PtTexture *flat = test_texture(pool, desc);
    desc.layers = 6, desc.kind = PT_TEXTURE_CUBE, desc.wrap = PT_CLAMP;
    PtTexture *cube = test_texture(pool, desc);
    PtTexture *color = test_target(pool, WIDTH, HEIGHT, PT_RGBA32F);
    PtTexture *depth = test_target(pool, WIDTH, HEIGHT, PT_DEPTH32F);
    PtFrame *frame = test_frame(pool, (PtPass){.color[0].texture = color, .depth.texture = depth});
    for (int i = 0; i < 4; i++) {
        PtShader *shader = test_stages(
            pool, TEST_PLACE_STAGE, NULL,
            pt_format(
                pool,
                "uniform sampler2D t; uniform samplerCube c; in float smoothly; out vec4 color;"
                "void main() { float s = smoothly * smoothly; color = vec4(texture(t, vec2(s, "
                "0.3)).x,"
                "texture(c, vec3(sin(s), cos(s), smoothly - 4.0)).y, fwidth(s), 0.5); %s }",
                i % 2 ? "if (color.x < 0.3) discard;" : ""));
        pt_shader_set_texture(shader, "t", flat, NULL);
        pt_shader_set_texture(
            shader, "c", cube,
            pt_sampler_create(pool, &(PtSamplerDesc){PT_TRILINEAR, .is_seamless = true}));
        pt_draw(frame, &(PtDraw){.shader = shader,
                                 .mesh = test_places(pool, places, PT_COUNT(places), indices,
                                                     PT_COUNT(indices)),
                                 .blend = i < 2 ? PT_BLEND_NONE : PT_BLEND_ALPHA,
                                 .scissor = {1 + 50 * i, i, 51, HEIGHT - 7}});
    }
    test_check_same_bits(pool, frame);
}
