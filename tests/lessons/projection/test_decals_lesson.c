// What a user does with the lesson: clicks, and a picture and a mesh of their own.
#include "tests/lessons/support/playing.h"
#include <pixeltwin/pixeltwin.h>

extern const PtLesson pt_decals_lesson;

enum { WIDTH = 160, HEIGHT = 90 };

// A sticker three times as wide as it is high: red on the left, green on the right, clear between.
static const char *write_sticker(PtPool *pool) {
    PtImage *image = pt_image_create(pool, 30, 10, 4);
    REQUIRE(image);
    for (int i = 0; i < 30 * 10; i++) {
        int third = i % 30 / 10;
        float *pixel = pt_image_at(image, i % 30, i / 30);
        pixel[0] = third == 0;
        pixel[1] = third > 0;
        pixel[3] = third != 1;
    }
    REQUIRE(pt_image_save_png(pool, image, test_path("sticker.png")));
    return test_path("sticker.png");
}

// The albedo after one click, with no other decal, as seen squarely from 3 m away.
static PtImage *after_click(PtPool *pool, PtBackend *backend, vec3 target, const char *mesh_path) {
    void *params = pt_lesson_initial_params(pool, &pt_decals_lesson);
    REQUIRE(pt_param_set(pool, pt_lesson_param(&pt_decals_lesson, "count"), params, 0));
    PtRun *run = pt_run_create(pool, &pt_decals_lesson,
                               &(PtRunOptions){.width = WIDTH,
                                               .height = HEIGHT,
                                               .mesh_path = mesh_path,
                                               .brush_path = write_sticker(pool),
                                               .params = params});
    REQUIRE(run);
    run->orbit = (PtOrbit){.target = target, .distance_m = 3};
    run->input = (PtInput){.pointer = {0, 0.2f}, .pressed = true};
    REQUIRE(pt_run_step(run));
    PtFrame *frame = pt_run_describe(run);
    REQUIRE(frame);
    return test_render(pool, backend, frame, pt_run_view(run).albedo);
}

// A metre is 56 pixels there, and the sticker 0.6 to 0.9 m long, so its halves are at least 11
// pixels wide and high, and at most 17. The click is at (80, 54).
static void check_sticker(const PtImage *albedo) {
    const float *bare = pt_image_at(albedo, 80, 30);
    vec4 ground = vec4(bare[0], bare[1], bare[2], bare[3]);
    CHECK_PIXEL(albedo, 66, 54, vec4(1, 0, 0, ground.w), 0.01f);
    CHECK_PIXEL(albedo, 93, 54, vec4(0, 1, 0, ground.w), 0.01f);
    CHECK_PIXEL(albedo, 80, 54, ground, 0.01f);
    CHECK_PIXEL(albedo, 66, 64, ground, 0.01f);
}

TEST_ON_EACH_BACKEND(decals, put_the_users_picture_where_they_click) {
    check_sticker(after_click(pool, backend, vec3(-3.5f, 2, -4), NULL));
}

// The sheet is fitted to 1.1 m high, and stands where the drum would.
TEST_ON_EACH_BACKEND(decals, land_on_the_users_mesh) {
    const char *path =
        test_write("sheet.obj", "v 0 0 7\nv 50 0 7\nv 50 40 7\nv 0 40 7\nf 1 2 3 4\n");
    check_sticker(after_click(pool, backend, vec3(-2.98f, 0.55f, -2.35f), path));
}
