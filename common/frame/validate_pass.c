// Turns recorded passes into render passes, and checks how their targets flow from one to the next.
#include "common/base/pool.h"
#include "common/frame/render_pass.h"

#include <string.h>

static int layer_count_of(const PtAttachment *target) {
    bool has_level = target->texture && target->level >= 0 && target->level < PT_MAX_LEVELS;
    return has_level && target->all_layers ? pt_layers_at(target->texture, target->level) : 1;
}

static bool check_layer(PtPool *pool, const PtTexture *texture, int level, int layer) {
    return (layer >= 0 && layer < pt_layers_at(texture, level)) ||
           pt_fail(pool, "'%s' has no layer %d", texture->desc.name, layer);
}

static bool was_drawn(const PtFrame *frame, const PtRenderPass *before, const PtTexture *texture,
                      int layer) {
    for (const PtRenderPass *pass = frame->passes; pass < before; pass++) {
        const PtAttachment *targets[PT_MAX_ATTACHMENTS];
        for (int i = pt_pass_attachments(pass, targets) - 1; i >= 0; i--) {
            if (targets[i]->texture == texture &&
                (targets[i]->layer == layer || targets[i]->all_layers)) {
                return true;
            }
        }
    }
    return false;
}

// On the way to a frame, only passes that carry over are run. So anything else that a pass reads
// must have been drawn in the same frame.
static bool check_has_contents(const PtFrame *frame, const PtRenderPass *pass,
                               const PtTexture *texture, int layer) {
    return texture->desc.pixels || texture->desc.persistent ||
           was_drawn(frame, pass, texture, layer) ||
           pt_fail(frame->pool,
                   "it reads '%s'%s, which no earlier pass has drawn: draw it first, or make it "
                   "persistent",
                   texture->desc.name, texture->desc.layers ? " in a layer" : "");
}

static bool check_copy(const PtFrame *frame, const PtRenderPass *pass, const PtAttachment *target) {
    const PtTextureDesc *to = &target->texture->desc;
    if (!target->source) {
        return pt_fail(frame->pool, "'%s' starts from a copy, but has no source", to->name);
    }
    const PtTextureDesc *from = &target->source->desc;
    if (from->width != to->width || from->height != to->height || from->format != to->format ||
        target->source->sample_count != target->texture->sample_count || target->level != 0 ||
        target->all_layers) {
        return pt_fail(frame->pool, "cannot copy '%s' to '%s': their sizes or formats differ",
                       from->name, to->name);
    }
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    for (int i = pt_pass_attachments(pass, targets) - 1; i >= 0; i--) {
        if (targets[i]->texture == target->source && targets[i]->layer == target->source_layer) {
            return pt_fail(frame->pool, "it copies from '%s' while it draws to it", from->name);
        }
    }
    return check_layer(frame->pool, target->source, 0, target->source_layer) &&
           check_has_contents(frame, pass, target->source, target->source_layer);
}

static bool check_target(const PtFrame *frame, const PtRenderPass *pass,
                         const PtAttachment *target) {
    PtPool *pool = frame->pool;
    const PtTextureDesc *desc = &target->texture->desc;
    const PtFormatInfo *format = pt_format_info(desc->format);
    if (desc->pixels) {
        return pt_fail(pool, "'%s' was made with pixels, so it is no render target", desc->name);
    }
    if (format->has_depth != (target == &pass->depth)) {
        return pt_fail(pool, "'%s' is %s, which cannot be a %s target", desc->name, format->name,
                       format->has_depth ? "colour" : "depth");
    }
    if (target->level < 0 || target->level >= target->texture->level_count) {
        return pt_fail(pool, "'%s' has no level %d", desc->name, target->level);
    }
    if (target->texture->sample_count != pass->sample_count ||
        layer_count_of(target) != pass->layer_count) {
        return pt_fail(pool, "'%s' has other samples or layers than the pass's first target",
                       desc->name);
    }
    if (target->makes_mipmaps && (format->has_depth || format->is_integer || target->level != 0)) {
        return pt_fail(
            pool, "mipmaps are made only from level 0 of a colour target that holds no integers");
    }
    if (pt_level_size(desc->width, target->level) != pass->width ||
        pt_level_size(desc->height, target->level) != pass->height) {
        return pt_fail(pool, "'%s' is %dx%d, but the pass's first target is %dx%d", desc->name,
                       desc->width, desc->height, pass->width, pass->height);
    }
    if (!check_layer(pool, target->texture, target->level, target->layer)) {
        return false;
    }
    if (target->source && target->load != PT_COPY) {
        return pt_fail(pool, "'%s' has a source, but its load is not PT_COPY", desc->name);
    }
    switch (target->load) {
    case PT_CLEAR:
        return true;
    case PT_KEEP:
        return check_has_contents(frame, pass, target->texture, target->layer);
    case PT_COPY:
        return check_copy(frame, pass, target);
    }
    return pt_fail(pool, "the load of '%s' is not one of the named values", desc->name);
}

