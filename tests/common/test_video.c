// Videos from files.
#include "common/base/compiler.h"
#include "common/base/file.h"
#include "tests/support/videos.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static PtVideo *open_video(PtPool *pool, const char *name) {
    PtVideo *video = pt_video_open(pool, test_path(name), 0);
    REQUIRE(video);
    return video;
}

TEST(video, time_picks_the_frame_and_may_loop_stand_still_or_go_back) {
    const char *path = test_video(pool, "a.y4m", 16, 8, 7);
    PtVideo *video = open_video(pool, "a.y4m");
    int changes = 0;
    for (int tick = 0; tick < 100; tick++) {
        bool has_changed = false;
        const PtBitmap *frame = pt_video_at(video, (float)tick * (1.0f / 60), &has_changed);
        CHECK_EQUAL(test_frame_number(frame), tick / 6 % 7);
        changes += has_changed;
    }
    CHECK_EQUAL(changes, 17);

    remove(path); // one as short as this is not read again
    CHECK_EQUAL(test_frame_number_at(video, 0.25f), 2);
    CHECK_EQUAL(test_frame_number_at(video, 0.25f), 2);
    CHECK_EQUAL(test_frame_number_at(video, 7000.35f), 3);
    CHECK_EQUAL(test_frame_number_at(video, -1), 0);
}

TEST(video, a_long_one_loops_too_and_stands_still_once_it_has_failed) {
    const char *path = test_video(pool, "a.y4m", 4, 4, 290);
    PtVideo *video = open_video(pool, "a.y4m");
    CHECK_EQUAL(test_frame_number_at(video, 29 + 1.25f), 12);
    CHECK_EQUAL(test_frame_number_at(video, 28.95f), 289 % 40);

    remove(path);
    CHECK_EQUAL(test_frame_number_at(video, 29), 289 % 40);
    CHECK_FAILS(false, "No such file");
    CHECK_EQUAL(test_frame_number_at(video, 30), 289 % 40);
    CHECK(test_has_no_children());
}

static double resident_mb(void) {
    char line[128] = "";
    FILE *stream = fopen("/proc/self/statm", "r");
    REQUIRE(stream);
    const char *pages = fgets(line, sizeof line, stream) ? strchr(line, ' ') : NULL;
    fclose(stream);
    REQUIRE(pages);
    return strtod(pages, NULL) * (double)sysconf(_SC_PAGESIZE) / 1e6;
}

TEST(video, memory_stays_constant_and_freeing_ends_ffmpeg) {
    FFMPEG(pool, "-f", "lavfi", "-i", "testsrc=size=320x240:rate=60:duration=5", "-c:v", "mpeg4",
           test_path("a.avi"));
    PtPool *own = pt_pool_create(pool);
    PtVideo *video = open_video(own, "a.avi");
    test_frame_number_at(video, 1);
    double before_mb = resident_mb();
    test_frame_number_at(video, 4); // 55 MB of frames later
    CHECK_NEAR(resident_mb(), before_mb, 4);

    CHECK(!test_has_no_children());
    pt_free(own);
    CHECK(test_has_no_children());
}

// Corners count from the bottom left, along each row.
static void check_shape(PtPool *pool, const char *name, int width, int height, int white_corner) {
    PtVideo *video = open_video(pool, name);
    bool has_changed = false;
    const PtBitmap *frame = pt_video_at(video, 3, &has_changed);
    CHECK_THAT(frame->width == width && frame->height == height, "%s is %dx%d", name, frame->width,
               frame->height);
    for (int corner = 0; corner < 4; corner++) {
        int x = corner % 2 * (frame->width - 1);
        int y = corner / 2 * (frame->height - 1);
        int level = frame->rgba[(y * frame->width + x) * 4];
        CHECK_THAT((level > 200) == (corner == white_corner), "%s has %d in corner %d", name, level,
                   corner);
    }
    pt_free(video);
}

// A quarter turn against the clock, written into the track's matrix as a phone does. Each version
// of ffmpeg has another option for it.
static void write_turned(PtPool *pool, const char *name, const char *turned) {
    static const uint8_t MATRIX[20] = {[4] = 0xFF, [5] = 0xFF, [13] = 1};
    size_t size = 0, at = 0;
    char *bytes = pt_file_read(pool, test_path(name), 1 << 20, &size);
    while (bytes && at + 64 < size && memcmp(bytes + at, "tkhd", 4) != 0) {
        at++;
    }
    REQUIRE(bytes && at + 64 < size);
    memcpy(bytes + at + 44, MATRIX, sizeof MATRIX);
    REQUIRE(pt_file_write(pool, test_path(turned), bytes, size));
}

