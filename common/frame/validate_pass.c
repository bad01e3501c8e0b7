// Turns recorded passes into render passes, and checks how their targets flow from one to the next.
#include "common/base/pool.h"
#include "common/frame/render_pass.h"

#include <string.h>

static bool check_layer(PtPool *pool, const PtTexture *texture, int layer) {
    return (layer >= 0 && layer < texture->layer_count) ||
           pt_fail(pool, "'%s' has no layer %d", texture->desc.name, layer);
}

static bool was_drawn(const PtFrame *frame, const PtRenderPass *before, const PtTexture *texture,
                      int layer) {
    for (const PtRenderPass *pass = frame->passes; pass < before; pass++) {
        const PtAttachment *targets[PT_MAX_ATTACHMENTS];
        for (int i = pt_pass_attachments(pass, targets) - 1; i >= 0; i--) {
            if (targets[i]->texture == texture && targets[i]->layer == layer) {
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
    if (from->width != to->width || from->height != to->height || from->format != to->format) {
        return pt_fail(frame->pool, "cannot copy '%s' to '%s': their sizes or formats differ",
                       from->name, to->name);
    }
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    for (int i = pt_pass_attachments(pass, targets) - 1; i >= 0; i--) {
        if (targets[i]->texture == target->source && targets[i]->layer == target->source_layer) {
            return pt_fail(frame->pool, "it copies from '%s' while it draws to it", from->name);
        }
    }
    return check_layer(frame->pool, target->source, target->source_layer) &&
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
    if (desc->width != pass->width || desc->height != pass->height) {
        return pt_fail(pool, "'%s' is %dx%d, but the pass's first target is %dx%d", desc->name,
                       desc->width, desc->height, pass->width, pass->height);
    }
    if (!check_layer(pool, target->texture, target->layer)) {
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

static bool check_sampled(const PtFrame *frame, const PtRenderPass *pass,
                          const PtTexture *texture) {
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    for (int i = pt_pass_attachments(pass, targets) - 1; i >= 0; i--) {
        if (targets[i]->texture == texture) {
            return pt_fail(frame->pool, "it samples '%s' while it draws to it: sample a copy",
                           texture->desc.name);
        }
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
    *pass = (PtRenderPass){.name = recorded->name,
                           .depth = recorded->depth,
                           .width = recorded->width,
                           .height = recorded->height,
                           .color_count = recorded->color_count,
                           .draws = draws,
                           .draw_count = recorded->draw_count,
                           .draw_capacity = pass->draw_capacity};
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
            ok = check_sampled(frame, pass, call->textures[slot].texture);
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
           resolve_draws(frame, recorded, pass);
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
