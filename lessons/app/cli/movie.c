#include "lessons/app/cli/movie.h"

#include "common/base/child.h"
#include "common/base/file.h"
#include "common/base/pool.h"
#include "lessons/lesson.h"

#include <math.h>

struct Movie {
    PtPool *pool, *own;
    PtOutput *output;
    PtChild *encoder;
    uint8_t *row;
};

bool is_movie_path(const char *path) {
    return path && (pt_has_extension(path, ".gif") || pt_has_extension(path, ".mp4"));
}

int movie_frame_step(const char *path) {
    return pt_has_extension(path, ".gif") ? 2 : 1;
}

// The encoder goes first, or it could make the file again.
static void abandon(void *object) {
    Movie *movie = object;
    pt_pool_destroy(movie->own);
    pt_free(movie->output);
}

Movie *movie_start(PtPool *pool, const char *path, int width, int height) {
    PtOutput *output = pt_output_open(pool, path);
    PtPool *own = output ? pt_pool_create(pool) : NULL;
    Movie *movie = own ? pt_alloc_object(pool, sizeof *movie, abandon) : NULL;
    if (!movie) {
        return NULL;
    }
    *movie = (Movie){pool, own, output, .row = PT_NEW(own, uint8_t, (size_t)width * 3)};
    bool is_gif = pt_has_extension(path, ".gif");
    const char *gif_filter = "split[a][b];[a]palettegen[colors];"
                             "[b][colors]paletteuse=dither=bayer:diff_mode=rectangle";
    const char *mp4_filter = "pad=ceil(iw/2)*2:ceil(ih/2)*2,format=yuv420p"; // H.264 is never odd
    // clang-format off
    const char *arguments[] = {
        "ffmpeg", "-loglevel", "error", "-y",
        "-f", "rawvideo", "-pixel_format", "rgb24",
        "-video_size", pt_format(pool, "%dx%d", width, height),
        "-framerate", pt_format(pool, "%d", PT_FRAMES_PER_SECOND / movie_frame_step(path)),
        "-i", "pipe:0",
        "-filter_complex", is_gif ? gif_filter : mp4_filter,
        "-f", is_gif ? "gif" : "mp4",
        // With "file:", no name can pass for an option or a protocol.
        pt_format(pool, "file:%s", output->temporary_path ? output->temporary_path : path),
        NULL};
    // clang-format on
    if (!pt_error(pool) && !(movie->encoder = pt_child_start(own, arguments, NULL))) {
        pt_fail_within(pool, "a GIF or MP4 needs ffmpeg (on Debian, apt install ffmpeg)");
    }
    return movie->encoder ? movie : NULL;
}

static bool fail(Movie *movie, const char *how) {
    return pt_fail(movie->pool, "cannot write %s: ffmpeg %s (%s)", movie->output->path, how,
                   pt_child_last_words(movie->own, movie->encoder));
}

bool movie_add(Movie *movie, const PtImage *rgb) {
    for (int y = rgb->height - 1; y >= 0; y--) {
        const float *row = pt_image_at(rgb, 0, y);
        for (int i = 0; i < rgb->width * 3; i++) {
            movie->row[i] = (uint8_t)pt_to_level(row[i]);
        }
        if (!pt_child_write(movie->encoder, movie->row, (size_t)rgb->width * 3)) {
            pt_child_finish(movie->encoder, INFINITY);
            return fail(movie, "gave up");
        }
    }
    return true;
}

bool movie_finish(Movie *movie) {
    if (!pt_child_finish(movie->encoder, INFINITY)) {
        return fail(movie, "failed");
    }
    PtOutput *output = movie->output;
    movie->output = NULL;
    return pt_output_commit(output);
}
