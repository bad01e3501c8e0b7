// `compare` as a step of someone's CI.
#include "tests/app/outputs.h"
#include "tests/support/png.h"
#include "tests/support/reports.h"

#include <string.h>
#include <unistd.h>

// 3x2, and opaque black but for the last pixel.
static void write_rgba(PtPool *pool, const char *name, const char last[4]) {
    char rows[2][13] = {"\0\0\0\0\xFF\0\0\0\xFF\0\0\0\xFF", "\0\0\0\0\xFF\0\0\0\xFF"};
    memcpy(&rows[1][9], last, 4);
    test_write_png(pool, name, &(TestPng){3, 2, 8, PNG_RGBA, .rows = {*rows, sizeof rows}});
}

#define BLACK "\0\0\0\xFF"
#define RED "\xFF\0\0\xFF"
#define CLEAR "\0\0\0\0"

TEST(compare_options, a_box_or_the_alpha_can_be_left_out_and_some_pixels_let_pass) {
    write_rgba(pool, "a.png", BLACK);
    write_rgba(pool, "red.png", RED);
    write_rgba(pool, "clear.png", CLEAR);
    CHECK_STATUS(PIXELTWIN(pool, "compare", "a.png", "red.png", "--ignore", "0,0,3,1", "--ignore",
                           "0,0,2,2"),
                 1);
    TestOutcome outcome = PIXELTWIN(pool, "compare", "a.png", "red.png", "--ignore", "2,1,9,9",
                                    "--ignore", "1,1,2,1", "--json");
    CHECK_STATUS(outcome, 0);
    CHECK_EQUAL(test_json_number(outcome.json, "ignored"), 2);
    CHECK_EQUAL(test_json_number(outcome.json, "max_error"), 0);
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "a.png", "red.png", "--ignore", "0,0,3,2"),
                  "nothing is compared");
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "a.png", "red.png", "--ignore", "0,0,0,2"), "X,Y,W,H");

    CHECK_STATUS(PIXELTWIN(pool, "compare", "a.png", "clear.png"), 1);
    CHECK_STATUS(PIXELTWIN(pool, "compare", "a.png", "clear.png", "--ignore-alpha"), 0);
    CHECK_STATUS(PIXELTWIN(pool, "compare", "a.png", "red.png", "--ignore-alpha"), 1);

    CHECK_STATUS(PIXELTWIN(pool, "compare", "a.png", "red.png", "--max-pixels", "0"), 1);
    outcome = PIXELTWIN(pool, "compare", "a.png", "red.png", "--max-pixels", "1", "--json");
    CHECK_STATUS(outcome, 0);
    CHECK_EQUAL(test_json_number(outcome.json, "different"), 1);
    test_write_png(pool, "small.png", &(TestPng){1, 1, 8, PNG_GREY, .rows = LITERAL("\0\0")});
    CHECK_STATUS(PIXELTWIN(pool, "compare", "a.png", "small.png", "--max-pixels", "99"), 1);
}

TEST(compare_options, update_copies_what_differs_and_deletes_nothing) {
    write_rgba(pool, "golden/changed.png", BLACK);
    write_rgba(pool, "actual/changed.png", RED);
    write_rgba(pool, "golden/near.png", BLACK);
    write_rgba(pool, "actual/near.png", "\1\0\0\xFF");
    write_rgba(pool, "actual/new/one.png", RED);
    test_write("actual/z.png", "broken");
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "golden", "actual", "--update"), "z.png");
    CHECK(!have_same_bytes(pool, "golden/changed.png", "actual/changed.png"));
    unlink(test_path("actual/z.png"));

    TestOutcome outcome =
        PIXELTWIN(pool, "compare", "golden", "actual", "--update", "--tolerance", "1", "--json");
    CHECK_STATUS(outcome, 0);
    CHECK_EQUAL(test_json_number(outcome.json, "updated"), 2);
    CHECK(have_same_bytes(pool, "golden/changed.png", "actual/changed.png"));
    CHECK(have_same_bytes(pool, "golden/new/one.png", "actual/new/one.png"));
    CHECK(!have_same_bytes(pool, "golden/near.png", "actual/near.png"));

    write_rgba(pool, "golden/gone.png", BLACK);
    CHECK_STATUS(PIXELTWIN(pool, "compare", "golden", "actual", "--update"), 1);
    CHECK(read_png(pool, "golden/gone.png"));
    CHECK_STATUS(PIXELTWIN(pool, "compare", "first", "actual", "--update"), 0);
    CHECK_STATUS(PIXELTWIN(pool, "compare", "first", "actual"), 0);
    CHECK_STATUS(PIXELTWIN(pool, "compare", "one.png", "actual/near.png", "--update"), 0);
    CHECK(have_same_bytes(pool, "one.png", "actual/near.png"));
    CHECK_REFUSED(
        PIXELTWIN(pool, "compare", "one.png", test_case("pictures/golden/shot.bmp"), "--update"),
        "another format");
}

