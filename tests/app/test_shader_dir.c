// A file in --shader-dir either counts, or is refused.
#include "shaders/built_in.h"
#include "tests/support/command.h"

#define VERIFY(pool, folder)                                                                       \
    PIXELTWIN(pool, "verify", "triangle", "--size", "8x8", "--shader-dir", folder)

TEST(shader_dir, a_file_that_overrides_nothing_is_refused_with_the_nearest_name) {
    const char *const names[] = {
        "pipeline/corner.frag",   "pipeline/Corners.frag",         "pipeline/corners.FRAG",
        "pipeline/corners.farg",  "pipeline/corners.frag.txt",     "pipelin/corners.frag",
        "corners.frag",           "shaders/pipeline/corners.frag", "snow/corners.frag",
        "pipeline/corners.frag ", "pipeline/corners (1).frag"};
    for (int i = 0; i < PT_COUNT(names); i++) {
        const char *folder = pt_format(pool, "mine-%d", i);
        const char *path = pt_format(pool, "%s/%s", folder, names[i]);
        test_write(path, "void main() {}\n");
        TestOutcome outcome = VERIFY(pool, folder);
        CHECK_REFUSED(outcome, path);
        CHECK_CONTAINS(outcome.err, "nearest name is pipeline/corners.frag");
    }
    CHECK_REFUSED(PIXELTWIN(pool, "bench", "triangle", "--shader-dir", "mine-0"), "corner.frag");
}

TEST(shader_dir, one_good_file_does_not_excuse_a_stray_one) {
    const char *folder = test_change_glsl(pool, "pipeline/corners.frag", "void main", "void  main");
    CHECK_STATUS(VERIFY(pool, folder), 0);
    test_write("shaders/shared/lights.glsl", "");
    CHECK_REFUSED(VERIFY(pool, folder), "nearest name is shared/light.glsl");
}

TEST(shader_dir, may_be_a_whole_copy_with_new_includes_and_what_editors_leave) {
    for (const PtGlslFile *file = pt_built_in_glsl; file->path; file++) {
        test_write(pt_format(pool, "shaders/%s", file->path), file->text);
    }
    const char *const others[] = {"pipeline/corners.c",
                                  "pipeline/corners.h",
                                  "embed.sh",
                                  "README.md",
                                  "pipeline/corners.frag~",
                                  "pipeline/.corners.frag.swp",
                                  "pipeline/._corners.frag",
                                  "pipeline/corners.frag.bak",
                                  ".git/x.frag"};
    for (int i = 0; i < PT_COUNT(others); i++) {
        test_write(pt_format(pool, "shaders/%s", others[i]), "");
    }
    TestOutcome unchanged = VERIFY(pool, "shaders/");
    CHECK_STATUS(unchanged, 0);
    CHECK_CONTAINS(unchanged.err, "changes none of it");

    test_write("shaders/mine/first.glsl", "#include \"second.glsl\"\n");
    test_write("shaders/mine/second.glsl", "const float MINE = 1.0;\n");
    test_change_glsl(pool, "pipeline/corners.frag", "330 core",
                     "330 core\n#include \"../mine/first.glsl\"");
    TestOutcome changed = VERIFY(pool, "shaders");
    CHECK_STATUS(changed, 0);
    CHECK_THAT(!*changed.err, "%s", changed.err);
}

TEST(shader_dir, one_that_cannot_count_is_pointed_out) {
    test_write("empty/notes.txt", "");
    CHECK_REFUSED(VERIFY(pool, "none"), "none does not exist");
    CHECK_REFUSED(VERIFY(pool, "empty/notes.txt"), "a file");
    TestOutcome outcome = PIXELTWIN(pool, "render", "triangle", "-o", "a.png", "--size", "8x8",
                                    "--shader-dir", "empty");
    CHECK_CONTAINS(outcome.err, "Nothing in empty replaces built-in GLSL");
    CHECK_CONTAINS(outcome.err, "only with --backend gl");
}
