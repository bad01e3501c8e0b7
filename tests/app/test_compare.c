#include "common/base/compiler.h"
#include "tests/support/command.h"
#include "tests/support/png.h"
#include <pixeltwin/pixeltwin.h>

#include <unistd.h>

#define CHECK_NUMBER(outcome, path, expected)                                                      \
    CHECK_EQUAL(test_json_number((outcome).json, path), expected)

// Two pixels side by side: 10 and `level`.
static void write_grey(PtPool *pool, const char *name, char level) {
    test_write_png(pool, name, &(TestPng){2, 1, 8, PNG_GREY, .rows = {(char[]){0, 10, level}, 3}});
}

static bool exists(const char *name) {
    return access(test_path(name), F_OK) == 0;
}

TEST(compare_command, is_exact_unless_given_a_tolerance) {
    write_grey(pool, "a.png", 20);
    write_grey(pool, "b.png", 23);
    TestOutcome text = PIXELTWIN(pool, "compare", "a.png", "b.png");
    CHECK_STATUS(text, 1);
    CHECK_CONTAINS(text.out, "1 of 2 pixels differs.\nLargest error: 3 levels. PSNR: 41.60 dB.");
    CHECK_STATUS(PIXELTWIN(pool, "compare", "a.png", "b.png", "--tolerance", "3"), 0);
    TestOutcome json = PIXELTWIN(pool, "compare", "a.png", "b.png", "--tolerance", "2.99", "--json",
                                 "--diff", "diff.png");
    CHECK_STATUS(json, 1);
    CHECK_NUMBER(json, "width", 2);
    CHECK_NUMBER(json, "height", 1);
    CHECK_NUMBER(json, "different", 1);
    CHECK_NUMBER(json, "max_error", 3);
    CHECK_NUMBER(json, "worst.x", 1);
    CHECK_NEAR(test_json_number(json.json, "worst.b.0"), 23 / 255.0, 1e-8);
    PtImage *diff = pt_image_load(pool, test_path("diff.png"));
    REQUIRE(diff && diff->width == 2);
    CHECK_EQUAL(pt_image_at(diff, 1, 0)[1], 1);
}

TEST(compare_command, equates_encodings_and_finds_a_low_byte) {
    write_grey(pool, "grey", 1);
    test_write_png(
        pool, "palette",
        &(TestPng){2, 1, 4, PNG_PALETTE, .rows = LITERAL("\0\x10"), LITERAL("\1\1\1\x0A\x0A\x0A")});
    test_write_png(pool, "deep", &(TestPng){2, 1, 16, PNG_GREY, .rows = LITERAL("\0\x0A\x0A\1\1")});
    test_write_png(pool, "off", &(TestPng){2, 1, 16, PNG_GREY, .rows = LITERAL("\0\x0A\x0A\1\2")});
    CHECK_STATUS(PIXELTWIN(pool, "compare", "grey", "palette"), 0);
    CHECK_STATUS(PIXELTWIN(pool, "compare", "grey", "deep"), 0);
    TestOutcome outcome = PIXELTWIN(pool, "compare", "grey", "off", "--json");
    CHECK_STATUS(outcome, 1);
    CHECK_NEAR(test_json_number(outcome.json, "max_error"), 1 / 257.0, 1e-10);
}

TEST(compare_command, equates_a_dumped_png_and_its_pfm) {
    const char *const backends[] = {"cpu", "gl"};
    for (int i = 0; i < PT_COUNT(backends); i++) {
        CHECK_STATUS(PIXELTWIN(pool, "render", "triangle", "-o", "out.png", "--size", "160x90",
                               "--backend", backends[i], "--dump", "dump"),
                     0);
        CHECK_STATUS(PIXELTWIN(pool, "compare", "dump/panels.screen.png", "dump/panels.screen.pfm"),
                     0);
    }
}

