// The verifier's rules, on cases whose answers are known. Where a rule is about what a driver may
// do, the driver's picture is made by hand.
#include "tests/support/drawing.h"
#include <pixeltwin/pixeltwin.h>

enum { SIZE = 8 };

static PtImage *filled(PtPool *pool, int channels, float value) {
    PtImage *image = pt_image_create(pool, SIZE, SIZE, channels);
    REQUIRE(image);
    for (int i = 0; i < SIZE * SIZE * channels; i++) {
        image->pixels[i] = value;
    }
    return image;
}

static PtFrame *frame_of(PtPool *pool, PtFormat format, PtDraw draw) {
    PtFrame *frame =
        test_frame(pool, (PtPass){.color[0].texture = test_target(pool, SIZE, SIZE, format)});
    test_draw(frame, draw);
    return frame;
}

static const PtPassVerdict *judge(PtPool *pool, PtFrame *frame, const PtImage *picture, int bits) {
    const PtVerdict *verdict = pt_verify_picture(pool, frame, picture, bits, test_cpu(pool));
    REQUIRE(verdict && verdict->pass_count == 1);
    CHECK(verdict->ok == (verdict->passes[0]->pixels.of_class[PT_UNEXPLAINED] == 0));
    return verdict->passes[0];
}

static PtClass class_on_sheet(PtPool *pool, PtFormat format, float ours, float theirs) {
    PtFrame *frame = frame_of(pool, format, (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(ours))});
    return judge(pool, frame, filled(pool, 1, theirs), 0)->classes[0];
}

TEST(verify, has_one_tolerance_for_each_format) {
    CHECK_EQUAL(class_on_sheet(pool, PT_R8, 0.4f, pt_from_level(102)), PT_IDENTICAL);
    CHECK_EQUAL(class_on_sheet(pool, PT_R8, 0.4f, pt_from_level(104)), PT_WITHIN_TOLERANCE);
    CHECK_EQUAL(class_on_sheet(pool, PT_R8, 0.4f, pt_from_level(99)), PT_UNEXPLAINED);
    CHECK_EQUAL(class_on_sheet(pool, PT_R32F, 0.25f, 0.2504f), PT_WITHIN_TOLERANCE);
    CHECK_EQUAL(class_on_sheet(pool, PT_R32F, 0.25f, 0.2506f), PT_UNEXPLAINED);
    CHECK_EQUAL(class_on_sheet(pool, PT_R32F, 1000, 1000.4f), PT_WITHIN_TOLERANCE);
    CHECK_EQUAL(class_on_sheet(pool, PT_R32F, 1000, 1000.6f), PT_UNEXPLAINED);
}

TEST(verify, never_passes_what_is_not_a_number) {
    CHECK_EQUAL(class_on_sheet(pool, PT_R32F, 1, NAN), PT_UNEXPLAINED);
    CHECK_EQUAL(class_on_sheet(pool, PT_R32F, NAN, 1), PT_UNEXPLAINED);
    CHECK_EQUAL(class_on_sheet(pool, PT_R32F, NAN, NAN), PT_UNEXPLAINED);
    CHECK_EQUAL(class_on_sheet(pool, PT_R32F, 3e38f, INFINITY), PT_UNEXPLAINED);
    CHECK_EQUAL(class_on_sheet(pool, PT_R8, NAN, 0), PT_UNEXPLAINED); // both would store 0
}

TEST(verify, fails_on_one_pixel_and_counts_from_the_top) {
    PtFrame *frame = frame_of(pool, PT_RGBA8, (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(1))});
    PtImage *picture = filled(pool, 3, 1);
    pt_image_at(picture, 5, 1)[2] = pt_from_level(245);
    const PtPassVerdict *pass = judge(pool, frame, picture, 0);
    CHECK(!pass->ok && pass->pixels.of_class[PT_IDENTICAL] == SIZE * SIZE - 1);
    CHECK(pass->worst_pixel.x == 5 && pass->worst_pixel.y == 6);
    CHECK_NEAR(pass->pixels.max_error, 10, 1e-4);
    CHECK_CONTAINS(pass->worst_pixel.shader, "painted");
}

