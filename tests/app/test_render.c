// What goes into `pixeltwin render`, and what must not change its picture.
#include "common/base/compiler.h"
#include "tests/app/outputs.h"
#include <pixeltwin/pixeltwin.h>

// A dented mesh, at little cost.
#define RENDER_DENTS(pool, name, mesh, ...)                                                        \
    RENDER_SMALL(pool, "vertex-offset", name, "--mesh", mesh, "--frame", "12", "--set",            \
                 "weapon=trace", "--set", "mask_size=96", "--set", "edge=0.1", __VA_ARGS__)

TEST(render, the_cpu_needs_no_gl_and_no_particular_folder) {
    TestCommand command = {WORDS("render", "triangle", "-o", test_path("a.png")), test_without_gl,
                           .folder = "/"};
    TestOutcome outcome = test_command(pool, &command);
    CHECK_STATUS(outcome, 0);
    CHECK(!*outcome.out);
    const PtBitmap *picture = read_png(pool, "a.png");
    CHECK(picture->width == 640 && picture->height == 360);

    command.arguments = WORDS("render", "triangle", "-o", test_path("b.png"), "--backend", "gl");
    CHECK_REFUSED(test_command(pool, &command), "no OpenGL");
}

TEST(render, traversals_and_threads_write_the_same_bytes) {
    const char *mesh = write_cube();
    RENDER_DENTS(pool, "first.png", mesh, "--size", "150x100");
    for (const char *const *raster = WORDS("simple", "tiled"); *raster; raster++) {
        for (const char *const *threads = WORDS("1", "2", "7"); *threads; threads++) {
            RENDER_DENTS(pool, "a.png", mesh, "--size", "150x100", "--raster", *raster, "--threads",
                         *threads);
            CHECK_THAT(have_same_bytes(pool, "a.png", "first.png"), "%s on %s", *raster, *threads);
        }
    }
}

TEST(render, seed_frame_and_supersampling_change_the_picture_but_not_its_size) {
    RENDER_SMALL(pool, "triangle", "plain.png", "--frame", "0");
    for (const char *const *option = WORDS("--seed=2", "--frame=50", "--supersample=2"); *option;
         option++) {
        RENDER_SMALL(pool, "triangle", "a.png", "--frame", "0", *option);
        CHECK_THAT(!have_same_bytes(pool, "a.png", "plain.png"), "%s changes nothing", *option);
        CHECK_EQUAL(read_png(pool, "a.png")->width, 64);
    }
}

TEST(render, a_preset_never_undoes_another_setting) {
    const char *mesh = write_cube();
    RENDER_DENTS(pool, "preset.png", mesh, "--set", "material=plastic");
    RENDER_DENTS(pool, "before.png", mesh, "--set", "stiffness=9", "--set", "material=plastic");
    RENDER_DENTS(pool, "after.png", mesh, "--set", "material=plastic", "--set", "stiffness=9");
    CHECK(have_same_bytes(pool, "before.png", "after.png"));
    CHECK(!have_same_bytes(pool, "before.png", "preset.png"));
}

TEST(render, any_picture_can_be_the_brush) {
    const char *mesh = write_cube();
    RENDER_DENTS(pool, "none.png", mesh, "--set", "shots=0");
    RENDER_DENTS(pool, "own.png", mesh, "--seed", "1");
    const int shapes[][3] = {{1, 1, 1}, {300, 100, 2}, {5, 9, 3}, {16, 16, 4}};
    for (int i = 0; i < PT_COUNT(shapes); i++) {
        PtImage *image = pt_image_create(pool, shapes[i][0], shapes[i][1], shapes[i][2]);
        REQUIRE(image);
        REQUIRE(pt_image_save_png(pool, image, test_path("blank.png")));
        for (int k = 0; k < image->width * image->height * image->channels; k++) {
            image->pixels[k] = 1;
        }
        REQUIRE(pt_image_save_png(pool, image, test_path("white.png")));
        RENDER_DENTS(pool, "a.png", mesh, "--brush", "white.png");
        CHECK(!have_same_bytes(pool, "a.png", "own.png"));
        CHECK(!have_same_bytes(pool, "a.png", "none.png"));
    }
    CHECK_REFUSED(PIXELTWIN(pool, "render", "brush-stamp", "-o", "a.png", "--brush", "blank.png"),
                  "only white presses");
}

#define CORNERS "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
#define FACES "f 1/1 2/2 3/3\nf 1/1 3/3 4/4\n"

TEST(render, an_untidy_obj_renders_like_the_clean_one) {
    static const char *const files[][2] = {
        {"crlf.obj", "v 0 0 0\r\nv 2 0 0\r\nv 2 1 0\r\nv 0 1 0\r\nvt 0 0\r\nvt 1 0\r\nvt 1 1\r\n"
                     "vt 0 1\r\nf 1/1 2/2 3/3\r\nf 1/1 3/3 4/4"},
        {"marked.obj", "\xEF\xBB\xBF" CORNERS FACES},
        {"quad.obj", CORNERS "f 1/1 2/2 3/3 4/4\n"},
        {"negative.obj", CORNERS "f -4/-4 -3/-3 -2/-2\nf -4/-4 -2/-2 -1/-1\n"},
        {"lost.obj", "mtllib gone.mtl\n" CORNERS "usemtl paint\n" FACES},
        {"mes mod\xC3\xA8les/t\xC3\xB4le 1.OBJ", CORNERS FACES},
    };
    RENDER_DENTS(pool, "clean.png", test_write("clean.obj", CORNERS FACES), "--seed", "1");
    for (int i = 0; i < PT_COUNT(files); i++) {
        RENDER_DENTS(pool, "a.png", test_write(files[i][0], files[i][1]), "--seed", "1");
        CHECK_THAT(have_same_bytes(pool, "a.png", "clean.png"), "%s differs", files[i][0]);
    }
}
