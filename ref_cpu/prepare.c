#include "ref_cpu/prepare.h"

bool pt_prepare_draw(PtCpuDraw *draw, const PtCpuPass *pass, PtCache *cache,
                     const PtDrawCall *call) {
    const PtExecutor *executor = call->program.executor;
    if (!executor) {
        return pt_fail(pass->pool, "shader '%s' has no C twin", call->program.source.name);
    }
    PtRect visible = pt_rect_intersect(call->viewport, call->scissor);
    *draw = (PtCpuDraw){.pass = pass,
                        .call = call,
                        .loops = pass->wide ? executor->wide : executor->plain,
                        .bindings.uniforms = call->uniforms.start,
                        .vertex_range = pt_vertex_range_of(call),
                        .bounds = pt_rect_intersect(visible, pass->region)};
    for (int slot = 0; slot < call->program.interface.textures.count; slot++) {
        PtTextureUnit *unit = &draw->bindings.units[slot];
        if (!pt_texels_unit(cache, &call->textures[slot], unit)) {
            return false;
        }
        unit->sampling = pass->sampling;
        unit->slot = slot;
    }
    return true;
}

static bool prepare_target(PtCache *cache, const PtAttachment *attachment, PtTarget *target,
                           PtTarget *source) {
    return !attachment->texture ||
           (pt_texels_target(cache, attachment->texture, attachment->layer, target) &&
            (!attachment->source ||
             pt_texels_target(cache, attachment->source, attachment->source_layer, source)));
}

bool pt_prepare_pass(PtCpuPass *pass, PtCache *cache, const PtRenderPass *description) {
    pass->pass = description;
    pass->draws = PT_NEW(pass->pool, PtCpuDraw, (size_t)description->draw_count);
    bool ok = pass->draws &&
              prepare_target(cache, &description->depth, &pass->depth, &pass->depth_source);
    for (int i = 0; ok && i < description->color_count; i++) {
        ok =
            prepare_target(cache, &description->color[i], &pass->color[i], &pass->color_sources[i]);
    }
    for (int i = 0; ok && i < description->draw_count; i++) {
        ok = pt_prepare_draw(&pass->draws[i], pass, cache, &description->draws[i]);
    }
    return ok;
}

static void load_target(const PtAttachment *attachment, const PtTarget *target,
                        const PtTarget *source, PtRect rect) {
    if (attachment->texture && attachment->load == PT_CLEAR) {
        pt_target_clear(target, rect, attachment->clear_color);
    } else if (attachment->texture && attachment->load == PT_COPY) {
        pt_target_copy(target, source, rect);
    }
}

void pt_load_targets(const PtCpuPass *pass, PtRect rect) {
    for (int i = 0; i < pass->pass->color_count; i++) {
        load_target(&pass->pass->color[i], &pass->color[i], &pass->color_sources[i], rect);
    }
    load_target(&pass->pass->depth, &pass->depth, &pass->depth_source, rect);
}
