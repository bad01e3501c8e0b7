// What the back ends make of an explicit draw call, and of samplers apart from textures.
#include "common/frame/operations.h"
#include "tests/support/drawing.h"

// Validates a frame of one pass, so that the call for its last draw can be changed.
static PtDrawCall *last_call(PtFrame *frame) {
    REQUIRE(pt_frame_validate(frame));
    return &frame->passes[0].draws[frame->passes[0].draw_count - 1];
}

static PtImage *run_calls(PtPool *pool, PtBackend *backend, const PtFrame *frame) {
    REQUIRE(pt_backend_run_pass(backend, &frame->passes[0]));
    return test_read(pool, backend, frame->passes[0].color[0].texture, 0);
}

static PtFrame *sheet_over(PtPool *pool, vec4 stored, vec4 color) {
    PtTexture *target = test_target(pool, 2, 2, PT_RGBA32F);
    PtFrame *frame = test_frame(pool, (PtPass){.color[0] = {target, .clear_color = stored}});
    test_draw(frame, (PtDraw){.mesh = test_sheet(pool, 0.5f, color)});
    return frame;
}

TEST_ON_EACH_BACKEND(draw_calls, take_zero_to_mean_zero) {
    PtFrame *frame = sheet_over(pool, vec4(2), vec4(1));
    PtDrawCall *call = last_call(frame);
    const PtDrawCall whole = *call;
    CHECK_PICTURE(run_calls(pool, backend, frame), "11", "11");

    int *counts[] = {&call->index_count, &call->instance_count, &call->scissor.width,
                     &call->viewport.height};
    for (int i = 0; i < PT_COUNT(counts); i++) {
        *counts[i] = 0;
        CHECK_PICTURE(run_calls(pool, backend, frame), "22", "22");
        *call = whole;
    }
    call->state.color_mask = 0;
    CHECK_PICTURE(run_calls(pool, backend, frame), "22", "22");
}

TEST_ON_EACH_BACKEND(draw_calls, blend_by_every_factor_and_operation) {
    const vec4 source = {0.5f, 0.25f, 1, 0.75f};
    const vec4 stored = {0.125f, 1, 0.5f, 0.375f};
    const vec4 constant = {0.25f, 0.5f, 0.75f, 0.125f};
    // Table 4.2 of the specification, in the order of PtBlendFactor.
    const vec4 factors[PT_SOURCE1_COLOR] = {vec4(0),
                                            vec4(1),
                                            source,
                                            {0.5f, 0.75f, 0, 0.25f},
                                            vec4(0.75f),
                                            vec4(0.25f),
                                            stored,
                                            {0.875f, 0, 0.5f, 0.625f},
                                            vec4(0.375f),
                                            vec4(0.625f),
                                            constant,
                                            {0.75f, 0.5f, 0.25f, 0.875f},
                                            vec4(0.125f),
                                            vec4(0.875f),
                                            {0.625f, 0.625f, 0.625f, 1}};
    PtFrame *frame = sheet_over(pool, stored, source);
    PtDrawCall *call = last_call(frame);
    for (int first = 0; first < PT_COUNT(factors); first++) {
        int second = (first + 3) % PT_COUNT(factors);
        vec4 ours = mul(source, factors[first]);
        vec4 theirs = mul(stored, factors[second]);
        const vec4 results[PT_BLEND_OP_COUNT] = {add(ours, theirs), sub(ours, theirs),
                                                 sub(theirs, ours), min(source, stored),
                                                 max(source, stored)};
        for (int op = 0; op < PT_BLEND_OP_COUNT; op++) {
            int alpha_op = (op + 1) % PT_BLEND_OP_COUNT;
            call->state.blend =
                (PtBlendState){true, {op, first, second}, {alpha_op, first, second}, constant};
            CHECK_PIXEL(run_calls(pool, backend, frame), 1, 0,
                        vec4(xyz(results[op]), results[alpha_op].w), 1e-6f);
        }
    }
}

// Two texels, 1 and 5, seen from 0 to 2.
TEST_ON_EACH_BACKEND(draw_calls, read_one_texture_through_any_sampler) {
    PtTexture *texture = test_texture(
        pool, (PtTextureDesc){"texels", 2, 1, .format = PT_R32F, .pixels = (float[]){1, 5}});
    LookupUniforms uniforms = {.uv_to = {2, 1}};
    PtDraw draw = {.shader = &lookup_shader, .uniforms = PT_BYTES(uniforms), .textures = {texture}};
    const struct {
        const PtSampler *sampler;
        const char *expected;
    } cases[] = {
        {pt_sampler_create(pool, &(PtSamplerDesc){PT_NEAREST, .wrap = PT_REPEAT}), "11551155"},
        {NULL, "12455555"},
        {pt_sampler_create(pool, &(PtSamplerDesc){PT_TRILINEAR, .wrap = PT_REPEAT}), "22442244"}};
    for (int i = 0; i < PT_COUNT(cases); i++) {
        draw.samplers[0] = cases[i].sampler;
        CHECK_PICTURE(test_render_output(pool, backend, 8, 1, draw, LOOKUP_TEXTURE_LOD),
                      cases[i].expected);
    }
    CHECK_FAILS(pt_sampler_create(pool, &(PtSamplerDesc){.filter = 9}), "filter");
}
