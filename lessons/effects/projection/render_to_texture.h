// A camera that captures a theatre into a texture, for a monitor or a projector to show.
//
// It has two pictures, and draws into one while all who show it read the other. So the feed is
// always exactly one frame old, in whatever order the views are drawn, and the camera may look at
// its own picture. Everything that it sees is drawn in every frame, also on the way to a later one.
//
//     gate->picture = pt_feed_picture(feed, frame_number);
//     pt_gate_draw(gate, frame);
//     pt_theatre_cast(theatre, frame, set);
//     pt_feed_capture(feed, frame, frame_number, theatre, set);
//
// Frames are numbered 0, 1, 2... The same number may come again, and gives the same result.
#ifndef PT_FEED_H
#define PT_FEED_H

#include "lessons/engine/render/deferred_renderer.h"

// Change the first two at any time.
typedef struct PtFeed {
    PtMat4 pose;   // it looks down its -z
    float fov_deg; // from the bottom of its picture to the top; 45 at first

    PtView *view;
    PtTexture *pictures[2]; // RGBA8, for the even frames and the odd ones
    int next_frame[2];      // the frame after the one that each holds, or -1
    PtTexture *blank;
} PtFeed;

// The name, which is not copied, goes before those of its passes.
PtFeed *pt_feed_create(PtPool *pool, const char *name, int width, int height);

// The passes "surfaces", "light" and "picture". Returns their view, so that more can be drawn into
// the last of them.
PtView pt_feed_capture(PtFeed *feed, PtFrame *frame, int frame_number, const PtTheatre *theatre,
                       const PtSet *set);

// That view alone, for drawing the passes yourself. Its picture then counts as captured.
PtView pt_feed_begin(PtFeed *feed, int frame_number);

// Whether it captured the frame before this one.
bool pt_feed_is_live(const PtFeed *feed, int frame_number);

// The picture of the frame before, or one black texel if there is none.
PtTexture *pt_feed_picture(const PtFeed *feed, int frame_number);

#endif
