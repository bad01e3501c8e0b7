// Keeps track of what each texture, renderbuffer and window holds, and reads one again only when
// the program may have changed it.
#include "common/maths/glsl.h"
#include "gpu_gl/hook/hook.h"

#include <string.h>
#include <unistd.h>

// Textures and renderbuffers have names apart, and each target has a texture 0 of its own.
static PtSurface **link_to(GLenum target, uintptr_t name) {
    PtSurface **link = &pt_hook_context->shared->surfaces[name % PT_BUCKETS];
    bool is_texture = target != GL_RENDERBUFFER && !pt_is_window(&(PtSurface){.target = target});
    for (; *link; link = &(*link)->next) {
        bool is_alike =
            (*link)->target == target ||
            (is_texture && name && (*link)->target != GL_RENDERBUFFER && !pt_is_window(*link));
        if ((*link)->name == name && is_alike) {
            break;
        }
    }
    return link;
}

static void forget(PtSurface **link) {
    PtSurface *surface = *link;
    if (surface) {
        *link = surface->next;
        pt_free(surface->slices);
        pt_free(surface);
    }
}

static int layers_of(const PtSurface *surface, int level) {
    return pt_level_size(surface->record.layers, surface->record.kind == PT_TEXTURE_3D ? level : 0);
}

static int first_slice(const PtSurface *surface, int level, int layer) {
    return (level * layers_of(surface, 0) + layer) * surface->record.samples;
}

static bool has_same_shape(const PtSurface *a, const PtSurface *b) {
    size_t start = offsetof(PtSurfaceRecord, kind);
    return a->id && a->format == b->format && a->unsupported == b->unsupported &&
           memcmp((const char *)&a->record + start, (const char *)&b->record + start,
                  sizeof a->record - start) == 0;
}

static void log_new(PtSurface *surface) {
    static uint32_t count;
    bool is_renderbuffer = surface->target == GL_RENDERBUFFER;
    surface->record.name = pt_log_text(
        surface->target == GL_DEPTH ? "window depth"
        : pt_is_window(surface)
            ? "window"
            : pt_hook_label(is_renderbuffer ? GL_RENDERBUFFER : GL_TEXTURE, (GLuint)surface->name,
                            is_renderbuffer ? "renderbuffer" : "texture"));
    surface->record.format = pt_log_text(pt_format_info(surface->format)->name);
    surface->record.serial =
        pt_id_of(PT_SURFACE_RECORD, (uint32_t[]){(uint32_t)getpid(), count++}, 8);
    surface->id = pt_log(PT_SURFACE_RECORD, &surface->record, sizeof surface->record);
    surface->is_stale = true;
    if (!surface->unsupported) {
        surface->slices = PT_HOOK_NEW(pt_hook_pool(), PtId,
                                      (size_t)first_slice(surface, surface->record.levels, 0));
    }
}

// A window may have been resized, and a buffer texture's buffer changed, with no call that we
// follow.
PtSurface *pt_hook_surface(GLenum target, uintptr_t name, int level) {
    PtSurface **link = link_to(target, name);
    if (!*link) {
        *link = PT_HOOK_NEW(pt_hook_pool(), PtSurface, 1);
        (*link)->target = target;
    }
    PtSurface *surface = *link;
    surface->is_stale |= target == GL_TEXTURE_BUFFER;
    if (!surface->is_stale && !pt_is_window(surface) && level < PT_MAX_LEVELS &&
        surface->defined_levels >> level & 1) {
        return surface;
    }
    PtSurface fresh = {surface->next, surface->target, .name = name};
    pt_hook_describe(&fresh, level);
    if (has_same_shape(surface, &fresh)) {
        surface->defined_levels = fresh.defined_levels;
        surface->internal_format = fresh.internal_format;
        memcpy(surface->swizzle, fresh.swizzle, sizeof fresh.swizzle);
    } else {
        pt_free(surface->slices);
        *surface = fresh;
        log_new(surface);
    }
    return surface;
}

static PtId log_slice(const uint8_t *texels, int width, int height, size_t texel_bytes) {
    enum { TILE = PT_SNAPSHOT_TILE };
    int columns = (width + TILE - 1) / TILE;
    PtId *tiles = PT_HOOK_NEW(pt_hook_scratch(), PtId, (size_t)columns);
    PtId rows[PT_MAX_TEXTURE_SIZE / TILE];
    for (int bottom = 0; bottom < height; bottom += TILE) {
        for (int left = 0; left < width; left += TILE) {
            uint8_t tile[TILE * TILE * 16];
            size_t row_bytes = (size_t)min(width - left, (int)TILE) * texel_bytes;
            size_t size = 0;
            for (int y = bottom; y < min(bottom + TILE, height); y++, size += row_bytes) {
                memcpy(tile + size, texels + ((size_t)y * width + left) * texel_bytes, row_bytes);
            }
            tiles[left / TILE] = pt_log(PT_BYTES_RECORD, tile, size);
        }
        rows[bottom / TILE] = pt_log_list(tiles, columns);
    }
    pt_free(tiles);
    return pt_log_list(rows, (height + TILE - 1) / TILE);
}

