#include "shaders/built_in.h"
#include "tests/mutants/mutant.h"
#include "tests/support/backends.h"

#include <string.h>

// Each version of `text` with one fault in it, followed by a bar.
static void check_faults(PtPool *pool, const char *text, const char *expected) {
    const PtGlslFile file = {"test.frag", text};
    Faults faults = {0};
    REQUIRE(faults_find(pool, &file, &faults));
    PtText found = {.pool = pool};
    pt_text_add(&found, "%s", "");
    for (size_t i = 0; i < faults.count; i++) {
        pt_text_add(&found, "%s|", fault_apply(pool, &faults.items[i]));
    }
    CHECK_THAT(strcmp(found.chars, expected) == 0, "'%s' gives '%s'", text, found.chars);
}

TEST(mutants, flip_signs) {
    check_faults(pool, "a += -b; c++;", "a -= -b; c++;|a += +b; c++;|");
    check_faults(pool, "format(a - b)", "format(a + b)|");
}

TEST(mutants, move_constants_by_a_tenth) {
    check_faults(pool, "vec2(0.0, 10.0)", "vec2(0.1, 10.0)|vec2(0.0, 11.0)|");
    check_faults(pool, ".5 * 1e-3", "0.55 * 1e-3|.5 * 0.0011|");
    check_faults(pool, "f(1, 28u, 20)", "f(1, 30u, 20)|f(1, 28u, 22)|");
    check_faults(pool, "0xFFFFFFFFu", "3865470566u|");
}

TEST(mutants, swap_components) {
    check_faults(pool, "a.xyz * b.w", "a.yxz * b.w|a.xyz * b.z|");
    check_faults(pool, "a.rrg * b.x", "a.grr * b.x|a.rrg * b.y|");
    check_faults(pool, "scene.bar2 * xy * lamp.grab_m", "");
}

TEST(mutants, spare_what_gives_a_shader_its_structure) {
    const PtGlslFile file = {"test.frag", "#version 330 core\n"
                                          "#include \"../a-b.x\" // 1.0\n"
                                          "/* a.x -\n 2.0 */ layout(location = 10) out vec4 c;\n"
                                          "const int COUNT = 16; vec4 all[COUNT + 16];\n"
                                          "for (int i = -12; i < min(20, n.x); i += 10) {\n"
                                          "    while (a > 0.5) { a *= 0.5; }}"};
    Faults faults = {0};
    REQUIRE(faults_find(pool, &file, &faults) && faults.count == 1);
    CHECK_EQUAL(faults.items[0].line, 7);
    CHECK_EQUAL(faults.items[0].column, 28);
}

static const char *dealing(PtPool *pool, uint32_t seed) {
    static const PtGlslFile files[] = {{"a", "+ + + + + + +"}, {"b", "x"}, {"c", "- -"}, {0}};
    Faults dealt;
    REQUIRE(faults_deal(pool, files, seed, &dealt) && dealt.count == 9);
    CHECK(dealt.items[0].file != dealt.items[1].file && dealt.items[2].file != dealt.items[3].file);
    PtText order = {.pool = pool};
    for (const Fault *fault = dealt.items; fault < dealt.items + dealt.count; fault++) {
        const char *name = pt_format(pool, "%s%d,", fault->file->path, fault->offset);
        CHECK_THAT(!order.chars || !strstr(order.chars, name), "%s is dealt twice", name);
        pt_text_add(&order, "%s", name);
    }
    return order.chars;
}

TEST(mutants, are_dealt_by_the_seed_from_each_file_in_turn) {
    CHECK(strcmp(dealing(pool, 1), dealing(pool, 1)) == 0);
    CHECK(strcmp(dealing(pool, 1), dealing(pool, 2)) != 0);
}

TEST(mutants, are_played_with_every_choice_but_no_fault_parameter) {
    Scenarios scenarios;
    REQUIRE(scenarios_list(pool, pt_lessons, &scenarios));
    PtText all = {.pool = pool};
    for (size_t i = 0; i < scenarios.count; i++) {
        pt_text_add(&all, "%s\n", scenarios.items[i].arguments.chars);
    }
    REQUIRE(all.chars);
    CHECK_CONTAINS(all.chars, "vertex-offset --size 320x180 --set normals=shown\n");
    CHECK_CONTAINS(all.chars, "--set level_bias=-2.25");
    CHECK(!strstr(all.chars, "fill_rule") && !strstr(all.chars, "wrong_gamma"));
}

// ---- Whole trials, on the triangle lesson

static Laboratory open_laboratory(PtPool *pool) {
    Laboratory laboratory = {pool, test_path("mutants"), .unchanged_gl = test_gl(pool)};
    const PtLesson *const lessons[] = {pt_lesson_find(pool, "triangle"), NULL};
    REQUIRE(scenarios_list(pool, lessons, &laboratory.scenarios));
    return laboratory;
}

static Mutant mutant_of(const char *path, const char *before, const char *after) {
    for (const PtGlslFile *file = pt_built_in_glsl; file->path; file++) {
        const char *place = strcmp(file->path, path) == 0 ? strstr(file->text, before) : NULL;
        if (place) {
            int offset = (int)(place - file->text);
            return (Mutant){.fault = {file, 1, offset, offset, (int)strlen(before), after}};
        }
    }
    test_stop(__FILE__, __LINE__, before);
}