TEST(video, any_shape_plays_upright_and_in_its_aspect) {
    enum { BOTTOM_LEFT = 0, TOP_LEFT = 2 };
    test_video(pool, "odd portrait, one frame.y4m", 17, 31, 1);
    test_video(pool, "large.y4m", 1600, 400, 1);
    FFMPEG(pool, "-i", test_video(pool, "a.y4m", 32, 16, 3), "-vf", "setsar=3/2",
           test_path("wide pixels.mp4"), test_path("a.gif"));
    write_turned(pool, "wide pixels.mp4", "turned.mp4");
    check_shape(pool, "odd portrait, one frame.y4m", 17, 31, TOP_LEFT);
    check_shape(pool, "large.y4m", 640, 160, TOP_LEFT);
    check_shape(pool, "a.gif", 32, 16, TOP_LEFT);
    check_shape(pool, "wide pixels.mp4", 48, 16, TOP_LEFT);
    check_shape(pool, "turned.mp4", 11, 32, BOTTOM_LEFT);
}

TEST(video, frames_keep_their_own_times_even_after_sound) {
    // The sound is the first stream and starts first. Frames come 0, 0.1, 0.4 and 0.9 s later.
    FFMPEG(pool, "-f", "lavfi", "-i", "sine=duration=3", "-i", test_video(pool, "a.y4m", 8, 8, 15),
           "-map", "0", "-map", "1", "-vf", "select=not((n-5)*(n-6)*(n-9)*(n-14))", "-fps_mode",
           "passthrough", "-c:v", "ffv1", "-c:a", "flac", test_path("a.mkv"));
    PtVideo *video = open_video(pool, "a.mkv");
    const int expected[] = {5, 6, 6, 6, 9, 9, 9, 9, 9, 14, 5, 6};
    for (int i = 0; i < PT_COUNT(expected); i++) {
        CHECK_EQUAL(test_frame_number_at(video, 0.1f * (float)i + 0.05f), expected[i]);
    }
}

static const char *first_part(PtPool *pool, const char *name, int percent) {
    size_t size = 0;
    const char *bytes = pt_file_read(pool, test_path(name), 1 << 20, &size);
    const char *path = test_path(pt_format(pool, "%d-%s", percent, name));
    REQUIRE(bytes && pt_file_write(pool, path, bytes, size * (size_t)percent / 100));
    return path;
}

TEST(video, one_that_is_cut_off_is_refused_before_it_plays) {
    FFMPEG(pool, "-f", "lavfi", "-i", "testsrc=size=64x48:rate=10:duration=8", "-c:v", "mpeg4",
           test_path("index-last.mp4"), "-c:v", "mpeg4", "-movflags", "faststart",
           test_path("index-first.mp4"), "-c:v", "mpeg4", test_path("a.mkv"), test_path("a.avi"));
    const char *const names[] = {"index-last.mp4", "index-first.mp4", "a.mkv", "a.avi"};
    for (int i = 0; i < PT_COUNT(names); i++) {
        CHECK_FAILS(pt_video_open(pool, first_part(pool, names[i], 70), 0), "it is cut off");
    }
    CHECK_FAILS(pt_video_open(pool, first_part(pool, "index-first.mp4", 1), 0), "it is cut off");
    CHECK(test_has_no_children());
}

TEST(video, each_other_failure_names_its_cause) {
    const char *whole = test_video(pool, "a.y4m", 8, 8, 1);
    FFMPEG(pool, "-f", "lavfi", "-i", "sine=duration=0.1", "-i", whole, "-map", "0", "-map", "1",
           "-c:v", "png", "-disposition:v", "attached_pic", test_path("covered.flac"));
    REQUIRE(mkfifo(test_path("silent"), 0600) == 0);

    CHECK_FAILS(pt_video_open(pool, test_path("gone.mp4"), 0), "gone.mp4: No such file");
    CHECK_FAILS(pt_video_open(pool, test_path(""), 0), "it is a folder");
    CHECK_FAILS(pt_video_open(pool, test_write("empty.mp4", ""), 0), "it is empty");
    CHECK_FAILS(pt_video_open(pool, test_write("words.mp4", "Only words.\n"), 0), "not a video");
    CHECK_FAILS(pt_video_open(pool, test_write("a.txt", pt_format(pool, "%0999d", 0)), 0),
                "not a video");
    CHECK_FAILS(pt_video_open(pool, test_path("covered.flac"), 0), "only sound");
    CHECK_FAILS(pt_video_open(pool, test_path("silent"), 0.1f), "stalled: nothing came for 0.1 s");
    test_set_variable(pool, "PATH", test_path(""));
    CHECK_FAILS(pt_video_open(pool, whole, 0), "apt install ffmpeg");
    test_set_variable(pool, "PIXELTWIN_STALL_SECONDS", "soon");
    CHECK_FAILS(pt_video_open(pool, whole, 0), "must be a number above 0, not 'soon'");
    CHECK(test_has_no_children());
}
