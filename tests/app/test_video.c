// --video, on the command line and in replays.
#include "common/base/compiler.h"
#include "common/base/file.h"
#include "tests/app/outputs.h"
#include "tests/support/videos.h"
#include <pixeltwin/pixeltwin.h>

#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { PATIENCE_MS = 60000 };

#define PLAY(pool, name, video) RENDER_SMALL(pool, "projector", name, "--frame=9", video)

TEST(video_option, a_name_is_just_a_name) {
    const char *const names[] = {"-i", "pipe:0 ; $(touch x) 'a' \"b\" *"};
    test_video(pool, "plain.y4m", 16, 16, 3);
    PLAY(pool, "plain.png", "--video=plain.y4m");
    for (int i = 0; i < PT_COUNT(names); i++) {
        test_video(pool, names[i], 16, 16, 3);
        PLAY(pool, "a.png", pt_format(pool, "--video=%s", names[i]));
        CHECK_THAT(have_same_bytes(pool, "a.png", "plain.png"), "%s", names[i]);
    }
    CHECK(access(test_path("x"), F_OK) != 0);

    // To ffmpeg this name means a series, which here would begin with a smaller picture.
    PtImage *image = pt_image_create(pool, 3, 2, 3);
    REQUIRE(image && rename(test_path("a.png"), test_path("a%d.png")) == 0 &&
            pt_image_save_png(pool, image, test_path("a1.png")));
    PtVideo *video = pt_video_open(pool, test_path("a%d.png"), 0);
    REQUIRE(video);
    bool has_changed = false;
    CHECK_EQUAL(pt_video_at(video, 1, &has_changed)->width, 64);
}

TEST(video_option, trouble_is_one_line_and_status_2) {
    test_video(pool, "clip.mp4", 16, 16, 1);
    test_write("words.mkv", "Only words.\n");
    CHECK_REFUSED(PIXELTWIN(pool, "render", "projector", "--video", "words.mkv", "-o", "a.png"),
                  "cannot play words.mkv: it is not a video");
    CHECK_REFUSED(PIXELTWIN(pool, "render", "projector", "--video", "clip.mp4", "-o", "clip.mp4"),
                  "also an input");
    TestCommand command = {
        WORDS("render", "projector", "--video", test_listen(pool)->url, "-o", "a.png"),
        .environment = WORDS("PIXELTWIN_STALL_SECONDS=0.1")};
    CHECK_REFUSED(test_command(pool, &command), "it has stalled: nothing came for 0.1 s");
}

static bool is_readable(int socket) {
    return poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, PATIENCE_MS) == 1;
}

// ffmpeg would wait for this server for ever, so the connection closes only if it is killed.
TEST(video_option, ffmpeg_ends_with_the_program_even_if_that_is_killed) {
    TestServer *server = test_listen(pool);
    const char *const *arguments = WORDS(test_beside("pixeltwin"), "render", "projector", "--video",
                                         server->url, "-o", test_path("a.png"));
    const int signals[] = {SIGTERM, SIGKILL};
    for (int i = 0; i < PT_COUNT(signals); i++) {
        pid_t program = 0;
        REQUIRE(posix_spawn(&program, arguments[0], NULL, NULL, (char **)arguments, environ) == 0);
        int connection = is_readable(server->socket) ? accept(server->socket, NULL, NULL) : -1;
        kill(program, signals[i]);
        waitpid(program, NULL, 0);
        REQUIRE(connection >= 0);
        char request[1024];
        ssize_t count = 1;
        while (count > 0 && is_readable(connection)) {
            count = read(connection, request, sizeof request);
        }
        CHECK(count <= 0);
        close(connection);
    }
}

TEST(video_option, a_replay_may_name_a_file_beside_it_or_a_url) {
    REQUIRE(pt_folder_create(pool, test_path("kept")));
    const TestRoute route = {.path = "/clip", .file = test_video(pool, "kept/a:b", 16, 16, 3)};
    const char *const videos[] = {"a:b",
                                  pt_format(pool, "%s/clip", test_serve(pool, &route, 1)->url)};
    PLAY(pool, "direct.png", "--video=kept/a:b");
    for (int i = 0; i < PT_COUNT(videos); i++) {
        test_write("kept/replay.json",
                   pt_format(pool,
                             "{\"format\": \"pixeltwin-replay\", \"version\": 1, \"last_frame\": 9,"
                             " \"lesson\": \"projector\", \"video\": \"%s\", \"events\": []}",
                             videos[i]));
        RENDER_SMALL(pool, "projector", "a.png", "--replay", "kept/replay.json");
        CHECK_THAT(have_same_bytes(pool, "a.png", "direct.png"), "%s", videos[i]);
    }
}
