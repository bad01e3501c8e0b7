// A video is read from start to end, and the last few frames are kept in a ring. A time that is
// further back than those starts the decoder again, and so a short video is decoded only once.
#include "common/video/video.h"

#include "common/base/c_locale.h"
#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "common/video/source.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { RING_BYTES = 16 << 20, MAX_SLOTS = 256, DEFAULT_PATIENCE_S = 15 };

struct PtVideo {
    PtPool *pool;
    const char *name;
    PtSource source;
    PtChild *decoder; // NULL at the end
    bool has_failed;
    int64_t length; // in ticks; 0 until the end has been met

    // Counted since the decoder started. A frame that repeats the one before takes only a tick.
    int64_t ticks, frames;

    // Frame n lies in slot n % slot_count. One slot is kept free, to read into.
    uint8_t *ring;
    int slot_count;
    int64_t first_ticks[MAX_SLOTS];

    PtBitmap *shown;
};

bool pt_is_url(const char *text) {
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789+");
    return length > 0 && strncmp(text + length, "://", 3) == 0;
}

static size_t frame_bytes(const PtVideo *video) {
    return (size_t)video->shown->width * (size_t)video->shown->height * 4;
}

static uint8_t *slot_of(const PtVideo *video, int64_t frame) {
    return video->ring + (size_t)(frame % video->slot_count) * frame_bytes(video);
}

static bool make_ring(PtVideo *video, int width, int height) {
    video->shown = pt_bitmap_create(video->pool, width, height);
    if (!video->shown) {
        return false;
    }
    video->slot_count = clamp((int)(RING_BYTES / frame_bytes(video)), 2, (int)MAX_SLOTS);
    video->ring = pt_alloc(video->pool, (size_t)video->slot_count, frame_bytes(video));
    return video->ring != NULL;
}

// False if there is no more, for whatever reason.
static bool read_tick(PtVideo *video) {
    PtBitmap next = {0};
    if (!pt_decoder_read_size(video->decoder, &video->source, &next.width, &next.height) ||
        (!video->ring && !make_ring(video, next.width, next.height))) {
        return false;
    }
    if (next.width != video->shown->width || next.height != video->shown->height) {
        return pt_fail(video->pool, "it has been replaced by one of another size");
    }
    next.rgba = slot_of(video, video->frames);
    if (!pt_decoder_read_pixels(video->decoder, &video->source, &next)) {
        return false;
    }
    if (video->frames == 0 ||
        memcmp(next.rgba, slot_of(video, video->frames - 1), frame_bytes(video)) != 0) {
        video->first_ticks[video->frames++ % video->slot_count] = video->ticks;
    }
    video->ticks++;
    return true;
}

static void stop(PtVideo *video) {
    pt_free(video->decoder);
    video->decoder = NULL;
}

// Reads the first frame, and on the way finds out whether a URL is a page, and what the video
// needs.
static bool rewind_video(PtVideo *video) {
    stop(video);
    video->ticks = video->frames = 0;
    video->decoder = pt_decoder_start(video->pool, &video->source);
    if (!video->decoder || read_tick(video) || pt_error(video->pool)) {
        bool must_restart =
            video->ticks > 0 && pt_decoder_learn(video->pool, video->decoder, &video->source);
        return !pt_error(video->pool) && (!must_restart || rewind_video(video));
    }
    pt_child_finish(video->decoder, video->source.patience_s);
    if (pt_decoder_suspects_page(video->decoder, &video->source)) {
        return pt_source_follow_page(video->pool, &video->source) && rewind_video(video);
    }
    return pt_decoder_finish(video->pool, video->decoder, &video->source, false);
}

static bool advance(PtVideo *video) {
    if (read_tick(video)) {
        return true;
    }
    bool has_ended = !pt_error(video->pool) &&
                     pt_decoder_finish(video->pool, video->decoder, &video->source, true);
    video->length = video->ticks;
    stop(video);
    return has_ended;
}

