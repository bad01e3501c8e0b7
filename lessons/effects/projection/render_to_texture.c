#include "lessons/effects/projection/render_to_texture.h"
#include "common/base/pool.h"

#include <pixeltwin/core/base.h>

PtFeed *pt_feed_create(PtPool *pool, const char *name, int width, int height) {
    PtPool *own = pt_pool_create(pool);
    PtFeedInternal *internal = own ? PT_NEW(own, PtFeedInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    const uint8_t black[] = {0, 0, 0, 255};
    *internal = (PtFeedInternal){.next_frame = {-1, -1}};
    PtFeed feed = {.pose = pt_identity(), .fov_deg = 45, .internal = internal};
    for (int i = 0; i < 2; i++) {
        internal->pictures[i] =
            pt_texture_create(own, &(PtTextureDesc){.name = i ? "feed-odd" : "feed-even",
                                                    .width = width,
                                                    .height = height,
                                                    .persistent = true});
    }
    feed.view = pt_view_create(own, name, internal->pictures[0]);
    internal->blank = pt_texture_create(
        own, &(PtTextureDesc){.name = "blank", .width = 1, .height = 1, .pixels = black});
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &feed, sizeof feed));
}

// The frame's number picks the target. Swapping two pointers would do the same, until a paused game
// drew one frame twice.
PtView pt_feed_begin(PtFeed *feed, int frame_number) {
    PtView view = *feed->view;
    view.picture = feed->internal->pictures[frame_number % 2];
    feed->internal->next_frame[frame_number % 2] = frame_number + 1;
    const PtTextureDesc *size = pt_texture_desc(view.picture);
    view.camera = pt_posed_camera(feed->pose, feed->fov_deg, size->width, size->height);
    return view;
}

PtView pt_feed_capture(PtFeed *feed, PtFrame *frame, int frame_number, const PtTheatre *theatre,
                       const PtSet *set) {
    PtView view = pt_feed_begin(feed, frame_number);
    pt_theatre_draw_surfaces(theatre, frame, &view, set);
    pt_theatre_draw_light(theatre, frame, &view);
    pt_view_develop(&view, frame);
    pt_theatre_draw_transparent(theatre, frame, &view, set);
    return view;
}

bool pt_feed_is_live(const PtFeed *feed, int frame_number) {
    return feed->internal->next_frame[(frame_number + 1) % 2] == frame_number;
}

PtTexture *pt_feed_picture(const PtFeed *feed, int frame_number) {
    return pt_feed_is_live(feed, frame_number) ? feed->internal->pictures[(frame_number + 1) % 2]
                                               : feed->internal->blank;
}