TEST(mutants, meet_the_fates_that_they_deserve) {
    Laboratory laboratory = open_laboratory(pool);
    Mutant mutants[] = {
        mutant_of("dents/pick.frag", "1.0", "1.1"),
        mutant_of("pipeline/magnify.vert", "0.0, 1.0", "0.1, 1.0"), // there is no depth test
        mutant_of("pipeline/magnify.frag", "0.06, 0.07", "0.066, 0.07"),
        mutant_of("pipeline/magnify.frag", "offset.y", "offset.z"),
        mutant_of("pipeline/magnify.frag", "pixel.xyz", "pixel.yxz"),
        mutant_of("pipeline/corners.vert", "flat_paint = paint", "flat_paint = paint.yxz"),
    };
    REQUIRE(mutants_try(&laboratory, mutants, PT_COUNT(mutants)));
    const MutantFate fates[] = {MUTANT_UNUSED, MUTANT_SILENT, MUTANT_SLIGHT,
                                MUTANT_BROKEN, MUTANT_CAUGHT, MUTANT_CAUGHT};
    for (int i = 0; i < PT_COUNT(mutants); i++) {
        CHECK_EQUAL(mutants[i].fate, fates[i]);
    }
    CHECK(mutants[4].movement.picture_share > 0.01f);
    CHECK_CONTAINS(mutants[5].scenario->arguments.chars, "interpolation=flat");
    CHECK_EQUAL(mutants_report(&(PtText){.pool = pool}, mutants, PT_COUNT(mutants)), 0);
    CHECK_EQUAL(mutants_report(&(PtText){.pool = pool}, mutants, 4), 2);
}

TEST(mutants, fail_the_run_if_the_verifier_is_blind_or_blames_another_pass) {
    Laboratory laboratory = open_laboratory(pool);
    Mutant mutants[] = {mutant_of("pipeline/magnify.frag", "pixel.xyz", "pixel.yxz"),
                        mutant_of("pipeline/corners.frag", "sqrt", "abs")};
    REQUIRE(mutants_try(&laboratory, mutants, PT_COUNT(mutants)));

    // The verifier gets the second fault in place of the first, and none in place of the second.
    PtBackend *other_gl = test_gl_with(pool, &(PtGlOptions){.shader_dir = mutants[1].folder});
    REQUIRE(mutant_verify(&laboratory, &mutants[0], other_gl));
    REQUIRE(mutant_verify(&laboratory, &mutants[1], laboratory.unchanged_gl));
    PtText report = {.pool = pool};
    CHECK_EQUAL(mutants_report(&report, &mutants[0], 1), 1);
    CHECK_EQUAL(mutants_report(&report, &mutants[1], 1), 1);
    CHECK_CONTAINS(report.chars, "Missed:\n  shaders/pipeline/corners.frag:");
    CHECK_CONTAINS(report.chars, "pixel.xyz to pixel.yxz");
    CHECK_CONTAINS(report.chars, "wrong pass:\n  shaders/pipeline/magnify.frag:");
}

// Both slips raise every other column, within tolerance, and the high-pass magnifies that. The
// first grows as the cells are made smaller.
TEST(mutants, that_are_missed_at_first_are_tried_in_the_other_scenarios_and_counted_apart) {
    Laboratory laboratory = {pool, test_path("mutants"), .unchanged_gl = test_gl(pool)};
    const PtLesson *const lessons[] = {pt_lesson_find(pool, "glass-cracks"), NULL};
    REQUIRE(scenarios_list(pool, lessons, &laboratory.scenarios));
    const char *slip = "vec4(4.5e-4 * mod(floor(gl_FragCoord.x), 2.0)";
    const char *growing =
        pt_format(pool, "%s * cells_per_texel / %f + ", slip, PT_WEB_SIZE_M / 512 / 0.04);
    Mutant mutants[] = {mutant_of("glass/voronoi.frag", "vec4(", growing),
                        mutant_of("glass/voronoi.frag", "vec4(", pt_format(pool, "%s + ", slip))};
    REQUIRE(mutants_try(&laboratory, mutants, PT_COUNT(mutants)));
    CHECK_EQUAL(mutants[0].fate, MUTANT_CAUGHT_LATER);
    CHECK_EQUAL(mutants[1].fate, MUTANT_MISSED);
    PtText report = {.pool = pool};
    CHECK_EQUAL(mutants_report(&report, mutants, PT_COUNT(mutants)), 1);
    CHECK_CONTAINS(report.chars, "(50.0%) are caught, in a pass");
    CHECK_CONTAINS(report.chars, "(0.0%) are caught in the first");
}

TEST(mutants, are_not_tried_on_a_scenario_that_fails_anyway) {
    Laboratory laboratory = open_laboratory(pool);
    Scenario *first = laboratory.scenarios.items;
    REQUIRE(pt_param_set(pool, pt_lesson_param(first->lesson, "fill_rule"), first->params, 0));
    Mutant mutant = mutant_of("pipeline/corners.frag", "sqrt", "abs");
    CHECK_FAILS(mutants_try(&laboratory, &mutant, 1), "fails with no fault planted");
}

TEST(mutants, pass_with_one_miss_in_a_hundred_and_no_more) {
    Laboratory laboratory = open_laboratory(pool);
    Mutant mutants[100];
    for (int i = 0; i < PT_COUNT(mutants); i++) {
        mutants[i] = mutant_of("pipeline/corners.frag", "sqrt", "abs");
        mutants[i].folder = "somewhere";
        mutants[i].scenario = laboratory.scenarios.items;
        mutants[i].fate = i == 0 ? MUTANT_MISSED : MUTANT_CAUGHT;
        mutants[i].movement.picture_share = i < 25 ? 0.011f : 0.009f;
    }
    PtText report = {.pool = pool};
    CHECK_EQUAL(mutants_report(&report, mutants, 100), 0);
    CHECK_CONTAINS(report.chars, "(25.0%) would fail");
    CHECK_EQUAL(mutants_report(&report, mutants, 99), 1);
}
