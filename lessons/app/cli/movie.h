// Writes a GIF or an MP4, through ffmpeg.
#ifndef PT_CLI_MOVIE_H
#define PT_CLI_MOVIE_H

#include <pixeltwin/pixeltwin.h>

typedef struct Movie Movie;

bool is_movie_path(const char *path);

// 1 to keep every frame. A GIF cannot play at 60 a second, so it keeps every second one.
int movie_frame_step(const char *path);

// A movie that is freed unfinished leaves no file.
Movie *movie_start(PtPool *pool, const char *path, int width, int height);
bool movie_add(Movie *movie, const PtImage *rgb);
bool movie_finish(Movie *movie);

#endif
