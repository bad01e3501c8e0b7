// Videos from a server on loopback, and from its pages through a stand-in for yt-dlp.
#include "common/base/compiler.h"
#include "common/base/file.h"
#include "tests/support/videos.h"

#include <stdlib.h>
#include <sys/stat.h>

static TestServer *serve(PtPool *pool) {
    const char *clip = test_video(pool, "a.y4m", 32, 32, 30);
    const TestRoute routes[] = {
        {.path = "/clip", .file = clip},
        {.path = "/broken", .file = clip, .breaks_off = true},
        {.path = "/slow", .file = clip, .stalls = true},
        {.path = "/watch?v=-x&$(y)", .file = test_write("page", "<!doctype html><p>A film</p>")},
        {.path = "/private",
         .file = clip,
         .needs = {"\r\nReferer: the page\r\n", "\r\nCookie: a=1; b=2\r\n"}},
    };
    return test_serve(pool, routes, PT_COUNT(routes));
}

static PtVideo *fetch(PtPool *pool, const TestServer *server, const char *path, float patience_s) {
    return pt_video_open(pool, pt_format(pool, "%s%s", server->url, path), patience_s);
}

// Puts a script on the PATH, ahead of the real program.
static void pretend(PtPool *pool, const char *name, const char *script) {
    const char *path =
        test_write(pt_format(pool, "tools/%s", name), pt_format(pool, "#!/bin/sh\n%s\n", script));
    REQUIRE(chmod(path, 0700) == 0);
    test_set_variable(pool, "PATH", pt_format(pool, "%s:%s", test_path("tools"), getenv("PATH")));
}

TEST(video_url, plays_and_loops_or_says_why_not) {
    TestServer *server = serve(pool);
    PtVideo *video = fetch(pool, server, "/clip", 0);
    REQUIRE(video);
    CHECK_EQUAL(test_frame_number_at(video, 3 + 1.25f), 12);

    video = fetch(pool, server, "/broken", 0);
    REQUIRE(video);
    CHECK_EQUAL(test_frame_number_at(video, 0.55f), 5);
    CHECK_EQUAL(test_frame_number_at(video, 2), 5);
    CHECK_FAILS(false, "/broken: it is cut off");

    CHECK_FAILS(fetch(pool, server, "/gone", 0), "404 Not Found");
    pt_free(server);
    CHECK(test_has_no_children());
}

TEST(video_url, an_mp4_with_its_index_last_needs_a_server_that_can_seek) {
    // Large enough that ffmpeg cannot go back within its own buffer.
    FFMPEG(pool, "-i", test_video(pool, "a.y4m", 128, 128, 30), "-c:v", "rawvideo", "-pix_fmt",
           "uyvy422", test_path("a.mov"));
    TestServer *server =
        test_serve(pool, &(TestRoute){.path = "/a", .file = test_path("a.mov")}, 1);
    CHECK_FAILS(fetch(pool, server, "/a", 0), "cannot send it in parts");
}

// On a busy machine it may be given up on before its first frame, and that is a stall too.
TEST(video_url, one_that_stalls_half_way_is_given_up) {
    TestServer *server = serve(pool);
    PtVideo *video = fetch(pool, server, "/slow", 0.4f);
    if (video) {
        test_frame_number_at(video, 2);
    }
    CHECK_FAILS(false, "/slow: it has stalled");
    pt_free(server);
    CHECK(test_has_no_children());
}

TEST(video_url, a_page_plays_through_yt_dlp_with_its_headers_and_cookies) {
    TestServer *server = serve(pool);
    const char *domain = server->url + sizeof "http://" - 1;
    pretend(pool, "yt-dlp",
            pt_format(pool,
                      "printf '%%s\\n' \"$@\" >'%s'\n"
                      "echo %s/private\n"
                      "echo '{\"Referer\": \"the page\"}'\n"
                      "echo 'a=1; Domain=%s; Path=/; Expires=4000000000; b=2; Domain=%s; Path=/'",
                      test_path("arguments"), server->url, domain, domain));
    PtVideo *video = fetch(pool, server, "/watch?v=-x&$(y)", 0);
    REQUIRE(video);
    CHECK_EQUAL(test_frame_number_at(video, 1.25f), 12);
    CHECK_CONTAINS(pt_file_read(pool, test_path("arguments"), 4096, NULL),
                   pt_format(pool, "\n--\n%s/watch?v=-x&$(y)\n", server->url));
}

TEST(video_url, a_page_that_cannot_be_played_says_what_is_needed) {
    TestServer *server = serve(pool);
    const char *page = "/watch?v=-x&$(y)";
    const char *programs = pt_format(pool, "%s", getenv("PATH"));
    pretend(pool, "yt-dlp", "echo 'ERROR: Unsupported URL' >&2; exit 1");
    CHECK_FAILS(fetch(pool, server, page, 0),
                "yt-dlp gets a video from it (ERROR: Unsupported URL)");
    pretend(pool, "yt-dlp", pt_format(pool, "echo 'file:%s'", test_path("a.y4m")));
    CHECK_FAILS(fetch(pool, server, page, 0), "no HTTP or HTTPS stream");

    remove(test_path("tools/yt-dlp"));
    pretend(pool, "ffmpeg", pt_format(pool, "PATH='%s' exec ffmpeg \"$@\"", programs));
    test_set_variable(pool, "PATH", test_path("tools"));
    CHECK_FAILS(fetch(pool, server, page, 0), "a web page needs yt-dlp");
    pt_free(server);
    CHECK(test_has_no_children());
}
