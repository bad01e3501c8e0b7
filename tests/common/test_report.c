#include "common/base/compiler.h"
#include "common/base/printable.h"
#include "common/verify/junit.h"
#include "tests/support/reports.h"
#include <pixeltwin/pixeltwin.h>

#include <math.h>
#include <string.h>
#include <unistd.h>

#define MARKUP "../</script><!--<script> \"'&amp; ]]> %s\t\n\\ é 🙂"
#define ODD_NAME MARKUP "\x01\r\x7F\xFF"
#define ODD_NAME_SHOWN MARKUP "␁␍␡�"

#define CHECK_TEXT(actual, expected) check_text(actual, expected, __LINE__)

static void check_text(const char *actual, const char *expected, int line) {
    test_check(strcmp(actual, expected) == 0, __FILE__, line, "'%s', not '%s'", actual, expected);
}

// One pass of one target, all zero, in which everything has the same name.
static PtVerdict *make_verdict(PtPool *pool, const char *name, PtFormat format, int size) {
    int channels = format == PT_DEPTH32F_STENCIL8 ? 2 : 4;
    PtPassVerdict pass = {.name = name,
                          .ok = true,
                          .files = pt_copy(pool, &name, sizeof name),
                          .file_count = 1,
                          .worst_pixel = {.name = name, .shader = name},
                          .width = size,
                          .height = size,
                          .classes = PT_NEW(pool, uint8_t, (size_t)size * (size_t)size),
                          .targets = {{name, format, pt_image_create(pool, size, size, channels),
                                       pt_image_create(pool, size, size, channels)}},
                          .target_count = 1};
    PtPassVerdict *passes[] = {pt_copy(pool, &pass, sizeof pass)};
    PtVerdict verdict = {true, name, pt_copy(pool, passes, sizeof passes), .pass_count = 1};
    PtVerdict *copy = pt_copy(pool, &verdict, sizeof verdict);
    REQUIRE(!pt_error(pool));
    return copy;
}

// Makes the last channel of the top left pixel wrong.
static PtVerdict *spoil(PtVerdict *verdict, float value) {
    PtPassVerdict *pass = verdict->passes[0];
    const PtImage *tested = pass->targets[0].tested;
    pt_image_at(tested, 0, pass->height - 1)[tested->channels - 1] = value;
    pass->classes[(pass->height - 1) * pass->width] = pass->worst_pixel.kind = PT_UNEXPLAINED;
    verdict->ok = pass->ok = false;
    verdict->first_bad = pass;
    return verdict;
}

static json_t *report_on(PtPool *pool, const char *name, const PtVerdict *verdict) {
    PtReport *report = pt_report_create(pool, test_path("out"));
    REQUIRE(pt_report_add(report, name, verdict, name) && pt_report_finish(report));
    return test_read_report(pool, test_path("out"));
}

static const char *asset_path(PtPool *pool, json_t *json, const char *key) {
    return test_path(pt_format(pool, "out/report-files/%s", test_json_text(json, key)));
}

TEST(report, printable_text_replaces_what_utf8_and_xml_forbid) {
    CHECK_TEXT(pt_printable(pool, ODD_NAME), ODD_NAME_SHOWN);
    CHECK_TEXT(pt_printable(pool, "overlong \xC0\xBC"), "overlong ��");
    CHECK_TEXT(pt_printable(pool, "surrogate \xED\xA0\x80"), "surrogate ���");
    CHECK_TEXT(pt_printable(pool, "U+FFFF \xEF\xBF\xBF"), "U+FFFF ���");
    CHECK_TEXT(pt_printable(pool, "too high \xF4\x90\x80\x80"), "too high ����");
    CHECK_TEXT(pt_printable(pool, "cut short \xE2\x82"), "cut short ��");
}

TEST(report, names_stay_text_in_the_page) {
    json_t *json = report_on(pool, ODD_NAME, spoil(make_verdict(pool, ODD_NAME, PT_RGBA8, 1), 1));
    const char *const *keys = WORDS("name", "renderer", "command", "passes.0.name",
                                    "passes.0.files.0", "passes.0.views.0.target");
    for (; *keys; keys++) {
        CHECK_TEXT(test_json_text(test_json_at(json, "lessons.0"), *keys), ODD_NAME_SHOWN);
    }
}

TEST(report, names_stay_text_in_junit) {
    const char *path = test_path("junit.xml");
    PtJunit *junit = pt_junit_create(pool, path);
    const PtVerdict *verdict = spoil(make_verdict(pool, ODD_NAME, PT_RGBA8, 1), 1);
    REQUIRE(junit && pt_junit_add(junit, ODD_NAME, verdict, ODD_NAME));
    CHECK_CONTAINS(test_xpath(pool, path, "//error"), "did not finish");
    pt_fail(pool, "%s", ODD_NAME);
    CHECK(pt_junit_finish(junit));
    pt_clear_error(pool);
    const char *const *places = WORDS("//testsuite/@name", "//testcase/@name", "//property/@value",
                                      "//error/@message", "//error");
    for (; *places; places++) {
        CHECK_TEXT(test_xpath(pool, path, *places), ODD_NAME_SHOWN);
    }
    CHECK_CONTAINS(test_xpath(pool, path, "//failure"), "Next: " ODD_NAME_SHOWN);
}

