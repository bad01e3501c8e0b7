// A bad frame is refused, by the name of the pass at fault, before a back end sees any of it.
#include "tests/support/drawing.h"

static PtTexture *create_target(PtPool *pool, const char *name, PtFormat format) {
    return test_texture(pool, (PtTextureDesc){name, 4, 4, .format = format});
}

// The frame's first pass is sound, and its second is called "faulty".
static void check_refused(PtPool *pool, PtPass pass, const PtDraw *draw, const char *reason) {
    PtTexture *untouched = test_target(pool, 1, 1, PT_R8);
    PtFrame *frame = test_frame(pool, (PtPass){.color[0] = {untouched, .clear_color = vec4(1)}});
    pass.name = "faulty";
    pt_pass(frame, &pass);
    if (draw) {
        pt_draw(frame, draw);
    }
    PtBackend *backend = test_simple_cpu(pool);
    CHECK_FAILS(pt_backend_run(backend, frame),
                draw ? "pass 'faulty': draw 0: " : "pass 'faulty': ");
    CHECK_FAILS(pt_frame_validate(frame), reason);
    CHECK_PICTURE(test_read(pool, backend, untouched, 0), ".");
}

TEST(validation, refuses_bad_targets) {
    PtTexture *color = create_target(pool, "color", PT_RGBA8);
    PtTexture *other = create_target(pool, "other", PT_RGBA8);
    PtTexture *floats = create_target(pool, "floats", PT_R32F);
    PtTexture *depth = create_target(pool, "depth", PT_DEPTH32F);
    PtTexture *art = test_texture(pool, (PtTextureDesc){"art", 1, 1, .pixels = "RGBA"});
    const struct {
        PtPass pass;
        const char *reason;
    } cases[] = {
        {{.name = NULL}, "it has no target"},
        {{.color[1].texture = color}, "colour target 1 but not 0"},
        {{.color[0].texture = art}, "'art' was made with pixels"},
        {{.color[0].texture = depth}, "cannot be a colour target"},
        {{.depth.texture = floats}, "cannot be a depth target"},
        {{.color[0].texture = test_target(pool, 4, 5, PT_R8), .depth.texture = depth},
         "'depth' is 4x4, but the pass's first target is 4x5"},
        {{.color[0] = {color, .layer = 1}}, "'color' has no layer 1"},
        {{.color[0].texture = color, .color[1].texture = color}, "draws to 'color' twice"},
        {{.color[0] = {color, .load = (PtLoad)9}}, "not one of the named values"},
        {{.color[0] = {color, .load = PT_KEEP}}, "no earlier pass has drawn"},
        {{.color[0] = {color, .source = other}}, "its load is not PT_COPY"},
        {{.color[0] = {color, .load = PT_COPY}}, "has no source"},
        {{.color[0] = {color, .load = PT_COPY, .source = floats}}, "sizes or formats differ"},
        {{.color[0] = {color, .load = PT_COPY, .source = color}}, "while it draws to it"},
        {{.color[0] = {color, .load = PT_COPY, .source = other}}, "it reads 'other'"},
        {{.color[0] = {color, .load = PT_COPY, .source = other, .source_layer = 2}}, "no layer 2"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        check_refused(pool, cases[i].pass, NULL, cases[i].reason);
    }
}

typedef struct {
    PtDraw draw;
    const char *reason;
} BadDraw;

TEST(validation, refuses_bad_bindings) {
    PtTexture *color = create_target(pool, "color", PT_RGBA8);
    PtTexture *floats = create_target(pool, "floats", PT_R32F);
    PtTexture *art = test_texture(pool, (PtTextureDesc){"art", 1, 1, .pixels = "RGBA"});
    PtTexture *stack = test_texture(pool, (PtTextureDesc){"stack", 1, 1, .layers = 2});
    LookupUniforms lookup = {0};
    PtBytes uniforms = PT_BYTES(lookup);
    const BadDraw cases[] = {
        {{.shader = NULL}, "it has no shader"},
        {{.shader = &painted_shader}, "'vec4 position', which mesh 'square' lacks"},
        {{&lookup_shader, .textures = {art}}, "takes 24 bytes of uniforms, but gets 0"},
        {{&lookup_shader, .uniforms = uniforms}, "no texture for 'picture'"},
        {{&lookup_shader, uniforms, .textures = {art, art}}, "takes 1 textures, but gets more"},
        {{&lookup_shader, uniforms, .textures = {color}}, "samples 'color' while it draws to it"},
        {{&lookup_shader, uniforms, .textures = {floats}}, "no earlier pass has drawn"},
        {{&lookup_shader, uniforms, .textures = {stack}}, "'stack' is an array"},
        {{&layered_shader, uniforms, .textures = {art, art}}, "'art' is no array"},
        {{&layered_shader, uniforms, .textures = {stack, floats}}, "'floats' is R32F"},
        {{&layered_shader, uniforms, .textures = {stack, art}}, "'stack' in a layer"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        check_refused(pool, (PtPass){.color[0].texture = color}, &cases[i].draw, cases[i].reason);
    }
    check_refused(pool, (PtPass){.color[0].texture = color, .color[1].texture = floats},
                  &(PtDraw){.shader = &(const PtShader){.name = "single"}},
                  "writes 1 of the pass's 2 colour targets");
}

TEST(validation, refuses_bad_counts_and_state) {
    PtMesh *sheet = test_sheet(pool, 0, vec4(1));
    PtMesh *one_instance = test_instances(pool, &(TestInstance){.opacity = 1}, 1);
    BadDraw cases[] = {
        {{.first_triangle = -1}, "beyond the 2 of mesh 'triangles'"},
        {{.first_triangle = 3}, "beyond the 2 of mesh 'triangles'"},
        {{.first_triangle = 1, .triangle_count = 2}, "beyond the 2 of mesh 'triangles'"},
        {{.instances = sheet}, "its own instances"},
        {{.instance_count = -1}, "no data for -1 instances"},
        {{.instances = one_instance, .instance_count = 2}, "no data for 2 instances"},
        {{.instance_count = INT32_MAX}, "over the limit"},
        {{.viewport = {1, 0, 4, 4}}, "viewport reaches outside the 4x4 target"},
        {{.viewport = {1, 0, INT32_MAX, 4}}, "viewport reaches outside"},
        {{.scissor = {0, 0, -1, 4}}, "scissor has a negative size"},
        {{.cull = (PtCull)3}, "named values"},
        {{.blend = (PtBlend)5}, "named values"},
        {{.depth.test = (PtCompare)9}, "named values"},
        {{.stencil.on_fail = (PtStencilOp)8}, "named values"},
        {{.locked_channels = 16}, "named values"},
        {{.depth.slope_bias = NAN}, "bias is not finite"},
        {{.stencil.test = PT_EQUAL}, "needs a PT_DEPTH32F_STENCIL8 target"},
    };
    PtPass pass = {.depth.texture = create_target(pool, "depth", PT_DEPTH32F)};
    for (int i = 0; i < PT_COUNT(cases); i++) {
        cases[i].draw.shader = &painted_shader;
        cases[i].draw.mesh = sheet;
        check_refused(pool, pass, &cases[i].draw, cases[i].reason);
    }
}

TEST(validation, refuses_a_shader_whose_description_is_wrong) {
    typedef struct {
        vec2 first, second;
    } Pair;
    typedef struct {
        int whole;
    } Number;
    const struct {
        PtShader shader;
        const char *reason;
    } cases[] = {
        {{"odd", .varyings = PT_LAYOUT(Pair, first)}, "must list all the varyings"},
        {{"odd", .attributes = PT_LAYOUT(Pair, second, first)}, "in their struct's order"},
        {{"odd", .varyings = PT_LAYOUT(Number, whole)}, "'whole' cannot be among the varyings"},
        {{"odd", .textures = PT_LAYOUT(Pair, first, second)}, "use a sampler"},
        {{"odd", .uniforms.size = PT_MAX_UNIFORM_BYTES + 1}, "uniforms are over the limit"},
        {{"odd", .extra_outputs = PT_MAX_COLOR_TARGETS}, "extra_outputs must be 0 to 7"},
    };
    PtPass pass = {.color[0].texture = create_target(pool, "color", PT_RGBA8)};
    for (int i = 0; i < PT_COUNT(cases); i++) {
        check_refused(pool, pass, &(PtDraw){.shader = &cases[i].shader}, cases[i].reason);
    }
}

TEST(validation, refuses_passes_that_cannot_be_told_apart_and_a_draw_outside_any) {
    PtPass pass = {"twice", .color[0].texture = create_target(pool, "color", PT_RGBA8)};
    PtFrame *frame = test_frame(pool, pass);
    pt_pass(frame, &pass);
    CHECK_FAILS(pt_frame_validate(frame), "pass 'twice': an earlier pass has the same name");

    pt_frame_reset(frame);
    pass.name = NULL;
    pt_pass(frame, &pass);
    CHECK_FAILS(pt_frame_validate(frame), "pass 0 has no name");

    pt_frame_reset(frame);
    pt_draw(frame, &(PtDraw){.shader = &painted_shader});
    CHECK_FAILS(pt_frame_validate(frame), "call pt_pass() first");

    pt_frame_reset(frame);
    CHECK(pt_frame_validate(frame));
}

TEST(validation, refuses_bad_textures_by_name) {
    const struct {
        PtTextureDesc desc;
        const char *reason;
    } cases[] = {
        {{"bad", .width = 0, .height = 1}, "texture 'bad': it is 0x1"},
        {{"bad", .width = 1, .height = PT_MAX_TEXTURE_SIZE + 1}, "a side must be 1 to 8192"},
        {{"bad", 1, 1, .layers = PT_MAX_LAYERS + 1}, "257 layers"},
        {{"bad", 8192, 8192, .layers = 2}, "over the limit"},
        {{"bad", 1, 1, .format = PT_FORMAT_COUNT}, "named values"},
        {{"bad", 1, 1, .pixels = "RGBA", .persistent = true}, "give no pixels"},
        {{"bad", 1, 1, .filter = PT_TRILINEAR}, "a render target has no mipmaps"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        CHECK_FAILS(pt_texture_create(pool, &cases[i].desc), cases[i].reason);
    }
    CHECK_FAILS(pt_texture_update(test_target(pool, 1, 1, PT_RGBA8), "RGBA"), "a render target");
}

TEST(validation, refuses_bad_meshes_by_name) {
    PtMesh *sheet = test_sheet(pool, 0, vec4(1));
    PtMeshDesc desc = *pt_mesh_desc(sheet);
    CHECK_FAILS(pt_mesh_update(sheet, 2, 3, desc.vertices), "mesh 'triangles' has 4 vertices");
    desc.layout.count = 0;
    CHECK_FAILS(pt_mesh_create(pool, &desc), "mesh 'triangles': its layout has 0 attributes");
    desc.vertex_count = 3;
    CHECK_FAILS(pt_mesh_create(pool, &desc), "triangle 1 uses vertex 3");
    desc.indices = NULL;
    CHECK_FAILS(pt_mesh_create(pool, &desc), "indices are NULL");
    desc.vertex_count = -1;
    CHECK_FAILS(pt_mesh_create(pool, &desc), "it has -1 vertices");
}