// Our triangle ends at `edge`. The driver's covers columns 0 to 3, whose last centre is at 3.5.
static PtClass class_at_edge(PtPool *pool, float edge, int bits) {
    const TestVertex corners[] = {test_vertex_at(edge, -50, SIZE), test_vertex_at(edge, 50, SIZE),
                                  test_vertex_at(-50, 0, SIZE)};
    PtImage *picture = filled(pool, 1, 0);
    for (int i = 0; i < SIZE * 4; i++) {
        *pt_image_at(picture, i % 4, i / 4) = 1;
    }
    PtFrame *frame = frame_of(pool, PT_R8, (PtDraw){.mesh = test_triangles(pool, corners, 1)});
    return judge(pool, frame, picture, bits)->classes[4 * SIZE + 3];
}

TEST(verify, lets_an_edge_move_by_the_drivers_own_subpixel_and_no_further) {
    CHECK_EQUAL(class_at_edge(pool, 3.6f, 8), PT_IDENTICAL);
    CHECK_EQUAL(class_at_edge(pool, 3.5f, 8), PT_EXPLAINED_BY_SUBPIXELS);
    CHECK_EQUAL(class_at_edge(pool, 3.48f, 8), PT_UNEXPLAINED);
    CHECK_EQUAL(class_at_edge(pool, 3.48f, 4), PT_EXPLAINED_BY_SUBPIXELS);
    CHECK_EQUAL(class_at_edge(pool, 3.4f, 4), PT_UNEXPLAINED);
}

// The wedge starts on a pixel's centre, and opens just below the direction of +x.
TEST(verify, allows_any_fill_rule_at_a_vertex) {
    const TestVertex corners[] = {test_vertex_at(2.5f, 4.5f, SIZE),
                                  test_vertex_at(7.5f, 4.4f, SIZE),
                                  test_vertex_at(7.5f, 4.5f, SIZE)};
    PtImage *picture = filled(pool, 1, 0);
    for (int x = 2; x < 7; x++) {
        *pt_image_at(picture, x, 4) = 1;
    }
    PtFrame *frame = frame_of(pool, PT_R8, (PtDraw){.mesh = test_triangles(pool, corners, 1)});
    CHECK_EQUAL(judge(pool, frame, picture, 8)->pixels.of_class[PT_EXPLAINED_BY_SUBPIXELS], 5);
}

// A sheet with a sliver across it. Once snapped, the sliver faces us and holds the centre of pixel
// 3,4, where the driver has left a hole. Its middle corner is `rise` subpixels above that centre.
static PtClass class_in_sliver(PtPool *pool, float rise) {
    TestVertex left = test_vertex_at(0.5f, 4.5f + 0.6f / 256, SIZE);
    TestVertex middle = test_vertex_at(3, 4.5f + rise / 256, SIZE);
    TestVertex right = test_vertex_at(7.5f, 4.5f - 1.4f / 256, SIZE);
    TestVertex top = test_vertex_at(4, 8, SIZE);
    TestVertex bottom = test_vertex_at(4, 0, SIZE);
    const TestVertex corners[] = {left, right,  top,    left,   middle, right,
                                  left, bottom, middle, middle, bottom, right};
    PtFrame *frame = frame_of(
        pool, PT_R8, (PtDraw){.mesh = test_triangles(pool, corners, 4), .cull = PT_CULL_BACK});
    PtBackend *cpu = test_cpu(pool);
    REQUIRE(pt_backend_run(cpu, frame));
    PtImage *picture = test_read(pool, cpu, pt_frame_picture(frame)->texture, 0);
    *pt_image_at(picture, 3, 4) = 0;
    return judge(pool, frame, picture, 8)->classes[4 * SIZE + 3];
}

TEST(verify, lets_a_sliver_be_culled_only_if_it_faces_away_before_it_is_snapped) {
    CHECK_EQUAL(class_in_sliver(pool, 0), PT_EXPLAINED_BY_SUBPIXELS);
    CHECK_EQUAL(class_in_sliver(pool, -0.3f), PT_UNEXPLAINED);
}