static void reread_level(PtSurface *surface, int level, int layer) {
    // It is kept from read to read, as fresh memory would cost more than the reading.
    static uint8_t *texels;
    static size_t capacity;
    int width = pt_level_size(surface->record.width, level);
    int height = pt_level_size(surface->record.height, level);
    int layer_count = layer == PT_EVERY_LAYER ? layers_of(surface, level) : 1;
    int count = layer_count * surface->record.samples;
    size_t texel_bytes = (size_t)pt_format_info(surface->format)->texel_bytes;
    size_t size = (size_t)width * (size_t)height * texel_bytes;
    texels = pt_hook_need(pt_grow(pt_hook_pool(), texels, &capacity, size * (size_t)count, 1));
    if (!pt_hook_read(surface, level, max(layer, 0), layer_count, texels)) {
        surface->unsupported = surface->record.samples > 1
                                   ? "a multisample target whose samples this driver will not give"
                                   : "a texture that this driver will not read back";
        return;
    }
    for (int i = 0; i < count; i++) {
        surface->slices[first_slice(surface, level, max(layer, 0)) + i] =
            log_slice(texels + (size_t)i * size, width, height, texel_bytes);
    }
}

void pt_hook_reread(PtSurface *surface, int level, int layer) {
    for (int i = 0; i < surface->record.levels && !surface->unsupported; i++) {
        if ((level < 0 || i == level) && surface->defined_levels >> i & 1 &&
            layer < layers_of(surface, i)) {
            reread_level(surface, i, layer);
        }
    }
    surface->is_unread &= level >= 0;
    surface->contents =
        surface->unsupported
            ? 0
            : pt_log_list(surface->slices, first_slice(surface, surface->record.levels, 0));
}

void pt_hook_sync(PtSurface *surface, bool reads) {
    PtId before = surface->contents;
    bool was_known = surface->is_drawn && !surface->is_unread;
    if (surface->is_stale || (reads && surface->is_unread)) {
        pt_hook_reread(surface, -1, PT_EVERY_LAYER);
    }
    if (surface->is_stale && surface->contents &&
        (surface->contents != before || (surface->is_drawn && !was_known))) {
        PtView view = {surface,
                       {surface->id, was_known ? before : 0, .after = surface->contents,
                        .layer = PT_EVERY_LAYER}};
        pt_log_step((PtStepRecord){.kind = PT_UPLOAD_STEP, .targets = pt_hook_log_views(&view, 1)});
    }
    surface->is_stale = false;
}

static PtSurface **link_to_bound(GLenum target) {
    static PtSurface *none;
    GLenum query = pt_hook_binding_query(pt_hook_target_of_face(target));
    return query ? link_to(pt_hook_target_of_face(target), (GLuint)pt_hook_integer(query)) : &none;
}

// What is uploaded into a surface that has been drawn to must be told from what was drawn, so it is
// read on both sides of the call.
void pt_hook_before_upload(GLenum target) {
    PtSurface *surface = *link_to_bound(target);
    if (surface && surface->is_drawn) {
        pt_hook_sync(surface, true);
    }
}

void pt_hook_uploaded(GLenum target, bool is_new_storage) {
    PtSurface **link = link_to_bound(target);
    if (is_new_storage) {
        forget(link);
    } else if (*link) {
        (*link)->is_stale = true;
    }
}

void pt_hook_deleted(bool are_renderbuffers, GLsizei count, const GLuint *names) {
    for (GLsizei i = 0; i < count; i++) {
        if (names[i]) {
            forget(link_to(are_renderbuffers ? GL_RENDERBUFFER : GL_TEXTURE_2D, names[i]));
        }
    }
}

static void visit_all(void (*visit)(PtSurface *surface)) {
    for (int bucket = 0; bucket < PT_BUCKETS; bucket++) {
        for (PtSurface *surface = pt_hook_context->shared->surfaces[bucket]; surface;
             surface = surface->next) {
            visit(surface);
        }
    }
}

static void mark_stale(PtSurface *surface) {
    surface->is_stale = true;
}

static void mark_unread(PtSurface *surface) {
    surface->is_unread |= surface->is_drawn;
}

// After a swap, what a window holds is up to the driver.
static void start_window_afresh(PtSurface *surface) {
    if (pt_is_window(surface)) {
        surface->is_stale = true;
        surface->is_drawn = false;
        surface->contents = 0;
    }
}

void pt_hook_mark_all_stale(void) {
    visit_all(mark_stale);
}

void pt_hook_lose_track(void) {
    visit_all(mark_unread);
}

void pt_hook_forget_window(void) {
    visit_all(start_window_afresh);
}
