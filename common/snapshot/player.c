#include "common/snapshot/player.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"

#include <string.h>

enum { TEXTURE_GIGABYTES = 3, MOST_SURFACES = PT_MAX_ATTACHMENTS + PT_MAX_TEXTURES + 2 };

static PtPlayed *played_of(const PtPlayer *player, PtId id) {
    return &player->played[pt_record_entry(player->snapshot, id) - player->snapshot->index];
}

// The surfaces that a step reads or writes, each as a view that holds what the driver had before.
static int list_inputs(PtSnapshot *snapshot, const PtStepRecord *step,
                       PtViewRecord views[MOST_SURFACES]) {
    PtIds targets = pt_record_list(snapshot, step->targets);
    PtIds units = pt_record_list(snapshot, step->units);
    int count = 0;
    for (int i = 0; i <= targets.count; i++) {
        views[count] = *PT_VIEW_OF(snapshot, i < targets.count ? targets.ids[i] : step->source);
        count += views[count].surface != 0;
    }
    for (int i = 0; i < units.count; i++) {
        const PtUnitRecord *unit = PT_UNIT_OF(snapshot, units.ids[i]);
        views[count] = (PtViewRecord){unit->surface, .before = unit->contents};
        count += unit->surface != 0;
    }
    return count;
}

PtPlayer *pt_player_create(PtPool *pool, PtSnapshot *snapshot, const PtCpuOptions *options) {
    PtPool *own = pt_pool_create(pool);
    PtPlayer *player = pt_pool_give(own, own ? PT_NEW(own, PtPlayer, 1) : NULL);
    if (!player) {
        return NULL;
    }
    *player = (PtPlayer){own, snapshot, pt_cpu_backend(own, options),
                         .played = PT_NEW(own, PtPlayed, snapshot->record_count)};
    for (int number = 0; player->played && number < snapshot->step_count; number++) {
        PtViewRecord views[MOST_SURFACES];
        for (int i = list_inputs(snapshot, snapshot->steps[number].record, views) - 1; i >= 0;
             i--) {
            played_of(player, views[i].surface)->last_step = number;
        }
    }
    // A pass's targets are looked at after its last step, which need not use them all.
    for (int i = 0; player->played && i < snapshot->pass_count * PT_MAX_ATTACHMENTS; i++) {
        const PtSnapshotPass *pass = &snapshot->passes[i / PT_MAX_ATTACHMENTS];
        const PtViewRecord *view = pass->views[i % PT_MAX_ATTACHMENTS];
        PtPlayed *played = view ? played_of(player, view->surface) : &(PtPlayed){0};
        played->last_step = max(played->last_step, pass->end);
    }
    return player->cpu && player->played ? player : NULL;
}

// ---- Textures

// As the CPU holds it: most formats take four floats, and every level has the first one's width.
static size_t bytes_of(const PtTexture *texture) {
    const PtTextureDesc *desc = &texture->desc;
    bool is_small = desc->format <= PT_R32F || pt_format_info(desc->format)->has_depth;
    return (size_t)(desc->width + 16) * desc->height * texture->layer_count *
           texture->sample_count * (is_small ? 4 : 16) * (texture->level_count > 1 ? 2 : 1);
}

static void forget_texture(PtPlayer *player, PtPlayed *played) {
    player->texture_bytes -= played->texture ? bytes_of(played->texture) : 0;
    pt_free(played->texture);
    played->texture = NULL;
    played->contents = 0;
}

PtTexture *pt_player_texture(PtPlayer *player, PtId id) {
    PtPlayed *played = played_of(player, id);
    if (played->texture) {
        return played->texture;
    }
    const PtSurfaceRecord *surface = PT_SURFACE_OF(player->snapshot, id);
    PtTextureDesc desc = {pt_record_label(player->snapshot, surface->name),
                          surface->width,
                          surface->height,
                          surface->layers,
                          pt_surface_format(player->snapshot, surface),
                          .kind = (PtTextureKind)surface->kind,
                          .samples = surface->samples,
                          .levels = surface->levels};
    // These cannot be render targets, so they are made with pixels, which are then written over.
    bool needs_pixels = desc.kind == PT_TEXTURE_BUFFER || desc.format == PT_RGB9_E5;
    size_t texels = (size_t)desc.width * desc.height * max(desc.layers, 1) * 2 +
                    (size_t)PT_MAX_LEVELS * PT_MAX_LAYERS;
    void *zeros = needs_pixels ? pt_alloc(player->pool, texels,
                                          (size_t)pt_format_info(desc.format)->texel_bytes)
                               : NULL;
    desc.pixels = zeros;
    played->texture = pt_texture_create(player->pool, &desc);
    pt_free(zeros);
    player->texture_bytes += played->texture ? bytes_of(played->texture) : 0;
    if (player->texture_bytes > (size_t)TEXTURE_GIGABYTES << 30) {
        forget_texture(player, played);
        pt_fail(player->pool, "the textures in use are over the limit of %d GB", TEXTURE_GIGABYTES);
    }
    return played->texture;
}

