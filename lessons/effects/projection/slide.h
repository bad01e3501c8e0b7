// Something to project: a picture or a video, the user's or a generated one.
#ifndef PT_SLIDE_H
#define PT_SLIDE_H

#include "common/frame/frame.h"

// A picture with a longer side is scaled down. What is transparent in it gives no light.
enum { PT_MAX_SLIDE_SIZE = 2048 };

typedef struct PtSlideDesc {
    const char *picture_path, *video_path; // at most one; with neither, it is generated
    bool moves;                            // whether a generated one is a clip, or a still
    uint32_t seed;
} PtSlideDesc;

typedef struct PtSlide PtSlide;

// pt_free() frees it, and ends a video's ffmpeg. common/video/video.h tells how videos play.
PtSlide *pt_slide_create(PtPool *pool, const PtSlideDesc *desc);

// The picture at that moment, for a gate. It may add a pass, so call it between passes, once a
// frame. After a failure, which goes to the pool, it still gives a texture.
PtTexture *pt_slide_at(PtSlide *slide, PtFrame *frame, float time_s);

#endif
