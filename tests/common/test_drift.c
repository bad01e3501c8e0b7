// Errors that are within tolerance in each pass, and what becomes of them over many frames.
#include "tests/support/drawing.h"
#include <pixeltwin/pixeltwin.h>

enum { FRAMES = 40 };

typedef struct {
    PtFrame *frame;
    PtTexture *state[2], *between;
    int turn;
} Loop;

static PtTexture *target(PtPool *pool, const char *name, PtFormat format, bool persistent) {
    return test_texture(pool,
                        (PtTextureDesc){name, 4, 4, .format = format, .persistent = persistent});
}

static void add_pass(Loop *loop, const char *name, PtTexture *into, PtTexture *first,
                     PtTexture *second, RecurrenceUniforms uniforms) {
    pt_pass(loop->frame, &(PtPass){.name = name, .color[0].texture = into});
    pt_draw(loop->frame, &(PtDraw){.shader = &recurrence_shader,
                                   .uniforms = PT_BYTES(uniforms),
                                   .textures = {first, second}});
}

// From the old state and `between` to the new state.
static void add_step(Loop *loop, const char *name, PtTexture *second, RecurrenceUniforms uniforms) {
    PtTexture *old = loop->state[loop->turn];
    loop->turn = 1 - loop->turn;
    add_pass(loop, name, loop->state[loop->turn], old, second ? second : old, uniforms);
}

typedef void Describe(Loop *loop, float slip);

static const PtVerdict *play(PtPool *pool, PtBackend *gl, PtFormat format, Describe *describe,
                             float slip) {
    Loop loop = {pt_frame_create(pool),
                 {target(pool, "even", format, true), target(pool, "odd", format, true)},
                 .between = target(pool, "between", format, false)};
    PtVerifier *verifier = pt_verifier_create(pool, gl, test_cpu(pool), NULL);
    REQUIRE(verifier);
    for (int number = 0; number < FRAMES; number++) {
        pt_frame_reset(loop.frame);
        describe(&loop, slip);
        REQUIRE(pt_verifier_check(verifier, loop.frame, number == FRAMES - 1));
    }
    return pt_verifier_verdict(verifier);
}

static void check_drifts(const PtVerdict *verdict, const char *pass, const char *source) {
    REQUIRE(!verdict->ok && verdict->first_bad && verdict->first_bad->drift_source);
    CHECK_CONTAINS(verdict->first_bad->name, pass);
    CHECK_CONTAINS(verdict->first_bad->drift_source, source);
}

static void accumulate(Loop *loop, float slip) {
    add_step(loop, "step", NULL, (RecurrenceUniforms){{1, 0}, 0.0123f, slip});
}

TEST(drift, fails_in_the_frame_in_which_it_passes_the_tolerance) {
    PtBackend *gl = test_gl(pool);
    CHECK(play(pool, gl, PT_R32F, accumulate, 0)->ok);
    const float slips[] = {3e-5f, -3e-5f};
    for (int i = 0; i < PT_COUNT(slips); i++) {
        const PtVerdict *verdict = play(pool, gl, PT_R32F, accumulate, slips[i]);
        check_drifts(verdict, "step", "step");
        const PtWorst *worst = &verdict->first_bad->worst_pixel;
        CHECK_EQUAL(worst->frame, 16); // 17 slips are 5.1e-4
        CHECK_NEAR(worst->cpu[0], 17 * 0.0123, 1e-6);
        CHECK_EQUAL(verdict->first_bad->pixels.of_class[PT_UNEXPLAINED], 16);
        CHECK_CONTAINS(pt_verdict_text(pool, verdict), "'odd' has drifted");
    }
}

TEST(drift, of_one_part_in_100000_is_rounding_and_twice_that_is_not) {
    CHECK(play(pool, test_gl(pool), PT_R32F, accumulate, 0.9e-5f)->ok);
    CHECK(!play(pool, test_gl(pool), PT_R32F, accumulate, 2e-5f)->ok);
}

static void fade(Loop *loop, float slip) {
    add_step(loop, "step", NULL, (RecurrenceUniforms){{0.5f, 0}, 0.1f, slip});
}

TEST(drift, that_fades_before_it_reaches_the_tolerance_passes) {
    CHECK(play(pool, test_gl(pool), PT_R32F, fade, 2.4e-4f)->ok); // it tends to twice the slip
    CHECK(!play(pool, test_gl(pool), PT_R32F, fade, 2.7e-4f)->ok);
}

static void through_a_passing_target(Loop *loop, float slip) {
    PtTexture *old = loop->state[loop->turn];
    add_pass(loop, "across", loop->between, old, old, (RecurrenceUniforms){{1, 0}, 0.01f, slip});
    add_step(loop, "down", loop->between, (RecurrenceUniforms){.gains = {0, 1}});
}

static void from_a_deposit(Loop *loop, float slip) {
    PtTexture *old = loop->state[loop->turn];
    add_pass(loop, "deposit", loop->between, old, old, (RecurrenceUniforms){{0, 0}, 0.01f, slip});
    add_step(loop, "sum", loop->between, (RecurrenceUniforms){.gains = {1, 1}});
}

static void in_substeps(Loop *loop, float slip) {
    add_step(loop, "first", NULL, (RecurrenceUniforms){{0, 0}, 0.1f, slip});
    add_step(loop, "second", NULL, (RecurrenceUniforms){{1, 0}, 0.1f, slip});
}

TEST(drift, is_followed_from_pass_to_pass) {
    PtBackend *gl = test_gl(pool);
    check_drifts(play(pool, gl, PT_R32F, through_a_passing_target, 1e-4f), "down", "across");
    check_drifts(play(pool, gl, PT_R32F, from_a_deposit, 1e-4f), "sum", "deposit");
    check_drifts(play(pool, gl, PT_R32F, in_substeps, 4e-4f), "second", "second");
}

static void magnify(Loop *loop, float slip) {
    PtTexture *old = loop->state[loop->turn];
    add_pass(loop, "faint", loop->between, old, old, (RecurrenceUniforms){{0, 0}, 0.01f, slip});
    add_step(loop, "strong", loop->between, (RecurrenceUniforms){.gains = {0, 50}});
}

TEST(drift, is_not_an_error_that_is_magnified_but_never_adds_up) {
    CHECK(play(pool, test_gl(pool), PT_R32F, magnify, 4e-4f)->ok);
}

// 3.14 levels a frame, which a driver stores as 3 unless it rounds up.
TEST(drift, in_8_bits_goes_by_how_the_driver_is_seen_to_round) {
    const float up = 0.45f / 255;
    CHECK(play(pool, test_gl(pool), PT_R8, accumulate, 0)->ok);
    check_drifts(play(pool, test_gl(pool), PT_R8, accumulate, up), "step", "step");

    test_write(
        "rounds-up/measure.frag",
        "#version 330 core\nlayout(std140) uniform Uniforms { vec4 job; };\n"
        "out vec4 color;\nvoid main() {\n"
        "    vec2 texel = floor(gl_FragCoord.xy);\n"
        "    color = vec4((texel.x + texel.y / 64.0 + 0.45) / 255.0 + step(job.x, 0.0));\n}\n");
    PtBackend *gl = test_gl_with(pool, &(PtGlOptions){.shader_dir = test_path("rounds-up")});
    CHECK(play(pool, gl, PT_R8, accumulate, up)->ok);
    check_drifts(play(pool, gl, PT_R8, accumulate, up + 1.0f / 255), "step", "step");
}
