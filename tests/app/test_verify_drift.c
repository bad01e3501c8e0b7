// Drift as the command tells of it. tests/common/test_drift.c has the rule itself.
#include "tests/support/command.h"

static void check_lesson_drifts(TestOutcome outcome, const char *pass, const char *target_name) {
    CHECK_STATUS(outcome, 1);
    CHECK_CONTAINS(outcome.out, pass);
    CHECK_CONTAINS(outcome.out, target_name);
    CHECK_CONTAINS(outcome.out, "' has drifted");
}

#define SHORT_RUN "--size", "64x36", "--frame", "12", "--shader-dir", folder

TEST(verify_drift, fails_a_lesson_and_names_the_target_and_the_pass) {
    const char *trails = "pipeline/trails.frag";
    const char *folder = test_change_glsl(pool, trails, "(trail, 1", "(trail + 0.00045, 1");
    check_lesson_drifts(PIXELTWIN(pool, "verify", "render-targets", SHORT_RUN),
                        "bad pass is 'trails'", "'trails-odd'");
    TestOutcome json = PIXELTWIN(pool, "verify", "render-targets", SHORT_RUN, "--json");
    CHECK_CONTAINS(test_json_text(json.json, "lessons.0.first_bad_pass"), "trails");
    CHECK_CONTAINS(test_json_text(json.json, "lessons.0.passes.0.drift_source"), "trails");
    CHECK_CONTAINS(PIXELTWIN(pool, "explain", "render-targets", "--pass", "trails", "--pixel",
                             "5,5", SHORT_RUN, "--frame", "1")
                       .out,
                   "has drifted");

    test_change_glsl(pool, trails, "(trail, 1", "(trail + 0.007, 1");
    check_lesson_drifts(
        PIXELTWIN(pool, "verify", "render-targets", "--set", "eight_bit=1", SHORT_RUN),
        "bad pass is 'trails'", "'trails-odd'");
    test_change_glsl(pool, "snow/merge.frag", "- refill));", "- refill)) + 0.00045;");
    check_lesson_drifts(PIXELTWIN(pool, "verify", "snow", SHORT_RUN), "bad pass is 'tracks'",
                        "'mask-odd'");
}
