// Keeps tracks that have left the window, in a fixed number of tiles on one render target. Nothing
// is read back. When it is full, the tile that was trodden longest ago makes room.
#ifndef PT_TRACK_STORE_H
#define PT_TRACK_STORE_H

#include "common/frame/frame.h"

enum { PT_TILES_ACROSS_WINDOW = 8, PT_MAX_STORED_TILES = 4096 };

// One of the endless ground's texels. A window is known by its `corner`, the first of them.
typedef struct PtTexel {
    int64_t x, y;
} PtTexel;

typedef struct PtTrackStore PtTrackStore;

PtTrackStore *pt_track_store_create(PtPool *pool, int window_size, int tile_count);
PtTexture *pt_track_store_texture(const PtTrackStore *store);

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
