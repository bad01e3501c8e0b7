#include "lessons/effects/ground/track_store.h"

#include "common/base/pool.h"
#include "common/frame/render_pass.h"
#include "common/maths/glsl.h"
#include "shaders/snow/track_shaders.h"

// A slot holds the mask plus all the snow that had fallen since the slot was taken. Subtracting all
// that has fallen by now gives what is left of the track, so a slot needs no work while we are
// away.
typedef struct {
    PtTexel corner;
    double fallen_at_first;
    uint64_t last_touch; // 0 while it is free
    bool is_touched, is_new;
} Slot;

struct PtTrackStore {
    int window_size, tile_size, columns, slot_count;
    Slot *slots;
    PtTexture *texture;
    double fallen;
    uint64_t touches;
};

PtTrackStore *pt_track_store_create(PtPool *pool, int window_size, int tile_count) {
    if (tile_count < 1 || tile_count > PT_MAX_STORED_TILES) {
        pt_fail(pool, "a store of tracks has 1 to %d tiles", PT_MAX_STORED_TILES);
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    if (!own) {
        return NULL;
    }
    PtTrackStore store = {.window_size = window_size,
                          .tile_size = window_size / PT_TILES_ACROSS_WINDOW,
                          .columns = (int)ceilf(sqrtf((float)tile_count)),
                          .slot_count = tile_count,
                          .slots = PT_NEW(own, Slot, (size_t)tile_count)};
    store.texture =
        pt_texture_create(own, &(PtTextureDesc){.name = "tiles",
                                                .width = store.columns * store.tile_size,
                                                .height = store.columns * store.tile_size,
                                                .format = PT_R32F,
                                                .persistent = true});
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &store, sizeof store));
}

PtTexture *pt_track_store_texture(const PtTrackStore *store) {
    return store->texture;
}

void pt_track_store_refill(PtTrackStore *store, float amount) {
    store->fallen += amount;
}

static PtRect in_store(const PtTrackStore *store, const Slot *slot) {
    int index = (int)(slot - store->slots);
    int size = store->tile_size;
    return (PtRect){index % store->columns * size, index / store->columns * size, size, size};
}

// Where its tile lies in a window. That may be partly outside, or if wholly so, it is empty.
static PtRect in_window(const PtTrackStore *store, const Slot *slot, PtTexel corner) {
    int64_t x = slot->corner.x - corner.x;
    int64_t y = slot->corner.y - corner.y;
    int size = store->tile_size;
    bool overlaps = x > -size && y > -size && x < store->window_size && y < store->window_size;
    return slot->last_touch && overlaps ? (PtRect){(int)x, (int)y, size, size} : (PtRect){0};
}

static PtRect seen_part(const PtTrackStore *store, PtRect tile) {
    return pt_rect_intersect(tile, (PtRect){0, 0, store->window_size, store->window_size});
}

static void carry(PtFrame *frame, PtTexture *source, PtRect from, PtRect to, double added,
                  PtDraw draw) {
    PtCarryUniforms uniforms = {vec2((float)(from.x - to.x), (float)(from.y - to.y)), (float)added};
    draw.shader = &pt_carry_shader;
    draw.uniforms = PT_BYTES(uniforms);
    draw.textures[0] = source;
    pt_draw(frame, &draw);
}

void pt_track_store_restore(const PtTrackStore *store, PtFrame *frame, PtTexel corner,
                            PtTexel last_corner) {
    for (const Slot *slot = store->slots; slot < store->slots + store->slot_count; slot++) {
        PtRect tile = in_window(store, slot, corner);
        PtRect before = seen_part(store, in_window(store, slot, last_corner));
        if (tile.width > 0 && min(before.width, before.height) < store->tile_size) {
            carry(frame, store->texture, in_store(store, slot), tile,
                  slot->fallen_at_first - store->fallen,
                  (PtDraw){.viewport = seen_part(store, tile), .blend = PT_BLEND_MAX});
        }
    }
}

static Slot *take_slot(PtTrackStore *store, PtTexel corner) {
    Slot *oldest = store->slots;
    for (Slot *slot = store->slots; slot < store->slots + store->slot_count; slot++) {
        if (slot->last_touch && slot->corner.x == corner.x && slot->corner.y == corner.y) {
            return slot;
        }
        oldest = slot->last_touch < oldest->last_touch ? slot : oldest;
    }
    *oldest = (Slot){.corner = corner, .fallen_at_first = store->fallen, .is_new = true};
    return oldest;
}

static int64_t tile_start(const PtTrackStore *store, int64_t texel) {
    return texel - (texel % store->tile_size + store->tile_size) % store->tile_size;
}

void pt_track_store_touch(PtTrackStore *store, PtTexel corner, PtRect texels) {
    if (texels.width <= 0 || texels.height <= 0) {
        return;
    }
    PtTexel low = {corner.x + texels.x, corner.y + texels.y};
    for (int64_t y = tile_start(store, low.y); y < low.y + texels.height; y += store->tile_size) {
        for (int64_t x = tile_start(store, low.x); x < low.x + texels.width;
             x += store->tile_size) {
            Slot *slot = take_slot(store, (PtTexel){x, y});
            slot->last_touch = ++store->touches;
            slot->is_touched = true;
        }
    }
}

// What a slot holds of the ground outside the window must stay, unless it is its last tile's.
static void save_tile(const PtTrackStore *store, PtFrame *frame, const Slot *slot, PtTexel corner,
                      PtTexture *mask) {
    PtRect tile = in_window(store, slot, corner);
    PtRect home = in_store(store, slot);
    PtRect part = slot->is_new ? tile : seen_part(store, tile);
    part.x += home.x - tile.x;
    part.y += home.y - tile.y;
    carry(frame, mask, tile, home, store->fallen - slot->fallen_at_first,
          (PtDraw){.viewport = part});
}

void pt_track_store_save(PtTrackStore *store, PtFrame *frame, PtTexel corner, PtTexture *mask) {
    bool has_begun = false;
    for (Slot *slot = store->slots; slot < store->slots + store->slot_count; slot++) {
        if (!slot->is_touched) {
            continue;
        }
        if (!has_begun) {
            pt_pass(frame,
                    &(PtPass){.name = "store", .color[0] = {store->texture, .load = PT_KEEP}});
            has_begun = true;
        }
        save_tile(store, frame, slot, corner, mask);
        slot->is_touched = slot->is_new = false;
    }
}