static bool check_targets(const PtFrame *frame, const PtRenderPass *pass) {
    for (int i = pass->color_count; i < PT_MAX_COLOR_TARGETS; i++) {
        if (pass->color[i].texture) {
            return pt_fail(frame->pool, "it has colour target %d but not %d", i, pass->color_count);
        }
    }
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    int count = pt_pass_attachments(pass, targets);
    for (int i = 0; i < count; i++) {
        if (!check_target(frame, pass, targets[i])) {
            return false;
        }
        for (int other = 0; other < i; other++) {
            if (targets[other]->texture == targets[i]->texture &&
                targets[other]->layer == targets[i]->layer) {
                return pt_fail(frame->pool, "it draws to '%s' twice",
                               targets[i]->texture->desc.name);
            }
        }
    }
    return count > 0 || pt_fail(frame->pool, "it has no target");
}

static bool check_blit(const PtFrame *frame, const PtRenderPass *pass) {
    const PtBlit *blit = &pass->blit;
    const PtAttachment *target = pass->color_count > 0 ? &pass->color[0] : &pass->depth;
    const PtTexture *source = blit->source;
    const PtFormatInfo *from = pt_format_info(source->desc.format);
    const PtFormatInfo *to = pt_format_info(target->texture->desc.format);
    bool is_exact = from->has_depth || to->has_depth || from->is_integer || to->is_integer;
    bool resolves = source->sample_count > 1;
    if (pt_slice_count(pass) > 1 || (source == target->texture && blit->level == target->level &&
                                     blit->layer == target->layer)) {
        return pt_fail(frame->pool,
                       "a blit goes to one layer with one sample, which is not its source");
    }
    if (((is_exact || resolves) && from != to) || (is_exact && blit->is_linear)) {
        return pt_fail(frame->pool, "a resolve, or a blit of depth or integers, needs one format "
                                    "at both ends and no filter");
    }
    if (resolves && memcmp(&blit->from, &blit->to, sizeof blit->to) != 0) {
        return pt_fail(frame->pool, "a resolve needs the same rectangle at both ends");
    }
    const PtRect *from_rect = &blit->from;
    int64_t ends[] = {from_rect->x, (int64_t)from_rect->x + from_rect->width,
                      from_rect->y, (int64_t)from_rect->y + from_rect->height,
                      blit->to.x,   (int64_t)blit->to.x + blit->to.width,
                      blit->to.y,   (int64_t)blit->to.y + blit->to.height};
    const int sizes[] = {pt_level_size(source->desc.width, blit->level),
                         pt_level_size(source->desc.height, blit->level), pass->width,
                         pass->height};
    for (int i = 0; i < PT_COUNT(ends); i++) {
        if (ends[i] < 0 || ends[i] > sizes[i / 2]) {
            return pt_fail(frame->pool, "its blit reaches outside a texture");
        }
    }
    return check_layer(frame->pool, source, blit->level, blit->layer) &&
           check_has_contents(frame, pass, source, blit->layer);
}

static PtRect rect_or_all(PtRect rect, int width, int height) {
    return rect.x || rect.y || rect.width || rect.height ? rect : (PtRect){0, 0, width, height};
}

static bool resolve_blit(const PtFrame *frame, PtBlit blit, PtRenderPass *pass) {
    if (!blit.source) {
        return true;
    }
    const PtTextureDesc *source = &blit.source->desc;
    if (blit.level < 0 || blit.level >= blit.source->level_count) {
        return pt_fail(frame->pool, "'%s' has no level %d", source->name, blit.level);
    }
    blit.from = rect_or_all(blit.from, pt_level_size(source->width, blit.level),
                            pt_level_size(source->height, blit.level));
    blit.to = rect_or_all(blit.to, pass->width, pass->height);
    pass->blit = blit;
    return check_blit(frame, pass);
}

