// A surface's contents are a tree of ids: slices, rows and tiles. Where two trees have the same id
// they have the same texels, so finding what a step changed costs no more than the change.
#include "common/snapshot/player.h"

#include "common/maths/glsl.h"

#include <string.h>

enum { TILE = PT_SNAPSHOT_TILE };

typedef struct {
    PtSnapshot *snapshot;
    PtRect whole, within;
    PtTileChange tile;
    PtTileVisitor *visit;
    void *context;
} Walk;

static bool visit_tile(Walk *walk, PtId before, PtId after) {
    PtTileChange *tile = &walk->tile;
    size_t size = (size_t)tile->rect.width * tile->rect.height * tile->format->texel_bytes;
    PtBytes old = pt_record_bytes(walk->snapshot, before);
    PtBytes new = pt_record_bytes(walk->snapshot, after);
    if (new.size != size || (before && old.size != size)) {
        return pt_snapshot_is_corrupt(walk->snapshot, "a tile is missing, or has the wrong size");
    }
    tile->before = before ? old.start : NULL;
    tile->after = new.start;
    return walk->visit(walk->context, tile);
}

static bool visit_row(Walk *walk, int row, PtId before, PtId after) {
    PtIds old = pt_record_list(walk->snapshot, before), new = pt_record_list(walk->snapshot, after);
    PtRect within = walk->within;
    bool ok = true;
    for (int i = within.x / TILE; ok && i * TILE < within.x + within.width; i++) {
        walk->tile.rect =
            pt_rect_intersect((PtRect){i * TILE, row * TILE, TILE, TILE}, walk->whole);
        ok = (pt_id_at(new, i) && pt_id_at(old, i) == pt_id_at(new, i)) ||
             visit_tile(walk, pt_id_at(old, i), pt_id_at(new, i));
    }
    return ok;
}

static bool visit_slice(Walk *walk, PtId before, PtId after) {
    PtIds old = pt_record_list(walk->snapshot, before), new = pt_record_list(walk->snapshot, after);
    PtRect within = walk->within;
    bool ok = true;
    for (int i = within.y / TILE; ok && i * TILE < within.y + within.height; i++) {
        ok = (pt_id_at(new, i) && pt_id_at(old, i) == pt_id_at(new, i)) ||
             visit_row(walk, i, pt_id_at(old, i), pt_id_at(new, i));
    }
    return ok;
}

bool pt_visit_changes(PtSnapshot *snapshot, const PtViewRecord *view, PtSlices slices,
                      const PtRect *within, PtTileVisitor *visit, void *context) {
    const PtSurfaceRecord *surface = PT_SURFACE_OF(snapshot, view->surface);
    PtIds old = pt_record_list(snapshot, view->before), new = pt_record_list(snapshot, view->after);
    int per_level = max(surface->layers, 1) * surface->samples;
    Walk walk = {snapshot, .tile.format = pt_format_info(pt_surface_format(snapshot, surface)),
                 .visit = visit, .context = context};
    int end = slices.count < 0 ? surface->levels * per_level : slices.first + slices.count;
    bool ok = true;
    for (int i = slices.first; ok && i < end; i++) {
        walk.tile.slice = i;
        walk.whole = (PtRect){0, 0, pt_level_size(surface->width, i / per_level),
                              pt_level_size(surface->height, i / per_level)};
        walk.within = within ? pt_rect_intersect(*within, walk.whole) : walk.whole;
        ok = !pt_id_at(new, i) || pt_id_at(old, i) == pt_id_at(new, i) ||
             visit_slice(&walk, pt_id_at(old, i), pt_id_at(new, i));
    }
    return ok && !snapshot->is_corrupt;
}

typedef struct {
    PtImage *image;
    PtRect region;
    int first_slice;
} Reading;

// The usual formats have loops of their own.
static void decode_row(const PtFormatInfo *format, const uint8_t *bytes, int count, float *values) {
    if (format->is_8_bit && format->texel_bytes == 4) {
        for (int i = 0; i < 4 * count; i++) {
            values[i] = pt_from_level(bytes[i]);
        }
        return;
    }
    for (int i = 0; i < count; i++, bytes += format->texel_bytes, values += format->channels) {
        float texel[4] = {0};
        if (format->bits[0] == 24) {
            texel[0] = (float)((bytes[1] | bytes[2] << 8 | bytes[3] << 16) / 16777215.0);
            texel[1] = bytes[0];
        } else {
            pt_texel_decode(format, bytes, texel);
        }
        for (int channel = 0; channel < format->channels; channel++) {
            values[channel] = texel[channel];
        }
    }
}

static bool decode_tile(void *context, const PtTileChange *tile) {
    const Reading *reading = context;
    PtRect region = reading->region, part = pt_rect_intersect(tile->rect, region);
    for (int y = part.y; y < part.y + part.height; y++) {
        int texel = (y - tile->rect.y) * tile->rect.width + part.x - tile->rect.x;
        decode_row(
            tile->format, tile->after + texel * tile->format->texel_bytes, part.width,
            pt_image_at(reading->image, part.x - region.x,
                        (tile->slice - reading->first_slice) * region.height + y - region.y));
    }
    return true;
}

PtImage *pt_read_contents(PtPool *pool, PtSnapshot *snapshot, const PtViewRecord *view,
                          PtId contents, PtRect region, int slice_count) {
    const PtSurfaceRecord *surface = PT_SURFACE_OF(snapshot, view->surface);
    int channels = pt_format_info(pt_surface_format(snapshot, surface))->channels;
    Reading reading = {pt_image_create(pool, region.width, region.height * slice_count, channels),
                       region, pt_view_slices(surface, view).first};
    bool ok = reading.image &&
              pt_visit_changes(snapshot, &(PtViewRecord){view->surface, .after = contents},
                               (PtSlices){reading.first_slice, slice_count}, &region, decode_tile,
                               &reading);
    return ok ? reading.image : NULL;
}
