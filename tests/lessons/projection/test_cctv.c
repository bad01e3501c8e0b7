// Feeds, the monitor that shows them, and the lesson's controls.
#include "lessons/effects/projection/render_to_texture.h"
#include "tests/lessons/support/playing.h"
#include "tests/lessons/support/staging.h"

enum { SIZE = 64, FRAMES = 4, SCREEN = 4 * PT_MONITOR_LINES };

// A square screen a metre in front of the origin, from where it fills `share` of a 90 degree view.
static PtMonitor *monitor_ahead(PtPool *pool, float share) {
    PtMonitor *monitor = pt_monitor_create(pool);
    REQUIRE(monitor);
    monitor->pose = pt_translation(vec3(0, 0, -1));
    monitor->size_m = vec2(2 * share);
    return monitor;
}

static PtFeed *feed_at_origin(PtPool *pool, const char *name) {
    PtFeed *feed = pt_feed_create(pool, name, SIZE, SIZE);
    REQUIRE(feed);
    feed->fov_deg = 90;
    return feed;
}

// The background's grey tells the frames apart.
static float light_in(int frame_number) {
    float encoded = (float)(frame_number + 1) / 5;
    return encoded * encoded;
}

static float level_in(int frame_number) {
    double light = frame_number < 0 ? 0 : light_in(frame_number);
    return (float)sqrt(light / sqrt(1 + light * light));
}

// Each copy is half the size of the one around it, and a frame older. The outermost is this frame.
static void check_tunnel(const PtImage *picture, int frame_number) {
    for (int copy = 0; copy <= min(frame_number + 1, 3); copy++) {
        int x = SIZE / 2 + (3 * SIZE / 8 >> copy);
        CHECK_PIXEL(picture, x, SIZE / 2, vec4(vec3(level_in(frame_number - copy)), 1), 0.006f);
    }
}

// The monitor shows the first of two cameras that stand in one place, so both should see the same.
static void check_order(PtPool *pool, PtBackend *backend, int first_drawn, int times_drawn) {
    Staging *staging = test_staging(pool, SIZE);
    staging->theatre->spot_count = 0;
    PtMonitor *monitor = monitor_ahead(pool, 0.5f);
    PtFeed *feeds[] = {feed_at_origin(pool, "shown"), feed_at_origin(pool, "other")};
    PtFrame *frame = pt_frame_create(pool);
    for (int turn = 0; turn < FRAMES * times_drawn; turn++) {
        int number = turn / times_drawn;
        staging->theatre->background = vec3(light_in(number));
        pt_frame_reset(frame);
        PtView views[2];
        for (int i = 0; i < 2; i++) {
            PtFeed *feed = feeds[i ^ first_drawn];
            views[i] = pt_feed_capture(feed, frame, number, staging->theatre, &staging->set);
            monitor->pictures[0] = pt_feed_picture(feeds[0], number);
            pt_monitor_draw(monitor, frame, &views[i].camera);
        }
        check_tunnel(test_render(pool, backend, frame, views[0].picture), number);
        check_tunnel(test_read(pool, backend, views[1].picture, 0), number);
    }
}

TEST_ON_EACH_BACKEND(cctv, shows_the_frame_before_whatever_the_draw_order) {
    check_order(pool, backend, 0, 1);
    check_order(pool, backend, 1, 1);
}

TEST_ON_EACH_BACKEND(cctv, ages_no_picture_when_a_frame_is_drawn_again) {
    check_order(pool, backend, 0, 2);
}

TEST(cctv, gives_no_stale_picture_after_a_gap) {
    PtFeed *feed = feed_at_origin(pool, "camera");
    CHECK(!pt_feed_is_live(feed, 0));
    pt_feed_begin(feed, 0);
    PtTexture *second = pt_feed_begin(feed, 1).picture;
    CHECK(pt_feed_picture(feed, 2) == second);
    CHECK(pt_feed_picture(feed, 3) == feed->internal->blank &&
          pt_feed_picture(feed, 4) == feed->internal->blank);
    PtTexture *resumed = pt_feed_begin(feed, 4).picture;
    CHECK(!pt_feed_is_live(feed, 4) && pt_feed_picture(feed, 5) == resumed);
}