TEST(compare_options, the_report_and_the_junit_file_have_every_pair) {
    const char *odd = "<b>&\"</script>.png";
    write_rgba(pool, pt_format(pool, "golden/%s", odd), BLACK);
    write_rgba(pool, pt_format(pool, "actual/%s", odd), RED);
    write_rgba(pool, "golden/same.png", BLACK);
    write_rgba(pool, "actual/same.png", BLACK);
    write_rgba(pool, "actual/z.png", BLACK);
    CHECK_STATUS(
        PIXELTWIN(pool, "compare", "golden", "actual", "--report", "out", "--junit", "a.xml"), 1);
    CHECK_CONTAINS(test_xpath(pool, test_path("a.xml"), "concat(/*/@tests, ' ', count(//failure))"),
                   "3 2");
    CHECK_CONTAINS(test_xpath(pool, test_path("a.xml"), "string(//testcase[failure]/@name)"), odd);
    json_t *report = test_read_report(pool, test_path("out"));
    CHECK_CONTAINS(test_json_text(report, "lessons.0.name"), odd);
    CHECK_CONTAINS(test_json_text(report, "lessons.2.text"), "golden/z.png is missing");
    const PtBitmap *difference =
        read_png(pool, pt_format(pool, "out/report-files/%s",
                                 test_json_text(report, "lessons.0.pictures.2.file")));
    CHECK(!memcmp(difference->rgba + 4 * 2, "\xFF\xFF\0", 3));

    // An earlier verdict does not outlast trouble.
    CHECK_REFUSED(
        PIXELTWIN(pool, "compare", "golden", "absent", "--report", "out", "--junit", "a.xml"),
        "absent");
    CHECK_CONTAINS(test_xpath(pool, test_path("a.xml"), "string(//error/@message)"), "absent");
    CHECK_CONTAINS(test_json_text(test_read_report(pool, test_path("out")), "trouble"), "absent");
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "golden", "actual", "--report", "actual/out"),
                  "being compared");
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "golden", "actual", "--junit", "golden/same.png"),
                  "being compared");
    CHECK(have_same_bytes(pool, "golden/same.png", "actual/same.png") &&
          access(test_path("actual/out"), F_OK) != 0);
}

// Large enough for its PNGs to be written in more bands than are compressed at once.
TEST(compare_options, threads_change_no_byte_of_a_large_difference) {
    PtImage *image = pt_image_create(pool, 1500, 1100, 3);
    REQUIRE(image);
    for (int i = 0; i < 1500 * 1100 * 3; i++) {
        image->pixels[i] = pt_from_level(i % 251);
    }
    REQUIRE(pt_image_save_png(pool, image, test_path("a.png")));
    const PtComparison *round_trip =
        pt_compare(pool, image, pt_image_load(pool, test_path("a.png")), 0);
    CHECK(round_trip && round_trip->ok);
    pt_image_at(image, 700, 99)[1] = 1;
    REQUIRE(pt_image_save_png(pool, image, test_path("b.png")));
    CHECK_STATUS(
        PIXELTWIN(pool, "compare", "a.png", "b.png", "--diff", "one.png", "--threads", "1"), 1);
    CHECK_CONTAINS(
        PIXELTWIN(pool, "compare", "a.png", "b.png", "--diff", "many.png", "--threads", "5").out,
        "Worst pixel: 700,1000");
    CHECK(have_same_bytes(pool, "one.png", "many.png"));
    const PtImage *exact =
        pt_difference_picture(pool, pt_image_load(pool, test_path("a.png")), image, 0);
    const PtComparison *same =
        pt_compare(pool, exact, pt_image_load(pool, test_path("one.png")), 1.5);
    CHECK_THAT(same && same->ok, "%s", pt_comparison_text(pool, same));
}
