// Moving pictures from any file or URL that ffmpeg can open, or from a page that yt-dlp knows.
#ifndef PT_VIDEO_H
#define PT_VIDEO_H

#include <pixeltwin/core/base.h>

enum {
    PT_MAX_VIDEO_SIZE = 640,       // a video with a longer side is scaled down
    PT_VIDEO_TICKS_PER_SECOND = 60 // how finely the time picks frames
};

typedef struct PtVideo PtVideo;

// Gives up on a video from which nothing comes for `patience_s`. With 0, that is the number in
// the environment variable PIXELTWIN_STALL_SECONDS, or else 15. pt_free() closes it.
PtVideo *pt_video_open(PtPool *pool, const char *path_or_url, float patience_s);

// The frame on show at that time, counted from the first and looping: upright, with square pixels,
// and always of one size. It waits for the frame, so the same time always gives the same one.
// Time may also stand still or go back. The bitmap lasts until the next call.
//
// A failure goes to the pool once, and from then on the video stands still.
const PtBitmap *pt_video_at(PtVideo *video, float time_s, bool *has_changed);

// Whether it begins like "https://".
bool pt_is_url(const char *text);

#endif