// Where there is no twin, the verifier reports a feedback loop at the line that samples.
static bool check_sampled(const PtFrame *frame, const PtRenderPass *pass, const PtDrawCall *call,
                          int slot) {
    const PtTexture *texture = call->textures[slot].texture;
    if (pt_is_feedback_loop(pass, &call->textures[slot])) {
        return call->program.glsl ||
               pt_fail(frame->pool, "it samples '%s' while it draws to it: sample a copy",
                       texture->desc.name);
    }
    for (int layer = 0; layer < texture->layer_count; layer++) {
        if (!check_has_contents(frame, pass, texture, layer)) {
            return false;
        }
    }
    return true;
}

// A frame may be validated again and again, so the room for its draw calls is kept.
static bool resolve_pass(PtFrame *frame, const PtPass *recorded, PtRenderPass *pass) {
    PtDrawCall *draws = pt_grow(frame->contents, pass->draws, &pass->draw_capacity,
                                (size_t)recorded->draw_count, sizeof *draws);
    if (!draws) {
        return false;
    }
    const PtAttachment *first = recorded->color_count > 0 ? &recorded->color[0] : &recorded->depth;
    *pass = (PtRenderPass){.name = recorded->name,
                           .depth = recorded->depth,
                           .width = recorded->width,
                           .height = recorded->height,
                           .color_count = recorded->color_count,
                           .layer_count = layer_count_of(first),
                           .sample_count = first->texture ? first->texture->sample_count : 1,
                           .draws = draws,
                           .draw_count = recorded->draw_count,
                           .draw_capacity = pass->draw_capacity,
                           .region = {0, 0, recorded->width, recorded->height}};
    memcpy(pass->color, recorded->color, sizeof pass->color);
    return true;
}

static bool resolve_draws(const PtFrame *frame, const PtPass *recorded, PtRenderPass *pass) {
    for (int i = 0; i < pass->draw_count; i++) {
        PtDrawCall *call = &pass->draws[i];
        bool ok = pt_draw_validate(frame->pool, recorded, &recorded->draws[i]);
        if (ok) {
            *call = pt_draw_call_of(&recorded->draws[i]);
        }
        for (int slot = 0; ok && slot < call->program.interface.textures.count; slot++) {
            ok = check_sampled(frame, pass, call, slot);
        }
        if (!ok) {
            return pt_fail_within(frame->pool, "draw %d", i);
        }
    }
    return true;
}

static bool check_pass(PtFrame *frame, const PtPass *recorded, PtRenderPass *pass) {
    if (pt_frame_find_pass(frame, recorded->name) != recorded) {
        return pt_fail(frame->pool, "an earlier pass has the same name");
    }
    return resolve_pass(frame, recorded, pass) && check_targets(frame, pass) &&
           resolve_blit(frame, recorded->blit, pass) && resolve_draws(frame, recorded, pass);
}

bool pt_frame_validate(PtFrame *frame) {
    if (frame->mistake) {
        return pt_fail(frame->pool, "%s", frame->mistake);
    }
    // Something that the frame uses may have failed to be made. A NULL mesh would pass for the
    // default one.
    if (pt_error(frame->pool)) {
        return false;
    }
    if (frame->pass_count == 0) {
        return true;
    }
    PtRenderPass *passes = pt_grow(frame->contents, frame->passes, &frame->pass_capacity,
                                   (size_t)frame->pass_count, sizeof *passes);
    if (!passes) {
        return false;
    }
    frame->passes = passes;
    for (int i = 0; i < frame->pass_count; i++) {
        const PtPass *pass = &frame->recorded[i];
        if (pass->name[0] == '\0') {
            return pt_fail(frame->pool, "pass %d has no name", i);
        }
        if (!check_pass(frame, pass, &passes[i])) {
            return pt_fail_within(frame->pool, "pass '%s'", pass->name);
        }
    }
    pt_frame_mark_carry_over(frame);
    return true;
}
