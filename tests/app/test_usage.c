// Help, and what a careless user is told.
#include "common/base/compiler.h"
#include "common/base/file.h"
#include "tests/support/command.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    const char *cause;
    const char *arguments[10];
} Mistake;

static void check_mistakes(PtPool *pool, const Mistake *mistakes, int count) {
    for (int i = 0; i < count; i++) {
        CHECK_REFUSED(test_command(pool, &(TestCommand){.arguments = mistakes[i].arguments}),
                      mistakes[i].cause);
    }
    CHECK(access(test_path("a.png"), F_OK) != 0);
}

#define RENDER(lesson) "render", lesson, "-o", "a.png"

TEST(usage, help_shows_each_command_with_its_own_options) {
    TestOutcome general = PIXELTWIN(pool, "--help");
    CHECK_STATUS(general, 0);
    const char *const commands[][3] = {
        {"list", "--json", "--size"},
        {"render", "--export-mesh", "--json"},
        {"hit", "--ray", "--frame"},
        {"bench", "--size", "--dump"},
    };
    for (int i = 0; i < PT_COUNT(commands); i++) {
        const char *name = commands[i][0];
        CHECK_CONTAINS(general.out, pt_format(pool, "pixeltwin %s ", name));
        TestOutcome help = PIXELTWIN(pool, name, "--help");
        CHECK_STATUS(help, 0);
        CHECK_CONTAINS(help.out, commands[i][1]);
        CHECK(!strstr(help.out, commands[i][2]) && !*help.err);
        CHECK_CONTAINS(PIXELTWIN(pool, "help", name).out, help.out);
    }
}

TEST(usage, bad_commands_and_options_are_named) {
    static const Mistake mistakes[] = {
        {"a command is missing", {NULL}},
        {"no command 'draw'", {"draw"}},
        {"no command 'draw'", {"help", "draw"}},
        {"an argument is missing", {"render"}},
        {"an argument is missing", {"hit", "--ray", "0,0,0,0,0,1"}},
        {"-o OUT.png", {"render", "triangle"}},
        {"--ray", {"hit", "a.obj"}},
        {"'a.png' is one argument too many", {"render", "triangle", "a.png"}},
        {"no lesson 'teapot'", {RENDER("teapot")}},
        {"no lesson 'teapot'", {"bench", "triangle", "teapot"}},
        {"no lesson 'triangle\\r'", {RENDER("triangle\r")}},
        {"not both", {"bench", "triangle", "--all"}},
        {"unknown option --colour", {RENDER("triangle"), "--colour"}},
        {"unknown option -x", {"list", "-x"}},
        {"--json takes no value", {"list", "--json=1"}},
        {"--size needs a value", {RENDER("triangle"), "--size"}},
        {"not '--help'", {"render", "triangle", "-o", "--help"}},
        {"not '-'", {"render", "triangle", "-o", "-"}},
        {"must be a .png", {"render", "triangle", "-o", "a.jpg"}},
        {"must be an .obj", {RENDER("vertex-offset"), "--export-mesh", "a.stl"}},
        {"both go to a", {"render", "vertex-offset", "-o", "a", "--export-mesh", "a"}},
        {"over the limit", {RENDER("triangle"), "--size", "8000x1", "--supersample", "2"}},
    };
    check_mistakes(pool, mistakes, PT_COUNT(mistakes));
}

TEST(usage, bad_values_are_quoted) {
    static const char *const values[][8] = {
        {"--size", "64", "0x10", "64x", "64x36x2", "6.5x4", "99999x1"},
        {"--frame", "-1", "1.5", "last", "1e99", ""},
        {"--seed", "-1", "4294967296", "nan"},
        {"--threads", "0", "many", " "},
        {"--raster", "fast"},
        {"--backend", "vulkan"},
        {"--orbit", "0,0,0", "1,2"},
        {"--set", "radius"},
        {"--mesh", ""},
    };
    for (int i = 0; i < PT_COUNT(values); i++) {
        for (const char *const *value = &values[i][1]; *value; value++) {
            TestOutcome outcome = PIXELTWIN(pool, RENDER("vertex-offset"), values[i][0], *value);
            CHECK_REFUSED(outcome, values[i][0]);
            CHECK_CONTAINS(outcome.err, pt_format(pool, "not '%s'", *value));
        }
    }
}

