// Where a video comes from, and the programs that fetch it. For common/video/ alone.
#ifndef PT_VIDEO_SOURCE_H
#define PT_VIDEO_SOURCE_H

#include "common/base/child.h"
#include <pixeltwin/core/base.h>

typedef struct PtSource {
    const char *input; // as ffmpeg is to be told it
    const char *path;  // if it is a regular file
    bool is_on_stdin;  // of ffmpeg
    bool is_from_page;
    const char *headers, *cookies; // that the page's stream needs
    float patience_s;

    // What its first frame has shown it to need.
    bool is_known;
    const char *alpha_decoder; // of ffmpeg's, the one that reads its alpha; or NULL
    bool is_hdr, states_primaries;
} PtSource;

// ---- ffmpeg.c

// Starts at the first frame, and writes one for each tick.
PtChild *pt_decoder_start(PtPool *pool, const PtSource *source);

// Each frame is a size, and then pixels for a bitmap of that size. False if there is no more.
bool pt_decoder_read_size(PtChild *decoder, const PtSource *source, int *width, int *height);
bool pt_decoder_read_pixels(PtChild *decoder, const PtSource *source, PtBitmap *frame);

// Learns from a decoder that has given its first frame what the source needs. Returns whether it
// has to be started again for that.
bool pt_decoder_learn(PtPool *pool, const PtChild *decoder, PtSource *source);

// When there is no more: true if that was the video's proper end. Otherwise it says why not.
bool pt_decoder_finish(PtPool *pool, PtChild *decoder, const PtSource *source, bool had_frames);

// Whether a finished decoder was given what could be a web page.
bool pt_decoder_suspects_page(const PtChild *decoder, const PtSource *source);

// Looks at a file's last second, so that one that is cut off is refused before it is played.
bool pt_source_check_end(PtPool *pool, const PtSource *source);

// ---- page.c

// Puts a page's stream in the place of the page.
bool pt_source_follow_page(PtPool *pool, PtSource *source);

#endif