// The camera looks the other way, at a glowing box up and to its right.
TEST_ON_EACH_BACKEND(cctv, makes_a_feed_the_slide_of_a_projector) {
    Staging *staging = test_staging(pool, SIZE);
    test_add_box(staging, vec3(-5, -5, -3), vec3(5, 5, -2));
    test_add_box(staging, vec3(-2, 0, 2), vec3(0, 2, 2.1f));
    staging->set.items[1].glow = 100;
    PtFeed *feed = feed_at_origin(pool, "camera");
    feed->pose = pt_aiming(vec3(0), vec3(0, 0, 1));
    PtFrame *frame = test_stage_surfaces(staging);
    pt_feed_capture(feed, frame, 0, staging->theatre, &staging->set);
    REQUIRE(pt_backend_run(backend, frame));
    staging->gate->picture = pt_feed_picture(feed, 1);
    const PtImage *light = test_stage_light(staging, backend);
    CHECK_NEAR(test_seen_at(staging, light, vec3(1, 1, -2)).x, 2 / sqrt(6), 0.03);
    CHECK_EQUAL(test_seen_at(staging, light, vec3(-1, 1, -2)).x, 0);
    CHECK_EQUAL(test_seen_at(staging, light, vec3(1, -1, -2)).x, 0);
}

static PtImage *watch(PtPool *pool, PtBackend *backend, const PtMonitor *monitor, int pixels) {
    PtTexture *target = test_target(pool, pixels, pixels, PT_RGBA8);
    PtFrame *frame = test_frame(pool, (PtPass){.color[0] = {.texture = target}});
    PtCamera camera = pt_posed_camera(pt_identity(), 90, pixels, pixels);
    pt_monitor_draw(monitor, frame, &camera);
    return test_render(pool, backend, frame, target);
}

// Red is four times a texel's column, green four times its row, and blue is `blue`.
static PtTexture *ramps(PtPool *pool, uint8_t blue) {
    uint8_t pixels[SIZE * SIZE][4];
    for (int i = 0; i < SIZE * SIZE; i++) {
        pixels[i][0] = (uint8_t)(i % SIZE * 4);
        pixels[i][1] = (uint8_t)(i / SIZE * 4);
        pixels[i][2] = blue;
        pixels[i][3] = 255;
    }
    return test_texture(pool, (PtTextureDesc){.width = SIZE, .height = SIZE, .pixels = pixels});
}

#define CHECK_LEVELS(image, x, y, red, green, blue)                                                \
    CHECK_PIXEL(image, x, y, scale(vec4(red, green, blue, 255), 1 / 255.0f), 0.008f)

TEST_ON_EACH_BACKEND(cctv, shares_the_screen_out_and_crops_each_picture) {
    PtMonitor *monitor = monitor_ahead(pool, 1);
    for (int i = 0; i < PT_MONITOR_INPUTS; i++) {
        monitor->pictures[i] = ramps(pool, (uint8_t)(50 + 100 * i));
    }
    CHECK_LEVELS(watch(pool, backend, monitor, SIZE), 10, 50, 40, 200, 50);

    // Half the width shows the middle half of a picture, at the same scale.
    monitor->picture_count = 2;
    const PtImage *two = watch(pool, backend, monitor, SIZE);
    CHECK_LEVELS(two, 10, 40, 4 * 26, 160, 50);
    CHECK_LEVELS(two, 42, 40, 4 * 26, 160, 150);

    monitor->picture_count = 3;
    const PtImage *three = watch(pool, backend, monitor, SIZE);
    CHECK_LEVELS(three, 21, 32, 127, 128, 50);
    CHECK_LEVELS(three, 53, 48, 127, 130, 150);
    CHECK_LEVELS(three, 53, 16, 127, 130, 250);
}