TEST(compare_command, keeps_json_valid_for_nan_and_for_different_sizes) {
    write_grey(pool, "a.png", 20);
    test_write_bytes(pool, "nan.pfm", LITERAL("Pf\n1 1\n1\n\x7F\xC0\0\0"));
    TestOutcome nan = PIXELTWIN(pool, "compare", "nan.pfm", "nan.pfm", "--json");
    CHECK_STATUS(nan, 1);
    CHECK(test_json_number(nan.json, "max_error") > 1e38);
    CHECK_CONTAINS(test_json_text(nan.json, "worst.a.0"), "nan");
    TestOutcome sizes = PIXELTWIN(pool, "compare", "a.png", "nan.pfm", "--json", "--diff", "d.png");
    CHECK_STATUS(sizes, 1);
    CHECK_NUMBER(sizes, "width", 2);
    CHECK_NUMBER(sizes, "size_b.0", 1);
    CHECK_NUMBER(sizes, "different", 2);
    CHECK_CONTAINS(sizes.err, "d.png was not written");
}

TEST(compare_command, walks_folders_and_fails_on_what_is_missing) {
    write_grey(pool, "a/same", 20);
    write_grey(pool, "b/same", 20);
    write_grey(pool, "a/sub/\"caf\xE9\".png", 20);
    write_grey(pool, "b/sub/\"caf\xE9\".png", 25);
    test_write("a/notes.txt", "not a picture");
    REQUIRE(symlink("..", test_path("a/sub/loop")) == 0);
    CHECK_STATUS(PIXELTWIN(pool, "compare", "a", "b/", "--tolerance", "5"), 0);
    write_grey(pool, "a/only-a.png", 0);
    write_grey(pool, "b/only-b.png", 0);
    TestOutcome text = PIXELTWIN(pool, "compare", "a", "b/", "--tolerance", "5");
    CHECK_STATUS(text, 1);
    CHECK_CONTAINS(text.out, "b/only-a.png is missing");
    CHECK_CONTAINS(text.out, "a/only-b.png is missing");
    CHECK_CONTAINS(text.out, "2 matched, 2 failed");
    TestOutcome json = PIXELTWIN(pool, "compare", "a", "b", "--json", "--diff", "out/diffs");
    CHECK_STATUS(json, 1);
    CHECK_NUMBER(json, "width", 2);
    CHECK_NUMBER(json, "different", 2 + 2 + 0 + 1);
    CHECK_NUMBER(json, "failed", 3);
    CHECK_NUMBER(json, "files.3.max_error", 5);
    CHECK_CONTAINS(test_json_text(json.json, "files.3.name"), "sub/\"caf?\".png");
    CHECK_CONTAINS(test_json_text(json.json, "skipped.0"), "notes.txt");
    CHECK(exists("out/diffs/sub/\"caf\xE9\".png") && !exists("out/diffs/same.png"));
}

TEST(compare_command, refuses_what_it_cannot_check) {
    test_write_bytes(pool, "a/notes.txt", LITERAL("words"));
    test_write_bytes(pool, "b/notes.txt", LITERAL("words"));
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "a", "b"), "no pictures");
    write_grey(pool, "a/x.png", 0);
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "a/x.png", "b"),
                  "b is a folder and a/x.png is a file");
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "a", "nowhere"), "cannot read nowhere");
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "a/x.png", "b/notes.txt"), "notes.txt is not a PNG");
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "a", "a", "--tolerance", "-1"), "--tolerance");
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "a", "a", "--tolerance", "nan"), "--tolerance");
    const char *overlong = pt_format(pool, "1.%0200dx", 0);
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "a", "a", "--tolerance", overlong), "--tolerance");
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "a/x.png", "a/x.png", "--diff", "no/d.png"),
                  "cannot write no/d.png");
    test_write("a/broken.png", "");
    test_write("b/broken.png", "");
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "a", "b"), "a/broken.png is empty");
}

TEST(compare_command, never_writes_over_its_inputs) {
    write_grey(pool, "a/x.png", 0);
    write_grey(pool, "b/x.png", 1);
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "a/x.png", "b/x.png", "--diff", "./b/x.png"),
                  "would write into b/x.png");
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "a", "b", "--diff", "a"), "would write into a");
    CHECK_REFUSED(PIXELTWIN(pool, "compare", "a", "b", "--diff", "b/new/diffs"), "write into b");
    CHECK(!exists("b/new"));
    CHECK_NUMBER(PIXELTWIN(pool, "compare", "a", "b", "--json"), "max_error", 1);
}