TEST(usage, bad_parameters_and_rays_are_named) {
    test_write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    static const Mistake mistakes[] = {
        {"no parameter 'depth'", {RENDER("vertex-offset"), "--set", "depth=1"}},
        {"multiplier must be a number", {RENDER("vertex-offset"), "--set", "multiplier=99"}},
        {"not '0,5'", {RENDER("vertex-offset"), "--set", "multiplier=0,5"}},
        {"not 'nan'", {RENDER("vertex-offset"), "--set", "multiplier=nan"}},
        {"not ''", {RENDER("vertex-offset"), "--set", "multiplier="}},
        {"whole number", {RENDER("vertex-offset"), "--set", "shots=1.5"}},
        {"steel, wood, plastic", {"bench", "vertex-offset", "--set", "material=tin"}},
        {"six numbers", {"hit", "a.obj", "--ray", "0,0,1,0,0"}},
        {"six numbers", {"hit", "a.obj", "--ray", "0,0,1,0,0,-1,0"}},
        {"six numbers", {"hit", "a.obj", "--ray", "0,0,inf,0,0,-1"}},
        {"no direction", {"hit", "a.obj", "--ray", "0,0,1,0,0,0"}},
    };
    check_mistakes(pool, mistakes, PT_COUNT(mistakes));
}

TEST(usage, an_option_without_a_use_is_an_error) {
    static const Mistake mistakes[] = {
        {"'triangle' has no use for --mesh", {RENDER("triangle"), "--mesh", "a.obj"}},
        {"'triangle' has no use for --brush", {RENDER("triangle"), "--brush", "b.png"}},
        {"'triangle' has no use for --video", {RENDER("triangle"), "--video", "a.mp4"}},
        {"'triangle' has no use for --orbit", {RENDER("triangle"), "--orbit", "0,20,3"}},
        {"no use for --export-mesh", {RENDER("triangle"), "--export-mesh", "a.obj"}},
        {"'triangle' has no use for --mesh", {"bench", "masking", "triangle", "--mesh", "a.obj"}},
        {"`render` has no use for --json", {RENDER("triangle"), "--json"}},
        {"`list` has no use for --size", {"list", "--size", "8x8"}},
        {"`hit` has no use for --seed", {"hit", "a.obj", "--seed", "2"}},
        {"`bench` has no use for --backend", {"bench", "--backend", "gl"}},
    };
    check_mistakes(pool, mistakes, PT_COUNT(mistakes));
}

static void check_file_refused(TestOutcome outcome, const char *name, const char *cause) {
    CHECK_REFUSED(outcome, name);
    CHECK_CONTAINS(outcome.err, cause);
}

TEST(usage, bad_files_are_named_with_the_cause) {
    static const struct {
        const char *name, *text, *cause;
    } files[] = {
        {"missing.obj", NULL, "No such file"},
        {"folder.obj", NULL, "a folder"},
        {"empty.obj", "", "empty"},
        {"points.obj", "v 0 0 0\n", "no triangles"},
        {"broken.glb", "not a mesh", "broken"},
        {"scene.blend", "BLENDER", "must be .obj"},
        {"missing.png", NULL, "No such file"},
        {"folder.png", NULL, "a folder"},
        {"empty.png", "", "empty"},
        {"broken.png", "\x89PNG\r\n", "cut short"},
    };
    test_write("folder.obj/file", "");
    test_write("folder.png/file", "");
    for (int i = 0; i < PT_COUNT(files); i++) {
        const char *name = files[i].name;
        if (files[i].text) {
            test_write(name, files[i].text);
        }
        bool is_mesh = !pt_has_extension(name, ".png");
        check_file_refused(
            PIXELTWIN(pool, RENDER("brush-stamp"), is_mesh ? "--mesh" : "--brush", name), name,
            files[i].cause);
        if (is_mesh) {
            check_file_refused(PIXELTWIN(pool, "hit", name, "--ray", "0,0,1,0,0,-1"), name,
                               files[i].cause);
        }
    }
    CHECK_REFUSED(PIXELTWIN(pool, "bench", "masking", "--mesh", "missing.obj"), "missing.obj");
}