typedef struct {
    PtBackend *cpu;
    PtTexture *texture;
    bool keeps_others; // the texels that have not changed may hold something else on the CPU
} Writing;

static bool write_tile(void *context, const PtTileChange *tile) {
    const Writing *to = context;
    const PtOperations *operations = to->cpu->operations;
    PtRect rect = tile->rect;
    if (!pt_has_slice(to->texture, tile->slice)) {
        return true;
    }
    if (!to->keeps_others || !tile->before) {
        return operations->write_texels(to->cpu, to->texture, tile->slice, rect, tile->after);
    }
    size_t size = (size_t)tile->format->texel_bytes;
    bool ok = true;
    for (int i = 0; ok && i < rect.width * rect.height; i++) {
        ok = memcmp(tile->before + i * size, tile->after + i * size, size) == 0 ||
             operations->write_texels(
                 to->cpu, to->texture, tile->slice,
                 (PtRect){rect.x + i % rect.width, rect.y + i / rect.width, 1, 1},
                 tile->after + i * size);
    }
    return ok;
}

static bool write_changes(PtPlayer *player, PtViewRecord view, bool keeps_others) {
    Writing to = {player->cpu, pt_player_texture(player, view.surface), keeps_others};
    return to.texture &&
           pt_visit_changes(player->snapshot, &view, (PtSlices){0, -1}, NULL, write_tile, &to);
}

static bool load(PtPlayer *player, PtId surface, PtId contents) {
    PtPlayed *played = played_of(player, surface);
    bool ok =
        write_changes(player, (PtViewRecord){surface, played->contents, .after = contents}, false);
    played->contents = ok ? contents : 0;
    return ok;
}

bool pt_player_load_inputs(PtPlayer *player, const PtStepRecord *step) {
    PtViewRecord views[MOST_SURFACES];
    bool ok = true;
    for (int i = list_inputs(player->snapshot, step, views) - 1; ok && i >= 0; i--) {
        ok = load(player, views[i].surface, views[i].before);
    }
    return ok;
}

void pt_player_finish_step(PtPlayer *player, int number) {
    PtViewRecord views[MOST_SURFACES];
    for (int i = list_inputs(player->snapshot, player->snapshot->steps[number].record, views) - 1;
         i >= 0; i--) {
        if (played_of(player, views[i].surface)->last_step <= number) {
            forget_texture(player, played_of(player, views[i].surface));
        }
    }
}

// ---- Steps as passes

static bool add_targets(PtPlayer *player, const PtStepRecord *step, PtRenderPass *pass) {
    PtIds targets = pt_record_list(player->snapshot, step->targets);
    for (int i = 0; i < targets.count; i++) {
        const PtViewRecord *view = PT_VIEW_OF(player->snapshot, targets.ids[i]);
        const PtSurfaceRecord *surface = PT_SURFACE_OF(player->snapshot, view->surface);
        PtAttachment *target = view->output < 0 ? &pass->depth : &pass->color[pass->color_count++];
        *target =
            (PtAttachment){pt_player_texture(player, view->surface), max(view->layer, 0), PT_KEEP,
                           .level = view->level, .all_layers = view->layer == PT_EVERY_LAYER};
        if (!target->texture || target->texture->desc.pixels) {
            return pt_fail(player->pool, "a target that cannot be drawn to");
        }
        int layers = pt_view_slices(surface, view).count / surface->samples;
        pass->layer_count = i == 0 ? layers : min(pass->layer_count, layers);
        pass->sample_count = surface->samples;
        pass->is_window = surface->is_window;
    }
    return true;
}

