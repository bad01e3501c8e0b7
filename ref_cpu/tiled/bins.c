// Binning: sets triangles up, and adds each to the list of every tile that it may touch.
#include "common/base/pool.h"
#include "ref_cpu/tiled/tiled.h"

#include <limits.h>
#include <string.h>

bool pt_bins_reset(PtBins *bins, int tiles_across, int tiles_up) {
    size_t count = (size_t)tiles_across * (size_t)tiles_up;
    PtBin *lists = pt_grow(bins->pool, bins->bins, &bins->bin_capacity, count, sizeof *lists);
    if (!lists) {
        return false;
    }
    bins->bins = memset(lists, 0, count * sizeof *lists);
    bins->triangle_count = 0;
    bins->entry_count = 1;
    bins->tiles_across = tiles_across;
    return true;
}

// An edge function is largest at one corner of the tile. If even that is outside, all of it is.
static bool may_touch(const PtTiledTriangle *triangle, int column, int row) {
    for (int i = 0; i < 3; i++) {
        PtEdge edge = triangle->edges[i];
        int64_t x = column * PT_TILE_SIZE + (edge.a > 0 ? PT_TILE_SIZE - 1 : 0);
        int64_t y = row * PT_TILE_SIZE + (edge.b > 0 ? PT_TILE_SIZE - 1 : 0);
        if (edge.a * x + edge.b * y + edge.c < 0) {
            return false;
        }
    }
    return true;
}

static bool append(PtBins *bins, PtBin *bin, int triangle) {
    if ((size_t)bins->entry_count >= bins->entry_capacity) {
        PtBinEntry *entries = bins->entry_count < INT_MAX / 2
                                  ? pt_grow(bins->pool, bins->entries, &bins->entry_capacity,
                                            (size_t)bins->entry_count + 1024, sizeof *entries)
                                  : NULL;
        if (!entries) {
            return false;
        }
        bins->entries = entries;
    }
    int entry = bins->entry_count++;
    bins->entries[entry] = (PtBinEntry){triangle, 0};
    bins->entries[bin->last].next = entry;
    bin->first = bin->first ? bin->first : entry;
    bin->last = entry;
    return true;
}

static bool bin_triangle(PtBins *bins, int index) {
    const PtTiledTriangle *triangle = &bins->triangles[index];
    int left = triangle->left / PT_TILE_SIZE;
    int right = triangle->right / PT_TILE_SIZE;
    int bottom = triangle->bottom / PT_TILE_SIZE;
    int top = triangle->top / PT_TILE_SIZE;
    bool is_small = left == right || bottom == top;
    for (int row = bottom; row <= top; row++) {
        for (int column = left; column <= right; column++) {
            if ((is_small || may_touch(triangle, column, row)) &&
                !append(bins, &bins->bins[row * bins->tiles_across + column], index)) {
                return false;
            }
        }
    }
    return true;
}

static bool make_room_for_pieces(PtBins *bins) {
    size_t needed = (size_t)bins->triangle_count + PT_MAX_PIECES;
    if (needed <= bins->triangle_capacity) {
        return true;
    }
    PtTiledTriangle *triangles =
        pt_grow(bins->pool, bins->triangles, &bins->triangle_capacity, needed, sizeof *triangles);
    bins->triangles = triangles ? triangles : bins->triangles;
    return triangles != NULL;
}

// Triangles are counted through the geometry's instances, one after another.
bool pt_bins_add(PtBins *bins, const PtGeometry *geometry, int first_triangle, int end_triangle) {
    int per_instance = geometry->draw->call->index_count / 3;
    int instance = first_triangle / per_instance;
    int triangle = first_triangle % per_instance;
    for (int i = first_triangle; i < end_triangle; i++) {
        if (!make_room_for_pieces(bins)) {
            return false;
        }
        int pieces =
            pt_setup_triangle(geometry, instance, triangle, &bins->triangles[bins->triangle_count]);
        for (; pieces > 0; pieces--) {
            if (!bin_triangle(bins, bins->triangle_count++)) {
                return false;
            }
        }
        if (++triangle == per_instance) {
            triangle = 0;
            instance++;
        }
    }
    return true;
}
