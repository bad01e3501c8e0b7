#include "tests/support/drawing.h"
#include "tests/support/videos.h"
#include <pixeltwin/effects.h>

// The slide at that time, in a square gate.
static PtImage *project(PtPool *pool, PtBackend *backend, PtSlide *slide, float time_s) {
    PtGate *gate = pt_gate_create(pool, "gate", 32);
    PtFrame *frame = pt_frame_create(pool);
    REQUIRE(slide && gate && frame);
    gate->picture = pt_slide_at(slide, frame, time_s);
    pt_gate_draw(gate, frame);
    return test_render(pool, backend, frame, gate->target);
}

TEST(slide, the_cartoon_has_24_frames_a_second_and_loops) {
    PtBackend *cpu = test_cpu(pool);
    PtSlide *slide = pt_slide_create(pool, &(PtSlideDesc){.moves = true});
    PtImage *first = project(pool, cpu, slide, 0);
    CHECK(test_count_differences(first, project(pool, cpu, slide, 2.0f / 60)) == 0);
    CHECK(test_count_differences(first, project(pool, cpu, slide, 3.0f / 60)) > 50);
    CHECK(test_count_differences(first, project(pool, cpu, slide, 4)) == 0);
}

TEST(slide, the_seed_changes_the_poster_and_the_cartoon) {
    PtBackend *cpu = test_cpu(pool);
    for (int moves = 0; moves <= 1; moves++) {
        PtSlide *one = pt_slide_create(pool, &(PtSlideDesc){.moves = moves, .seed = 1});
        PtSlide *two = pt_slide_create(pool, &(PtSlideDesc){.moves = moves, .seed = 2});
        CHECK(test_count_differences(project(pool, cpu, one, 0), project(pool, cpu, two, 0)) > 50);
    }
}

// Too wide for a texture, and in stripes one pixel wide. Its right half is transparent.
TEST_ON_EACH_BACKEND(slide, a_large_picture_is_averaged_as_light_and_transparency_gives_none) {
    enum { WIDTH = 12288, HEIGHT = 6 };
    PtImage *picture = pt_image_create(pool, WIDTH, HEIGHT, 4);
    REQUIRE(picture);
    for (int i = 0; i < WIDTH * HEIGHT * 4; i++) {
        int x = i / 4 % WIDTH;
        picture->pixels[i] = (float)(i % 4 == 3 ? x < WIDTH / 2 : x % 2);
    }
    REQUIRE(pt_image_save_png(pool, picture, test_path("a.png")));
    PtSlide *slide = pt_slide_create(pool, &(PtSlideDesc){.picture_path = test_path("a.png")});
    PtGate *gate = pt_gate_create(pool, "gate", 32);
    PtFrame *frame = pt_frame_create(pool);
    REQUIRE(slide && gate && frame);
    gate->picture = pt_slide_at(slide, frame, 0);
    CHECK_EQUAL(pt_texture_desc(gate->picture)->width, 2048);
    CHECK_EQUAL(pt_texture_desc(gate->picture)->height, 1);

    gate->is_round = true; // so that the picture covers it
    gate->width = 1.0f / 2048;
    pt_gate_draw(gate, frame);
    PtImage *image = test_render(pool, backend, frame, gate->target);
    CHECK_PIXEL(image, 9, 16, vec4(vec3(sqrtf(0.5f)), 1), 0.01f);
    CHECK_PIXEL(image, 22, 16, vec4(0, 0, 0, 1), 0);
}

TEST(slide, both_back_ends_see_a_video_upright_and_at_the_same_frame) {
    PtBackend *backends[] = {test_cpu(pool), test_gl(pool)};
    PtSlideDesc desc = {.video_path = test_video(pool, "a.y4m", 32, 32, 20), .moves = true};
    PtSlide *slide = pt_slide_create(pool, &desc);
    const int frames[] = {0, 15, 4};
    for (int i = 0; i < 2 * PT_COUNT(frames); i++) {
        int frame = frames[i / 2];
        PtImage *image = project(pool, backends[i % 2], slide, 0.1f * (float)frame);
        CHECK_PIXEL(image, 8, 24, vec4(1), 0);
        CHECK_PIXEL(image, 8, 8, vec4(vec3(pt_from_level(20 + 5 * frame)), 1), 0.002f);
    }
    desc.picture_path = "a.png";
    CHECK_FAILS(pt_slide_create(pool, &desc), "not both");
}