// A triangle's value climbs from 0, on its edge at x = 3.5, by 1 for each pixel. The driver covers
// that column too, and finds `theirs` there: less than any point inside the triangle has.
static PtClass class_beyond_edge(PtPool *pool, float reach, float theirs) {
    TestVertex corners[] = {test_vertex_at(3.5f, 4.5f - reach, SIZE),
                            test_vertex_at(7.5f, 4.5f, SIZE),
                            test_vertex_at(3.5f, 4.5f + reach, SIZE)};
    corners[0].color = corners[2].color = vec4(0);
    corners[1].color = vec4(4);
    PtFrame *frame = frame_of(pool, PT_R32F, (PtDraw){.mesh = test_triangles(pool, corners, 1)});
    PtBackend *cpu = test_cpu(pool);
    REQUIRE(pt_backend_run(cpu, frame));
    PtImage *picture = test_read(pool, cpu, pt_frame_picture(frame)->texture, 0);
    *pt_image_at(picture, 3, 4) = theirs;
    return judge(pool, frame, picture, 4)->classes[4 * SIZE + 3];
}

TEST(verify, lets_values_slip_against_coverage_only_in_a_clipped_triangle) {
    CHECK_EQUAL(class_beyond_edge(pool, 20, -0.045f), PT_EXPLAINED_BY_SUBPIXELS);
    CHECK_EQUAL(class_beyond_edge(pool, 20, -0.1f), PT_UNEXPLAINED);
    CHECK_EQUAL(class_beyond_edge(pool, 3, -0.045f), PT_UNEXPLAINED);
}

// Every pixel samples half way between two texels.
static PtClass class_of_sample(PtPool *pool, uint8_t left, uint8_t right, float their_level) {
    PtTexture *texture = test_texture(
        pool, (PtTextureDesc){"two", 2, 1, .format = PT_R8, .pixels = (uint8_t[]){left, right}});
    LookupUniforms uniforms = {.uv_from = vec2(0.5f), .uv_to = vec2(0.5f)};
    PtDraw draw = {&lookup_shader, PT_BYTES(uniforms), .textures = {texture}};
    return judge(pool, frame_of(pool, PT_R32F, draw), filled(pool, 1, their_level / 255), 0)
        ->classes[0];
}

TEST(verify, allows_coarse_filtering_only_between_the_texels) {
    CHECK_EQUAL(class_of_sample(pool, 100, 120, 111.6f), PT_EXPLAINED_BY_FILTERING);
    CHECK_EQUAL(class_of_sample(pool, 100, 120, 113), PT_UNEXPLAINED);
    CHECK_EQUAL(class_of_sample(pool, 110, 110, 111), PT_UNEXPLAINED);
}

// We show the first of two sheets. The driver shows the second.
static PtClass class_of_tie(PtPool *pool, float second_depth, PtCompare test) {
    PtFrame *frame =
        test_frame(pool, (PtPass){.color[0].texture = test_target(pool, SIZE, SIZE, PT_R8),
                                  .depth.texture = test_target(pool, SIZE, SIZE, PT_DEPTH32F)});
    test_draw(frame, (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(0.2f))});
    test_draw(frame, (PtDraw){.mesh = test_sheet(pool, second_depth, vec4(1)), .depth.test = test});
    return judge(pool, frame, filled(pool, 1, test == PT_LESS ? 1 : 0.2f), 0)->classes[0];
}

TEST(verify, allows_either_side_of_a_depth_tie_unless_it_is_promised) {
    CHECK_EQUAL(class_of_tie(pool, 0.50001f, PT_LESS), PT_EXPLAINED_BY_DEPTH_TIE);
    CHECK_EQUAL(class_of_tie(pool, 0.5001f, PT_LESS), PT_UNEXPLAINED);
    CHECK_EQUAL(class_of_tie(pool, 0.5f, PT_EQUAL), PT_UNEXPLAINED);
}

// Ten blends of 10.4 levels each come to 100 if each is rounded to the nearest, or to 110 if up.
TEST(verify, lets_each_blend_into_bytes_round_either_way) {
    PtFrame *frame = frame_of(pool, PT_R8,
                              (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(10.4f / 255)),
                                       .instance_count = 10,
                                       .blend = PT_BLEND_ADD});
    CHECK_EQUAL(judge(pool, frame, filled(pool, 1, pt_from_level(110)), 0)->classes[0],
                PT_EXPLAINED_BY_FILTERING);
    CHECK_EQUAL(judge(pool, frame, filled(pool, 1, pt_from_level(113)), 0)->classes[0],
                PT_UNEXPLAINED);
    CHECK_EQUAL(judge(pool, frame, filled(pool, 1, pt_from_level(97)), 0)->classes[0],
                PT_UNEXPLAINED);
}

