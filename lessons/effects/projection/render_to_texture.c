#include "lessons/effects/projection/render_to_texture.h"

#include "common/maths/transform.h"

PtFeed *pt_feed_create(PtPool *pool, const char *name, int width, int height) {
    PtPool *own = pt_pool_create(pool);
    if (!own) {
        return NULL;
    }
    const uint8_t black[] = {0, 0, 0, 255};
    PtFeed feed = {.pose = pt_identity(), .fov_deg = 45, .next_frame = {-1, -1}};
    for (int i = 0; i < 2; i++) {
        feed.pictures[i] =
            pt_texture_create(own, &(PtTextureDesc){.name = i ? "feed-odd" : "feed-even",
                                                    .width = width,
                                                    .height = height,
                                                    .persistent = true});
    }
    feed.view = pt_view_create(own, name, feed.pictures[0]);
    feed.blank = pt_texture_create(
        own, &(PtTextureDesc){.name = "blank", .width = 1, .height = 1, .pixels = black});
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &feed, sizeof feed));
}

// The frame's number picks the target. Swapping two pointers would do the same, until a paused game
// drew one frame twice.
PtView pt_feed_begin(PtFeed *feed, int frame_number) {
    PtView view = *feed->view;
    view.picture = feed->pictures[frame_number % 2];
    feed->next_frame[frame_number % 2] = frame_number + 1;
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
    return view;
}

bool pt_feed_is_live(const PtFeed *feed, int frame_number) {
    return feed->next_frame[(frame_number + 1) % 2] == frame_number;
}

PtTexture *pt_feed_picture(const PtFeed *feed, int frame_number) {
    return pt_feed_is_live(feed, frame_number) ? feed->pictures[(frame_number + 1) % 2]
                                               : feed->blank;
}
