// No command loses a file of the user's.
#include "common/base/file.h"
#include "tests/app/outputs.h"
#include "tests/support/drawing.h"
#include "tests/support/png.h"
#include "tests/support/reports.h"
#include <pixeltwin/pixeltwin.h>

#include <string.h>
#include <unistd.h>

#define SMALL "--size", "32x18", "--frame", "0"

static bool exists(const char *name) {
    return access(test_path(name), F_OK) == 0;
}

static const char *text_of(PtPool *pool, const char *name) {
    return pt_file_read(pool, test_path(name), 1 << 24, NULL);
}

static void write_picture(PtPool *pool, const char *name) {
    test_write_png(pool, name, &(TestPng){1, 1, 8, PNG_GREY, .rows = LITERAL("\0\xFF")});
}

TEST(users_files, verify_does_not_write_over_its_brush_replay_or_shaders) {
    const char *replay =
        "{\"format\": \"pixeltwin-replay\", \"version\": 1, \"lesson\": \"projector\","
        "\"brush\": \"brush.png\", \"last_frame\": 0, \"events\": []}";
    test_write("shots.json", replay);
    write_picture(pool, "brush.png");
    write_picture(pool, "copy.png");
    REQUIRE(symlink("brush.png", test_path("link.png")) == 0);
    test_change_glsl(pool, "dents/pick.frag", "void main", "void  main");
    const char *const options[] = {"--picture", "--junit"};
    const char *const inputs[] = {"shots.json", "./brush.png", "link.png",
                                  "shaders/dents/pick.frag"};
    for (int i = 0; i < 2 * PT_COUNT(inputs); i++) {
        CHECK_REFUSED(PIXELTWIN(pool, "verify", "--replay", "shots.json", "--shader-dir", "shaders",
                                options[i % 2], inputs[i / 2]),
                      "also an input");
    }
    CHECK_REFUSED(
        PIXELTWIN(pool, "verify", "projector", "--brush", "brush.png", "--picture", "brush.png"),
        "also an input");
    CHECK_CONTAINS(text_of(pool, "shots.json"), replay);
    CHECK_CONTAINS(text_of(pool, "shaders/dents/pick.frag"), "void  main");
    CHECK(have_same_bytes(pool, "brush.png", "copy.png"));
}

TEST(users_files, nor_does_any_command_over_the_files_that_a_mesh_names) {
    test_write("crate.obj", "mtllib crate.mtl\nusemtl wood\nv 0 0 0\nv 1 0 0\nv 0 1 0\n"
                            "vt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n");
    test_write("crate.mtl", "newmtl wood\nmap_Kd crate.png\n");
    write_picture(pool, "crate.png");
    write_picture(pool, "copy.png");
#define WITH_CRATE "vertex-offset", SMALL, "--set", "mask_size=64", "--mesh", "crate.obj"
    const TestOutcome outcomes[] = {PIXELTWIN(pool, "render", WITH_CRATE, "-o", "crate.png"),
                                    PIXELTWIN(pool, "verify", WITH_CRATE, "--picture", "crate.png"),
                                    PIXELTWIN(pool, "verify", WITH_CRATE, "--junit", "crate.mtl")};
    for (int i = 0; i < PT_COUNT(outcomes); i++) {
        CHECK_STATUS(outcomes[i], 2);
        CHECK_CONTAINS(outcomes[i].err, "also an input");
    }
    CHECK(have_same_bytes(pool, "crate.png", "copy.png"));
    CHECK_CONTAINS(text_of(pool, "crate.mtl"), "newmtl");
}

TEST(users_files, two_outputs_cannot_be_one_file) {
    CHECK_REFUSED(PIXELTWIN(pool, "verify", "triangle", "--picture", "a", "--junit", "./a"),
                  "two of");
    CHECK_REFUSED(PIXELTWIN(pool, "verify", "triangle", "--report", "r", "--junit", "r/index.html"),
                  "two of");
    CHECK(!exists("a") && !exists("r"));
}

TEST(users_files, a_difference_picture_does_not_follow_a_link_onto_a_golden_one) {
    write_picture(pool, "golden/a.png");
    write_picture(pool, "copy.png");
    test_write_png(pool, "actual/a.png", &(TestPng){1, 1, 8, PNG_GREY, .rows = LITERAL("\0\1")});
    test_write("diffs/keep", "");
    REQUIRE(symlink("../golden/a.png", test_path("diffs/a.png")) == 0);
    CHECK_STATUS(PIXELTWIN(pool, "compare", "golden", "actual", "--diff", "diffs"), 2);
    CHECK(have_same_bytes(pool, "golden/a.png", "copy.png"));
}