// The frame in the ring that is on show at a tick which has been read, or -1 if it has left.
static int64_t find_frame(const PtVideo *video, int64_t tick) {
    for (int64_t frame = video->frames - 1; frame >= 0 && frame > video->frames - video->slot_count;
         frame--) {
        if (video->first_ticks[frame % video->slot_count] <= tick) {
            return frame;
        }
    }
    return -1;
}

static const uint8_t *seek(PtVideo *video, int64_t wanted) {
    for (;;) {
        int64_t tick = video->length > 0 ? wanted % video->length : wanted;
        int64_t frame = tick < video->ticks ? find_frame(video, tick) : -1;
        if (frame >= 0) {
            return slot_of(video, frame);
        }
        if (!(tick < video->ticks ? rewind_video(video) : advance(video))) {
            return NULL;
        }
    }
}

const PtBitmap *pt_video_at(PtVideo *video, float time_s, bool *has_changed) {
    double ticks = fmin(fmax((double)time_s * PT_VIDEO_TICKS_PER_SECOND, 0), 1e15);
    const uint8_t *pixels = video->has_failed ? NULL : seek(video, llround(ticks));
    *has_changed = pixels && memcmp(video->shown->rgba, pixels, frame_bytes(video)) != 0;
    if (*has_changed) {
        memcpy(video->shown->rgba, pixels, frame_bytes(video));
    }
    if (!pixels && !video->has_failed) {
        video->has_failed = true;
        stop(video);
        pt_fail_within(video->pool, "cannot play %s", video->name);
    }
    return video->shown;
}

static bool choose_patience(PtPool *pool, PtSource *source, float patience_s) {
    const char *setting = getenv("PIXELTWIN_STALL_SECONDS");
    if (patience_s > 0 || !setting || !*setting) {
        source->patience_s = patience_s > 0 ? patience_s : DEFAULT_PATIENCE_S;
        return true;
    }
    char *end = NULL;
    source->patience_s = (float)pt_strtod(setting, &end);
    return (!*end && source->patience_s > 0) ||
           pt_fail(pool, "PIXELTWIN_STALL_SECONDS must be a number above 0, not '%s'", setting);
}

static bool choose_input(PtPool *pool, PtSource *source, const char *name) {
    if (pt_is_url(name)) {
        source->input = name;
        return true;
    }
    struct stat status;
    if (stat(name, &status) != 0 || access(name, R_OK) != 0) {
        return pt_fail(pool, "%s", strerror(errno));
    }
    source->path = S_ISREG(status.st_mode) ? name : NULL;
    if (S_ISDIR(status.st_mode) || (source->path && status.st_size == 0)) {
        return pt_fail(pool, source->path ? "it is empty" : "it is a folder");
    }
    // With "file:", no name can pass for an option or a protocol. But ffmpeg would still take
    // "%d.png" for a numbered series, and animate any ".txt", so such names are kept from it.
    source->is_on_stdin = source->path && (strchr(name, '%') || pt_has_extension(name, ".txt"));
    source->input = pt_format(pool, "file:%s", source->is_on_stdin ? "/dev/stdin" : name);
    return source->input != NULL;
}

static void close_video(void *video) {
    pt_pool_destroy(((PtVideo *)video)->pool);
}

PtVideo *pt_video_open(PtPool *pool, const char *path_or_url, float patience_s) {
    PtPool *own = pt_pool_create(pool);
    PtVideo *video = own ? pt_alloc_object(pool, sizeof *video, close_video) : NULL;
    if (!video) {
        return NULL;
    }
    *video = (PtVideo){.pool = own, .name = pt_format(own, "%s", path_or_url)};
    PtSource *source = &video->source;
    if (video->name && choose_patience(own, source, patience_s) &&
        choose_input(own, source, video->name) && rewind_video(video) &&
        (!source->path || pt_source_check_end(own, source))) {
        return video;
    }
    pt_free(video);
    pt_fail_within(pool, "cannot play %s", path_or_url);
    return NULL;
}
