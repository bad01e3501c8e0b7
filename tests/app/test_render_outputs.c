// The files that `pixeltwin render` writes.
#include "common/base/file.h"
#include "tests/app/outputs.h"
#include "tests/common/mesh/sample_surfaces.h"
#include <pixeltwin/effects.h>

#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static size_t count_files(const char *pattern) {
    glob_t found = {0};
    size_t count = glob(test_path(pattern), 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

// Were the lesson played first, its notes and progress would come before the one line.
TEST(render_outputs, one_that_cannot_be_written_is_refused_before_the_work) {
    write_cube();
    test_write("folder.png/file", "");
    static const char *const cases[][3] = {
        {"-o", "missing/a.png", "missing/a.png: No such file"},
        {"-o", "folder.png", "folder.png: it is a folder"},
        {"-o", "cube.obj/a.png", "Not a directory"},
        {"--export-mesh", "missing/a.obj", "missing/a.obj: No such file"},
        {"--export-mesh", "./cube.obj", "also an input"},
        {"--dump", "cube.obj", "a file has that name"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        CHECK_REFUSED(PIXELTWIN(pool, "render", "vertex-offset", "--mesh", "cube.obj", "-o",
                                "a.png", cases[i][0], cases[i][1]),
                      cases[i][2]);
    }
    CHECK_EQUAL(count_files("*"), 2);
}

TEST(render_outputs, a_failure_leaves_the_earlier_file_and_nothing_else) {
    test_write("a.png", "earlier");
    test_write("copy", "earlier");
    TestCommand full_disk = {WORDS("render", "triangle", "-o", "a.png"), .file_size_limit = 1000};
    CHECK_REFUSED(test_command(pool, &full_disk), "cannot write a.png");
    CHECK_REFUSED(PIXELTWIN(pool, "render", "masking", "-o", "a.png", "--mesh", "none.obj"),
                  "none.obj");
    CHECK(have_same_bytes(pool, "a.png", "copy"));
    CHECK_EQUAL(count_files("*"), 2);
}

static bool has_begun(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > 0;
}

TEST(render_outputs, an_interruption_leaves_the_earlier_file_and_nothing_else) {
    const char *path = test_write("a.mp4", "earlier");
    test_write("copy", "earlier");
    const char *const *arguments = WORDS(test_beside("pixeltwin"), "render", "triangle", "--size",
                                         "64x36", "--frame", "999999", "-o", path);
    const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < PT_COUNT(signals); i++) {
        pid_t program = fork();
        REQUIRE(program >= 0);
        if (program == 0) {
            signal(signals[i], SIG_DFL); // a job in the background inherits it as ignored
            close(STDERR_FILENO);
            open("/dev/null", O_WRONLY);
            execv(arguments[0], (char **)arguments);
            _exit(127);
        }
        const char *part = pt_format(pool, "%s.%ld.part", path, (long)program);
        for (int tries = 0; tries < 6000 && !has_begun(part); tries++) {
            poll(NULL, 0, 10);
        }
        CHECK(has_begun(part));
        kill(program, signals[i]);
        int status = 0;
        waitpid(program, &status, 0);
        CHECK(WIFSIGNALED(status) && WTERMSIG(status) == signals[i]);
        CHECK(have_same_bytes(pool, "a.mp4", "copy"));
        CHECK_EQUAL(count_files("*"), 2);
    }
}

TEST(render_outputs, a_link_is_followed_and_not_replaced) {
    REQUIRE(symlink(test_write("real.png", "earlier"), test_path("link.png")) == 0);
    CHECK_STATUS(PIXELTWIN(pool, "render", "triangle", "-o=link.png", "--size", "8x8"), 0);
    struct stat status;
    CHECK(lstat(test_path("link.png"), &status) == 0 && S_ISLNK(status.st_mode));
    CHECK_EQUAL(read_png(pool, "real.png")->width, 8);
}

static void check_dump(PtPool *pool, const char *backend) {
    // By frame 60 the last stamp is long past.
    RENDER_SMALL(pool, "vertex-offset", "new/dump/a.png", "--mesh", write_cube(), "--frame", "60",
                 "--set", "mask_size=96", "--set", "edge=0.1", "--dump", "new/dump", "--backend",
                 backend);
    for (const char *const *stem =
             WORDS("stamp-mesh.mask", "shadow.shadow-map", "scene.screen", "scene.depth");
         *stem; stem++) {
        const PtBitmap *shown = read_png(pool, pt_format(pool, "new/dump/%s.png", *stem));
        const PtImage *exact = read_pfm(pool, pt_format(pool, "new/dump/%s.pfm", *stem));
        CHECK(shown->width == exact->width && shown->height == exact->height);
    }
    const PtBitmap *picture = read_png(pool, "new/dump/a.png");
    const PtImage *screen = read_pfm(pool, "new/dump/scene.screen.pfm");
    REQUIRE(screen->channels == 3 && screen->width == 64 && screen->height == 36);
    for (int i = 0; i < 64 * 36 * 3; i++) {
        int byte = i / 3 * 4 + i % 3;
        CHECK_NEAR(screen->pixels[i] * 255, picture->rgba[byte], 1e-3);
    }
    const PtImage *mask = read_pfm(pool, "new/dump/stamp-mesh.mask.pfm");
    int between_levels = 0;
    for (int i = 0; i < mask->width * mask->height; i++) {
        between_levels += fabsf(remainderf(mask->pixels[i] * 255, 1)) > 0.1f;
    }
    CHECK(between_levels > 50);
}

TEST(render_outputs, a_dump_from_the_cpu_has_every_target_without_loss) {
    check_dump(pool, "cpu");
}

TEST(render_outputs, a_dump_from_gl_has_every_target_without_loss) {
    check_dump(pool, "gl");
}

// How far the exported cube's deepest vertex lies under the original's faces.
static float exported_depth(PtPool *pool, const char *backend, const char *setting) {
    CHECK_STATUS(PIXELTWIN(pool, "render", "vertex-offset", "--size", "8x8", "--mesh", write_cube(),
                           "--export-mesh", "out.obj", "--frame", "30", "--set", "edge=0.1",
                           "--set", "mask_size=128", "--set", setting, "--backend", backend),
                 0);
    const PtSurface *surface = pt_surface_load(pool, test_path("out.obj"), NULL);
    REQUIRE(surface && surface->triangle_count > 100);
    CHECK_EQUAL(count_open_edges(pool, surface), 0);
    float deepest = 0;
    for (int i = 0; i < surface->vertex_count; i++) {
        float depth = 2 - pt_largest_component(sub(surface->vertices[i].position, vec3(102, 2, 2)));
        CHECK(depth > -1e-4f);
        deepest = max(deepest, depth);
    }
    return deepest;
}

TEST(render_outputs, the_exported_mesh_is_dented_and_in_the_files_units) {
    // The cube is shown 1 m high, so steel's limit of 0.1 m is 0.4 of its units.
    float depth = exported_depth(pool, "cpu", "multiplier=1");
    CHECK(depth > 0.1f && depth <= 0.4f);
    CHECK_NEAR(exported_depth(pool, "gl", "multiplier=1"), depth, 2e-3);
    CHECK_NEAR(exported_depth(pool, "cpu", "multiplier=0"), 0, 1e-4);
    CHECK_NEAR(exported_depth(pool, "gl", "multiplier=0"), 0, 1e-4);
}
