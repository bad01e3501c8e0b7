// Stored tracks: what <pixeltwin/effects/ground.h> keeps private.
#ifndef PT_GROUND_TRACK_STORE_H
#define PT_GROUND_TRACK_STORE_H

#include <pixeltwin/effects/ground.h>

// One of the endless ground's texels. A window is known by its `corner`, the first of them.
typedef struct PtTexel {
    int64_t x, y;
} PtTexel;

PtTrackStore *pt_track_store_create(PtPool *pool, int window_size, int tile_count);

// Every track loses this much, wherever it is.
void pt_track_store_refill(PtTrackStore *store, float amount);

// Draws the tiles that are coming into the window, in the pass that makes its mask.
void pt_track_store_restore(const PtTrackStore *store, PtFrame *frame, PtTexel corner,
                            PtTexel last_corner);

// Notes that these texels of the window may have changed.
void pt_track_store_touch(PtTrackStore *store, PtTexel corner, PtRect texels);

// Copies the tiles that were touched, if there are any, in the pass "store".
void pt_track_store_save(PtTrackStore *store, PtFrame *frame, PtTexel corner, PtTexture *mask);

#endif
