// Joining GLSL files, which needs no GL.
#include "common/base/compiler.h"
#include "common/glsl/source.h"
#include "tests/support/test.h"

#include <string.h>

static const PtGlslFile FILES[] = {
    {"dents/main.frag", "first\n#include \"../shared/a.glsl\"\n # include \"./b.glsl\"\nlast"},
    {"shared/a.glsl", "\xEF\xBB\xBF"
                      "a1\r\n#include \"../dents/b.glsl\"\r\na3\r\n"},
    {"dents/b.glsl", "#include \"../shared/a.glsl\"\nb2\n"},
    {"comments.frag", "/*\n#include \"absent\"\n*/ // /*\n#include \"dents/b.glsl\"\n"},
    {"absent.frag", "\n#include \"nowhere.glsl\"\n"},
    {"angles.frag", "#include <a.glsl>\n"},
    {"empty.frag", ""},
    {NULL, NULL},
};

static const PtProgramSource PROGRAM = {.files = FILES};

static PtSource load(PtPool *pool, const char *folder, const char *path) {
    PtSource source;
    REQUIRE(pt_source_load(pool, folder, &PROGRAM, path, &source));
    return source;
}

TEST(gl_source, includes_are_relative_and_taken_once) {
    CHECK(strcmp(load(pool, NULL, "dents/main.frag").text, "first\na1\nb2\na3\nlast\n") == 0);
}

TEST(gl_source, an_include_in_a_comment_is_left_alone) {
    CHECK_CONTAINS(load(pool, NULL, "comments.frag").text, "\"absent\"\n*/ // /*\na1\n");
}

TEST(gl_source, a_file_in_the_folder_comes_first_and_is_named_by_its_full_path) {
    const char *path = test_write("glsl/dents/b.glsl", "mine\n");
    PtSource source = load(pool, test_path("glsl"), "dents/main.frag");
    CHECK_CONTAINS(source.text, "a1\nmine\na3\n");
    CHECK_CONTAINS(source.lines[2].path, path);
}

TEST(gl_source, a_bad_include_names_the_line_that_has_it) {
    PtSource source;
    CHECK_FAILS(pt_source_load(pool, NULL, &PROGRAM, "absent.frag", &source),
                "absent.frag:2: cannot find the GLSL file nowhere.glsl");
    CHECK_FAILS(pt_source_load(pool, NULL, &PROGRAM, "angles.frag", &source),
                "angles.frag:1: #include needs a path in double quotes");
    CHECK_FAILS(pt_source_load(pool, NULL, &PROGRAM, "empty.frag", &source), "empty.frag is empty");
}

TEST(gl_source, positions_are_translated_however_the_compiler_writes_them) {
    const char *const logs[][2] = {
        {"0:3(10): error: no\n", "dents/b.glsl:2: error: no"},
        {"ERROR: 0:4: no\nERROR: 0:5: nor\n",
         "ERROR: shared/a.glsl:3: no\nERROR: dents/main.frag:4: nor"},
        {"0(2) : error C1008: no", "shared/a.glsl:1 : error C1008: no"},
        {"0:99(1): error: unexpected end", "dents/main.frag:4: error: unexpected end"},
        {"10 errors", "10 errors"},
    };
    PtSource source = load(pool, NULL, "dents/main.frag");
    for (int i = 0; i < PT_COUNT(logs); i++) {
        CHECK_CONTAINS(pt_source_translate_log(pool, &source, logs[i][0]), logs[i][1]);
    }
}