TEST(users_files, a_report_replaces_only_a_report) {
    const char *const names[] = {"site/index.html", "other/report-files/style.css"};
    const char *const folders[] = {"site", "other"};
    for (int i = 0; i < PT_COUNT(names); i++) {
        test_write(names[i], "mine");
        CHECK_REFUSED(PIXELTWIN(pool, "verify", "triangle", SMALL, "--report", folders[i]),
                      names[i]);
        CHECK_REFUSED(PIXELTWIN(pool, "verify", "traingle", "--report", folders[i]), "traingle");
        CHECK_FAILS(pt_report_create(pool, test_path(folders[i])), "not an earlier report's");
        CHECK_CONTAINS(text_of(pool, names[i]), "mine");
    }
    CHECK(!exists("site/report-files") && !exists("other/index.html"));

    test_write("shared/about.html", "mine");
    CHECK_STATUS(PIXELTWIN(pool, "verify", "triangle", SMALL, "--report", "shared"), 0);
    CHECK_STATUS(PIXELTWIN(pool, "verify", "triangle", SMALL, "--report", "shared"), 0);
    REQUIRE(unlink(test_path("shared/index.html")) == 0);
    CHECK_STATUS(PIXELTWIN(pool, "verify", "triangle", SMALL, "--report", "shared"), 0);
    CHECK_CONTAINS(text_of(pool, "shared/about.html"), "mine");
}

TEST(users_files, bad_usage_touches_nothing_but_an_earlier_verdict) {
    test_write("mine.xml", "mine");
    CHECK_STATUS(PIXELTWIN(pool, "verify", "traingle", "--report", "new", "--junit", "mine.xml"),
                 2);
    CHECK_STATUS(PIXELTWIN(pool, "verify", "triangle", "--set", "no=1", "--junit", "mine.xml"), 2);
    CHECK_STATUS(PIXELTWIN(pool, "verify", "--junit", "new.xml"), 2);
    CHECK_STATUS(PIXELTWIN(pool, "render", "traingle", "--dump", "new"), 2);
    CHECK_CONTAINS(text_of(pool, "mine.xml"), "mine");
    CHECK(!exists("new") && !exists("new.xml"));

    CHECK_STATUS(PIXELTWIN(pool, "verify", "triangle", SMALL, "--report", "r", "--junit", "j"), 0);
    CHECK_STATUS(PIXELTWIN(pool, "verify", "traingle", "--report", "r", "--junit", "j"), 2);
    CHECK_CONTAINS(text_of(pool, "j"), "traingle");
    CHECK_CONTAINS(test_json_text(test_read_report(pool, test_path("r")), "trouble"), "traingle");
}

static void check_report_is_whole(PtPool *pool, const char *name) {
    json_t *report = test_read_report(pool, test_path("r"));
    CHECK_CONTAINS(test_json_text(report, "lessons.0.name"), name);
    const char *const keys[] = {"cpu", "gl", "map", "values"};
    for (int i = 0; i < PT_COUNT(keys); i++) {
        const char *file =
            test_json_text(report, pt_format(pool, "lessons.0.passes.0.views.0.%s", keys[i]));
        CHECK_THAT(*file && exists(pt_format(pool, "r/report-files/%s", file)), "no %s", keys[i]);
    }
}

TEST(users_files, a_second_run_into_a_report_leaves_the_first_runs_files) {
    PtFrame *frame =
        test_frame(pool, (PtPass){.color[0].texture = test_target(pool, 4, 4, PT_RGBA8)});
    PtReport *slow = pt_report_create(pool, test_path("r"));
    REQUIRE(pt_report_add(slow, "slow",
                          pt_verify(pool, frame, test_simple_cpu(pool), test_cpu(pool)), NULL));
    CHECK_STATUS(PIXELTWIN(pool, "verify", "triangle", SMALL, "--report", "r"), 0);
    check_report_is_whole(pool, "triangle");
    REQUIRE(pt_report_finish(slow));
    check_report_is_whole(pool, "slow");
}

TEST(users_files, a_dump_replaces_only_a_dump) {
    const char *const lessons[] = {"halftone", "render-targets"}; // between them, every format
    for (int i = 0; i < 2 * PT_COUNT(lessons); i++) {
        CHECK_STATUS(PIXELTWIN(pool, "render", lessons[i / 2], "--dump", lessons[i / 2], "--frame",
                               "1", "--size", i % 2 ? "32x18" : "20x20"),
                     0);
    }
    const char *const names[] = {"scene.screen.png", "scene.screen.pfm", "scene.screen.alpha.pfm"};
    for (int i = 0; i < PT_COUNT(names); i++) {
        const char *path = pt_format(pool, "%d/%s", i, names[i]);
        test_write(path, "mine");
        CHECK_REFUSED(
            PIXELTWIN(pool, "render", "perspective", SMALL, "--dump", pt_format(pool, "%d", i)),
            path);
        CHECK_CONTAINS(text_of(pool, path), "mine");
        CHECK(!exists(pt_format(pool, "%d/scene.depth.png", i)));
    }
}

TEST(users_files, a_dumped_picture_is_the_users_once_it_is_an_input_or_has_been_drawn_on) {
    CHECK_STATUS(PIXELTWIN(pool, "render", "projector", SMALL, "--dump", "d"), 0);
    const char *name = "d/picture.screen.png";
    CHECK_REFUSED(PIXELTWIN(pool, "render", "projector", SMALL, "--dump", "d", "--brush", name),
                  "also an input");
    PtImage *image = pt_image_load(pool, test_path(name));
    REQUIRE(image);
    image->pixels[0] = image->pixels[0] < 0.5f;
    REQUIRE(pt_image_save_png(pool, image, test_path(name)));
    CHECK_REFUSED(PIXELTWIN(pool, "render", "projector", SMALL, "--dump", "d"), "picture.screen");
}
