// The library in a program that has called setlocale(LC_ALL, "").
#include "common/base/child.h"
#include "common/base/file.h"
#include "common/base/pool.h"
#include "tests/lessons/support/playing.h"
#include "tests/support/reports.h"
#include <pixeltwin/effects/mesh.h>
#include <pixeltwin/pixeltwin.h>

#include <locale.h>
#include <stdlib.h>
#include <string.h>

static void leave_locale(void *object) {
    (void)object;
    setlocale(LC_ALL, "C");
    unsetenv("LOCPATH");
}

// Until the pool ends. It is compiled on the spot, as few machines have it installed.
static void enter_locale(PtPool *pool, const char *name, const char *charset) {
    PtChild *child =
        pt_child_start(pool, WORDS("localedef", "-i", name, "-f", charset, test_path(name)), NULL);
    REQUIRE(child && pt_child_finish(child, INFINITY) && pt_alloc_object(pool, 1, leave_locale));
    setenv("LOCPATH", test_path(""), true);
    REQUIRE(setlocale(LC_ALL, name) && strcmp(localeconv()->decimal_point, ",") == 0);
}

TEST(locale, numbers_in_files_have_a_point_under_de_de) {
    const char *path =
        test_write("a.obj", "v 4000000.25 0 0\nv 4000001.5 0 0\nv 4000000.25 0.75 0\nf 1 2 3\n");
    enter_locale(pool, "de_DE", "ISO-8859-1");
    vec3 origin;
    const PtSurface *far = pt_surface_load_near(pool, path, &origin, NULL);
    REQUIRE(far);
    PtBounds bounds = pt_surface_bounds(far);
    CHECK_EQUAL(bounds.high.x - bounds.low.x, 1.25);
    CHECK_EQUAL(bounds.high.y - bounds.low.y, 0.75);
    REQUIRE(pt_surface_save_obj_at(pool, far, origin, test_path("b.obj")));
    const char *text = pt_file_read(pool, test_path("b.obj"), 1 << 20, NULL);
    CHECK_CONTAINS(text, "v 4000000.25 0.75 0");
    CHECK(pt_surface_load(pool, test_model("glTF2/BoxTextured-glTF/BoxTextured.gltf"), NULL));
    CHECK_CONTAINS(localeconv()->decimal_point, ","); // the program's own choice is left alone
}

TEST(locale, and_so_have_those_in_pictures_verdicts_and_reports) {
    Playing playing = {.lesson = pt_lesson_find(pool, "uv-hit")};
    const PtImage *usual = test_best_picture(pool, &playing, NULL);
    enter_locale(pool, "de_DE", "ISO-8859-1");
    CHECK_EQUAL(test_count_differences(test_best_picture(pool, &playing, NULL), usual), 0);
    CHECK_CONTAINS(pt_format(pool, "%.2f", 0.25), "0.25");
    PtVerdict verdict = *test_verify(pool, &playing, test_gl(pool));
    verdict.drift = 0.5f;
    verdict.passes[0]->pixels.max_error = 1.25f;
    CHECK_CONTAINS(pt_verdict_text(pool, &verdict), "1.25");
    PtReport *report = pt_report_create(pool, test_path("r"));
    REQUIRE(pt_report_add(report, "a", &verdict, NULL) && pt_report_finish(report));
    CHECK_CONTAINS(pt_file_read(pool, test_path("r/index.html"), 1 << 20, NULL), "\"drift\":0.5");
}

// There the small letter of I is not i.
TEST(locale, letter_case_is_ascii_under_tr_tr) {
    enter_locale(pool, "tr_TR", "ISO-8859-9");
    CHECK(pt_has_extension("A.GIF", ".gif"));
}
