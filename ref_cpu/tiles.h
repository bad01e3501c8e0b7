// The parts of the `tiled` traversal: raster_tiled.c shares out the work, bins.c sorts triangles
// into tiles, and tile.c draws one tile.
#ifndef PT_TILES_H
#define PT_TILES_H

#include "ref_cpu/stages.h"

enum { PT_TILE_SIZE = 64 }; // pixels along a side: colour and depth fit in the nearest cache

// ---- bins.c

typedef struct PtBinEntry {
    int triangle;
    int next; // 0 ends the list, so entry 0 is never used
} PtBinEntry;

typedef struct PtBin {
    int first, last;
} PtBin;

// A stretch of consecutive triangles, set up and listed by tile. One thread fills it, from a pool
// of its own. Tiles go through the stretches in order, which keeps the order of drawing.
typedef struct PtBins {
    PtPool *pool;
    PtTriangle *triangles;
    PtBinEntry *entries;
    PtBin *bins;
    size_t triangle_capacity, entry_capacity, bin_capacity;
    int triangle_count, entry_count, tiles_across;
} PtBins;

// These fail only when out of memory.
bool pt_bins_reset(PtBins *bins, int tiles_across, int tiles_up);
bool pt_bins_add(PtBins *bins, const PtGeometry *geometry, int first_triangle, int end_triangle);

// ---- tile.c

// For each pattern of PT_LANES bits, which bits are set.
typedef struct PtLaneTable {
    int32_t lanes[1 << PT_LANES][PT_LANES];
    uint8_t counts[1 << PT_LANES];
} PtLaneTable;

void pt_lane_table_fill(PtLaneTable *table);

// Fragments that wait to be shaded, in runs of one triangle each.
typedef struct PtFragmentQueue {
    PtFragmentBatch batch;
    const PtTriangle *run_triangles[PT_BATCH_ROOM];
    int run_ends[PT_BATCH_ROOM];
    int run_count;
    PtUndeclared undeclared;
} PtFragmentQueue;

// Draws the part of a triangle that lies in the tile whose corner is (left, bottom). Its fragments
// may stay in the queue.
void pt_tile_draw(PtFragmentQueue *queue, const PtLaneTable *table, const PtTriangle *original,
                  int left, int bottom);

// Shades and merges all that is queued.
void pt_tile_flush(PtFragmentQueue *queue);

#endif