TEST(verify, allows_nothing_extra_for_a_blend_that_mixes_nothing) {
    const PtBlend modes[] = {PT_BLEND_ALPHA, PT_BLEND_MAX};
    for (int i = 0; i < PT_COUNT(modes); i++) {
        PtMesh *opaque = test_sheet(pool, 0.5f, vec4(20.4f / 255, 0, 0, 1));
        PtFrame *frame = frame_of(pool, PT_R8, (PtDraw){.mesh = opaque, .blend = modes[i]});
        CHECK_EQUAL(judge(pool, frame, filled(pool, 1, pt_from_level(22)), 0)->classes[0],
                    PT_WITHIN_TOLERANCE);
        CHECK_EQUAL(judge(pool, frame, filled(pool, 1, pt_from_level(23)), 0)->classes[0],
                    PT_UNEXPLAINED);
    }
}

TEST(verify, lets_the_middle_one_of_three_win_a_depth_tie) {
    PtFrame *frame =
        test_frame(pool, (PtPass){.color[0].texture = test_target(pool, SIZE, SIZE, PT_R8),
                                  .depth.texture = test_target(pool, SIZE, SIZE, PT_DEPTH32F)});
    test_draw(frame, (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(0.4f))});
    test_draw(frame, (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(0.8f))});
    test_draw(frame, (PtDraw){.mesh = test_sheet(pool, 0.500002f, vec4(0.2f))});
    CHECK_EQUAL(judge(pool, frame, filled(pool, 1, 0.8f), 0)->classes[0],
                PT_EXPLAINED_BY_DEPTH_TIE);
    CHECK_EQUAL(judge(pool, frame, filled(pool, 1, 1), 0)->classes[0], PT_UNEXPLAINED);
}

TEST(verify, charges_nothing_to_a_pass_for_what_its_inputs_held) {
    PtTexture *kept = test_texture(
        pool, (PtTextureDesc){"kept", SIZE, SIZE, .format = PT_R32F, .persistent = true});
    PtBackend *gl = test_gl(pool);
    PtImage *before = filled(pool, 1, 0);
    *pt_image_at(before, 0, 0) = 7;
    REQUIRE(pt_backend_write(gl, kept, 0, before));
    PtFrame *frame = test_frame(pool, (PtPass){.color[0] = {kept, .load = PT_KEEP}});
    test_draw(frame, (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(1)), .blend = PT_BLEND_ADD});

    PtVerifier *verifier = pt_verifier_create(pool, gl, test_cpu(pool), test_cpu(pool));
    REQUIRE(verifier && pt_verifier_check(verifier, frame, false));
    REQUIRE(pt_verifier_check(verifier, frame, true));
    const PtVerdict *verdict = pt_verifier_verdict(verifier);
    CHECK(verdict->ok && verdict->pass_count == 1 && verdict->passes[0]->run_count == 2);
    CHECK_NEAR(verdict->passes[0]->targets[0].cpu->pixels[0], 9, 1e-5);
    CHECK_EQUAL(verdict->drift, 1.0 / (SIZE * SIZE));
}

TEST(verify, does_not_pass_when_it_cannot_check) {
    PtBackend *cpu = test_cpu(pool);
    PtFrame *frame = frame_of(pool, PT_RGBA8, (PtDraw){.mesh = test_sheet(pool, 0.5f, vec4(1))});
    CHECK_FAILS(pt_verify(pool, pt_frame_create(pool), test_gl(pool), cpu), "no passes");
    CHECK_FAILS(pt_verify(pool, frame, cpu, cpu), "one and the same");
    CHECK_FAILS(pt_verify(pool, frame, NULL, cpu), "back ends that are there");
    CHECK_FAILS(pt_verify(pool, frame, cpu, test_gl(pool)), "must be a CPU");
    CHECK_FAILS(pt_verify_picture(pool, frame, pt_image_create(pool, 4, 8, 4), 0, cpu), "4x8");

    // A back end in a pool of its own still gets its message across.
    PtPool *other = pt_pool_create(NULL);
    PtShader lost = painted_shader;
    lost.name = "lost";
    frame = frame_of(pool, PT_RGBA8, (PtDraw){&lost, .mesh = test_sheet(pool, 0.5f, vec4(1))});
    CHECK(!pt_verify(pool, frame, test_gl(other), cpu));
    CHECK_CONTAINS(pt_verdict_text(pool, NULL), "lost.vert");
    pt_clear_error(pool);
    pt_pool_destroy(other);
}