// A format with no alpha is held as one whose alpha is always 1.
static PtTransfer transfer_of(PtSnapshot *snapshot, const PtStepRecord *step) {
    const PtStateRecord *state = PT_STATE_OF(snapshot, step->state);
    const PtViewRecord *view = pt_first_view(snapshot, step);
    const PtSurfaceRecord *surface = PT_SURFACE_OF(snapshot, view->surface);
    bool clears = step->kind == PT_CLEAR_STEP;
    PtTransfer transfer = {pt_scissor_of(state, step), .skips_srgb = !state->FRAMEBUFFER_SRGB[0].i,
                           .clears = clears};
    memcpy(transfer.value, step->value, sizeof transfer.value);
    if (view->output < 0) {
        bool writes = view->aspects & PT_VALUE_ASPECT && (!clears || state->DEPTH_WRITEMASK[0].i);
        transfer.color_mask = writes ? PT_ALL_CHANNELS : 0;
        transfer.stencil_mask = !(view->aspects & PT_STENCIL_ASPECT) ? 0
                                : clears ? (uint8_t)state->STENCIL_WRITEMASK[0].i
                                         : 0xFF;
        transfer.value[0] = clamp(transfer.value[0], 0, 1);
        transfer.value[1] = clamp(transfer.value[1], 0, 255);
        return transfer;
    }
    for (int i = 0; i < 4; i++) {
        transfer.color_mask |= (unsigned)(!clears || state->COLOR_WRITEMASK[4 * view->output + i].i)
                               << i;
    }
    if (surface->is_opaque) {
        bool is_integer = pt_format_info(pt_surface_format(snapshot, surface))->is_integer;
        transfer.value[3] = is_integer ? (PtValue32){1}.f : 1;
        transfer.color_mask = clears ? transfer.color_mask | PT_ALPHA : PT_ALL_CHANNELS & ~PT_ALPHA;
    }
    return transfer;
}

static bool add_blit(PtPlayer *player, const PtStepRecord *step, PtRenderPass *pass) {
    const PtViewRecord *source = PT_VIEW_OF(player->snapshot, step->source);
    pass->blit = (PtBlit){pt_player_texture(player, source->surface),
                          max(source->layer, 0),
                          source->level,
                          {step->from[0], step->from[1], step->from[2], step->from[3]},
                          {step->to[0], step->to[1], step->to[2], step->to[3]},
                          step->is_linear};
    return pass->blit.source != NULL;
}

PtRenderPass *pt_player_build(PtPlayer *player, PtPool *pool, const PtSnapshotStep *step,
                              int diagonal) {
    const PtStepRecord *record = step->record;
    PtRenderPass *pass = PT_NEW(pool, PtRenderPass, 1);
    if (!pass) {
        return NULL;
    }
    if (record->kind == PT_UNSUPPORTED_STEP) {
        pt_fail(pool, "the CPU cannot run %s", pt_record_label(player->snapshot, record->message));
        return NULL;
    }
    *pass = (PtRenderPass){player->snapshot->passes[step->pass].name, .width = record->width,
                           .height = record->height, .first_draw = step->draw,
                           .region = {0, 0, record->width, record->height}};
    if (!add_targets(player, record, pass)) {
        return NULL;
    }
    if (record->kind == PT_DRAW_STEP) {
        return pt_player_add_draw(player, pool, record, diagonal, pass) ? pass : NULL;
    }
    PtTransfer transfer = transfer_of(player->snapshot, record);
    pass->transfer = pt_copy(pool, &transfer, sizeof transfer);
    return pass->transfer && (transfer.clears || add_blit(player, record, pass)) ? pass : NULL;
}

// ---- Replays

static bool make_mipmaps(PtPlayer *player, PtId surface) {
    PtRenderPass pass = {
        "mipmaps",
        {{pt_player_texture(player, surface), .load = PT_KEEP, .makes_mipmaps = true}},
        .color_count = 1,
        .layer_count = 1,
        .sample_count = 1};
    return pass.color[0].texture && pt_backend_run_pass(player->cpu, &pass);
}