TEST_ON_EACH_BACKEND(cctv, pixelates_and_dims) {
    PtMonitor *monitor = monitor_ahead(pool, 1);
    monitor->pictures[0] = ramps(pool, 200);
    monitor->pixelation = 8;
    monitor->brightness = 0.25f;
    const PtImage *picture = watch(pool, backend, monitor, SIZE);
    CHECK_LEVELS(picture, 8, 23, 2 * 12, 2 * 20, 100);
    CHECK_LEVELS(picture, 15, 16, 2 * 12, 2 * 20, 100);
    CHECK_LEVELS(picture, 16, 15, 2 * 20, 2 * 12, 100);
}

// At four pixels to a line, a pixel is a quarter or three quarters of the way to the dark gap.
TEST_ON_EACH_BACKEND(cctv, blurs_scan_lines_that_are_too_fine_to_draw) {
    PtMonitor *monitor = monitor_ahead(pool, 1);
    monitor->pictures[0] = ramps(pool, 200);
    monitor->scan_lines = 1;
    const PtImage *near = watch(pool, backend, monitor, SCREEN);
    const PtImage *far = watch(pool, backend, monitor, SIZE);
    for (int y = 0; y < SIZE; y++) {
        double expected = y % 4 == 1 || y % 4 == 2 ? 27 / 32.0 : 5 / 32.0;
        CHECK_NEAR(255 * pt_image_at(near, 9, y)[2], 200 * expected, 1);
        CHECK_NEAR(255 * pt_image_at(far, 9, y)[2], 100, 1);
    }
}

// Numbers spread evenly over a range have a variance of a twelfth of its square.
TEST_ON_EACH_BACKEND(cctv, adds_even_noise_that_follows_the_seed) {
    PtMonitor *monitor = monitor_ahead(pool, 1);
    monitor->pictures[0] = ramps(pool, 128);
    monitor->noise = 0.6f;
    const PtImage *picture = watch(pool, backend, monitor, SIZE);
    double mean = 0;
    double variance = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        double speck = pt_image_at(picture, i % SIZE, i / SIZE)[2] - 128 / 255.0;
        mean += speck / (SIZE * SIZE);
        variance += speck * speck / (SIZE * SIZE);
    }
    CHECK_NEAR(mean, 0, 0.01);
    CHECK_NEAR(variance, 0.6 * 0.6 / 12, 0.002);
    monitor->seed++;
    CHECK(test_count_differences(picture, watch(pool, backend, monitor, SIZE)) > SIZE * SIZE / 2);
}

static int cameras_drawn(PtRun *run) {
    const PtFrame *frame = pt_run_step(run) ? pt_run_describe(run) : NULL;
    REQUIRE(frame);
    int digits = 0;
    for (int camera = 1; camera <= 3; camera++) {
        const char *name = pt_format(run->pool, "camera-%d-picture", camera);
        digits = pt_frame_find_pass(frame, name) ? 10 * digits + camera : digits;
    }
    return digits;
}

TEST(cctv, steps_through_the_cameras_with_f_and_draws_none_that_is_off) {
    extern const PtLesson pt_cctv_lesson;
    const PtParam *second = pt_lesson_param(&pt_cctv_lesson, "camera_2");
    PtRun *run = test_start(pool, &(Playing){.lesson = &pt_cctv_lesson});
    const int expected[] = {123, 1, 12, 123};
    for (int i = 0; i < PT_COUNT(expected); i++) {
        run->input.action = i > 0;
        CHECK_EQUAL(cameras_drawn(run), expected[i]);
        CHECK_EQUAL(cameras_drawn(run), expected[i]);
    }
    REQUIRE(pt_param_set(pool, second, run->params, 0));
    CHECK_EQUAL(cameras_drawn(run), 13);
}
