// Small videos for tests, and a web server on loopback to fetch them from.
#ifndef TEST_SUPPORT_VIDEOS_H
#define TEST_SUPPORT_VIDEOS_H

#include "common/video/video.h"
#include "tests/support/command.h"

// Runs ffmpeg with these arguments.
#define FFMPEG(pool, ...) test_ffmpeg(pool, WORDS("ffmpeg", "-loglevel", "error", __VA_ARGS__))
void test_ffmpeg(PtPool *pool, const char *const *arguments);

// Writes a grey Y4M video of 10 frames a second, and returns its path. The top left quarter is
// white, and the rest has the level 20 + 5 * (n % 40) in frame n.
const char *test_video(PtPool *pool, const char *name, int width, int height, int frames);

// The n % 40 of a frame of such a video.
int test_frame_number(const PtBitmap *frame);
int test_frame_number_at(PtVideo *video, float time_s);

// Whether this program has no child process, running or ended.
bool test_has_no_children(void);

// Sets an environment variable until the result is freed.
void *test_set_variable(PtPool *pool, const char *name, const char *value);

// A socket that listens on loopback and answers nothing, for as long as the pool lasts.
typedef struct {
    int socket;
    const char *url; // with no slash at its end
    int process;
} TestServer;

TestServer *test_listen(PtPool *pool);

typedef struct {
    const char *path, *file;
    const char *needs[2]; // without these in the request, the answer is 403
    bool breaks_off;      // half way through the file
    bool stalls;          // likewise, but the connection stays open
} TestRoute;

// The same, but it answers. Any other path gets 404. pt_free() stops it.
TestServer *test_serve(PtPool *pool, const TestRoute *routes, int count);

#endif