static bool draw_step(PtPlayer *player, const PtSnapshotStep *step) {
    const PtViewRecord *view = pt_first_view(player->snapshot, step->record);
    if (!view->surface) {
        return true;
    }
    if (step->pass < 0) {
        return step->record->kind == PT_UPLOAD_STEP ? write_changes(player, *view, true)
                                                    : make_mipmaps(player, view->surface);
    }
    PtPool *scratch = pt_pool_create(player->pool);
    const PtRenderPass *pass = scratch ? pt_player_build(player, scratch, step, 0) : NULL;
    bool ok = (pass && player->cpu->operations->run_pass(player->cpu, pass)) ||
              (!player->snapshot->is_corrupt &&
               pt_fail_within(player->pool, "%s: unsupported: %s of '%s'", player->snapshot->name,
                              pt_step_title(player->pool, player->snapshot, step),
                              player->snapshot->passes[step->pass].name));
    pt_pool_destroy(scratch);
    return ok;
}

static bool load_results(PtPlayer *player, const PtSnapshotStep *step) {
    PtIds targets = pt_record_list(player->snapshot, step->record->targets);
    bool ok = true;
    for (int i = 0; ok && step->pass >= 0 && i < targets.count; i++) {
        const PtViewRecord *view = PT_VIEW_OF(player->snapshot, targets.ids[i]);
        ok = load(player, view->surface, view->after);
    }
    return ok;
}

bool pt_player_replay(PtPlayer *player, int end, bool takes_drivers) {
    for (size_t i = 0; end < player->next_step && i < player->snapshot->record_count; i++) {
        forget_texture(player, &player->played[i]);
    }
    for (player->next_step *= end >= player->next_step; player->next_step < end;
         player->next_step++) {
        const PtSnapshotStep *step = &player->snapshot->steps[player->next_step];
        if (!(takes_drivers ? load_results : draw_step)(player, step)) {
            return false;
        }
        pt_player_finish_step(player, player->next_step);
    }
    return true;
}

PtImage *pt_player_read(PtPlayer *player, PtPool *pool, const PtViewRecord *view) {
    const PtSurfaceRecord *surface = PT_SURFACE_OF(player->snapshot, view->surface);
    PtTexture *texture = pt_player_texture(player, view->surface);
    int first = pt_view_slices(surface, view).first;
    PtImage *sum = texture ? pt_backend_read(player->cpu, pool, texture, first) : NULL;
    if (!sum) {
        return NULL;
    }
    const PtFormatInfo *format = pt_format_info(texture->desc.format);
    size_t count = (size_t)sum->width * sum->height * sum->channels;
    for (int sample = 1; sample < surface->samples && !format->is_integer && !format->has_depth;
         sample++) {
        PtImage *next = pt_backend_read(player->cpu, pool, texture, first + sample);
        for (size_t i = 0; next && i < count; i++) {
            sum->pixels[i] += (next->pixels[i] - sum->pixels[i]) / (float)(sample + 1);
        }
        pt_free(next);
    }
    for (size_t i = 3; surface->is_window && sum->channels == 4 && i < count; i += 4) {
        sum->pixels[i] = 1;
    }
    return pt_error(pool) ? NULL : sum;
}

PtImage *pt_snapshot_render(PtPool *pool, PtSnapshot *snapshot, const PtCpuOptions *options,
                            bool takes_drivers) {
    int pass = 0;
    const PtViewRecord *view = pt_snapshot_picture(snapshot, &pass);
    if (!view) {
        pt_fail(pool, "%s has no picture: nothing in it draws to a colour target", snapshot->name);
        return NULL;
    }
    PtPlayer *player = pt_player_create(pool, snapshot, options);
    PtImage *image = player && pt_player_replay(player, snapshot->passes[pass].end, takes_drivers)
                         ? pt_player_read(player, pool, view)
                         : NULL;
    pt_free(player);
    size_t count = image ? (size_t)image->width * image->height * image->channels : 0;
    const PtFormatInfo *format =
        pt_format_info(pt_surface_format(snapshot, PT_SURFACE_OF(snapshot, view->surface)));
    for (size_t i = 0; format->is_integer && i < count; i++) { // as levels, and not as bits
        int32_t bits = (PtValue32){.f = image->pixels[i]}.i;
        image->pixels[i] = (format->encoding == PT_INT ? (float)bits : (float)(uint32_t)bits) / 255;
    }
    return image;
}