TEST(report, a_fault_in_alpha_or_stencil_shows_in_that_view_alone) {
    const PtFormat formats[] = {PT_RGBA32F, PT_DEPTH32F_STENCIL8};
    for (int i = 0; i < PT_COUNT(formats); i++) {
        json_t *json = report_on(pool, "a", spoil(make_verdict(pool, "a", formats[i], 2), NAN));
        json_t *views = test_json_at(json, "lessons.0.passes.0.views");
        CHECK_TEXT(test_json_text(views, "1.part"), i == 0 ? "alpha" : "stencil");
        CHECK_EQUAL(test_json_number(views, "0.counts.0"), 4);
        CHECK_EQUAL(test_json_number(views, pt_format(pool, "1.counts.%d", PT_UNEXPLAINED)), 1);
        CHECK(json_is_false(test_json_at(views, "0.hasWorst")));
        CHECK(json_is_true(test_json_at(views, "1.hasWorst")));
        const PtBitmap *map = pt_bitmap_load(pool, asset_path(pool, views, "1.map"));
        REQUIRE(map && map->width == 2 && map->height == 2);
        CHECK_EQUAL(map->rgba[0], 0);
        CHECK_EQUAL(map->rgba[2 * 4], 255);
    }
}

TEST(report, clears_an_earlier_report_and_nothing_else) {
    json_t *json = report_on(pool, "a", make_verdict(pool, "a", PT_RGBA8, 2));
    const char *picture = asset_path(pool, json, "lessons.0.passes.0.views.0.cpu");
    const char *own_file = test_write("out/report-files/mine.png", "");
    CHECK(json_is_null(test_json_at(json, "trouble")) && access(picture, F_OK) == 0);

    REQUIRE(pt_report_create(pool, test_path("out")));
    json = test_read_report(pool, test_path("out"));
    CHECK_CONTAINS(test_json_text(json, "trouble"), "did not finish");
    CHECK(access(picture, F_OK) != 0 && access(own_file, F_OK) == 0);
}

TEST(report, never_claims_a_match_for_what_was_not_checked) {
    const char *folder = test_path("out");
    PtReport *report = pt_report_create(pool, folder);
    CHECK(pt_report_finish(report));
    CHECK_CONTAINS(test_json_text(test_read_report(pool, folder), "trouble"), "Nothing");
    CHECK(pt_report_add(report, "a", make_verdict(pool, "a", PT_RGBA8, 1), NULL));
    CHECK_FAILS(pt_report_add(report, "b", NULL, NULL), "no pass of 'b'");
    CHECK(pt_report_finish(report));
    CHECK_CONTAINS(test_json_text(test_read_report(pool, folder), "trouble"), "no pass of 'b'");
}

TEST(report, once_large_keeps_every_value_only_of_bad_passes) {
    enum { SIZE = 800 };
    PtVerdict *noisy = make_verdict(pool, "noise", PT_RGBA32F, SIZE);
    const PtTargetPair *target = &noisy->passes[0]->targets[0];
    uint32_t state = 1;
    for (int i = 0; i < SIZE * SIZE * 4; i++) {
        state = state * 1664525 + 1013904223;
        target->cpu->pixels[i] = (float)state * 1e-14f;
        target->tested->pixels[i] = (float)(state * state) * 1e-14f;
    }
    PtReport *report = pt_report_create(pool, test_path("out"));
    pt_report_add(report, "first", noisy, NULL);
    pt_report_add(report, "good", make_verdict(pool, "a", PT_RGBA8, 2), NULL);
    pt_report_add(report, "bad", spoil(make_verdict(pool, "a", PT_RGBA8, 2), 1), NULL);
    REQUIRE(pt_report_finish(report));
    json_t *lessons = test_json_at(test_read_report(pool, test_path("out")), "lessons");
    CHECK(json_is_false(test_json_at(lessons, "0.passes.0.views.1.isSparse")));
    CHECK(json_is_true(test_json_at(lessons, "1.passes.0.views.0.isSparse")));
    CHECK(json_is_false(test_json_at(lessons, "2.passes.0.views.0.isSparse")));
}

TEST(report, png_files_keep_every_level_with_any_number_of_channels) {
    enum { WIDTH = 13, HEIGHT = 7 };
    for (int channels = 1; channels <= 4; channels++) {
        PtImage *image = pt_image_create(pool, WIDTH, HEIGHT, channels);
        for (int i = 0; image && i < WIDTH * HEIGHT * channels; i++) {
            image->pixels[i] = pt_from_level(i * i * 37 % 256);
        }
        REQUIRE(image && pt_image_save_png(pool, image, test_path("a.png")));
        const PtBitmap *read = pt_bitmap_load(pool, test_path("a.png"));
        REQUIRE(read && read->width == WIDTH && read->height == HEIGHT);
        int wrong = 0;
        for (int i = 0; i < WIDTH * HEIGHT * channels; i++) {
            int channel = channels == 2 ? i % 2 * 3 : i % channels;
            wrong += read->rgba[i / channels * 4 + channel] != pt_to_level(image->pixels[i]);
        }
        CHECK_EQUAL(wrong, 0);
    }
}
