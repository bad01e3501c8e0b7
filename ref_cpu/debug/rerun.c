// Lets a pass be drawn again and again from the same inputs: into scratch targets, and only where
// it is wanted.
#include "ref_cpu/debug/debug.h"

// A target that would be kept is copied instead.
static void keep_by_copying(PtAttachment *attachment) {
    if (attachment->texture && attachment->load == PT_KEEP) {
        attachment->load = PT_COPY;
        attachment->source = attachment->texture;
        attachment->source_layer = attachment->layer;
    }
}

static bool swap_for_scratch(PtCpuPass *pass, PtTarget *target) {
    if (!target->words) {
        return true;
    }
    size_t count = (size_t)target->row_pitch * (size_t)pass->pass->height;
    target->words = PT_NEW(pass->pool, uint32_t, count * (target->format == PT_RGBA32F ? 4 : 1));
    target->stencil = target->stencil ? PT_NEW(pass->pool, uint8_t, count) : NULL;
    if (pt_format_info(target->format)->is_8_bit) {
        target->nan_marks = PT_NEW(pass->pool, uint8_t, count);
    }
    return !pt_error(pass->pool);
}

bool pt_prepare_rerun(PtCpuPass *pass, PtCache *cache, const PtRenderPass *description) {
    PtRenderPass *copying = pt_copy(pass->pool, description, sizeof *description);
    if (!copying) {
        return false;
    }
    keep_by_copying(&copying->depth);
    for (int i = 0; i < copying->color_count; i++) {
        keep_by_copying(&copying->color[i]);
    }
    bool ok = pt_prepare_pass(pass, cache, copying) && swap_for_scratch(pass, &pass->depth);
    for (int i = 0; ok && i < copying->color_count; i++) {
        ok = swap_for_scratch(pass, &pass->color[i]);
    }
    return ok;
}

bool pt_choose_pixels(PtCpuPass *pass, const PtRenderPass *description, const PtRerun *rerun) {
    int width = description->width;
    pass->wanted_pitch = pt_whole_lanes(width) / PT_LANES;
    pass->wanted = PT_NEW(pass->pool, uint8_t, (size_t)pass->wanted_pitch * description->height);
    int left = width;
    int bottom = description->height;
    int right = 0;
    int top = 0;
    for (int i = 0; pass->wanted && i < rerun->pixel_count; i++) {
        int x = rerun->pixels[i] % width;
        int y = rerun->pixels[i] / width;
        pass->wanted[y * pass->wanted_pitch + x / PT_LANES] |= 1 << x % PT_LANES;
        left = min(left, x);
        bottom = min(bottom, y);
        right = max(right, x + 1);
        top = max(top, y + 1);
    }
    pass->region = (PtRect){left, bottom, max(right - left, 0), max(top - bottom, 0)};
    return pass->wanted != NULL;
}

void pt_read_rerun(const PtCpuPass *pass, const PtRerun *rerun) {
    int color_count = pass->pass->color_count;
    for (int i = 0; i < PT_MAX_ATTACHMENTS && rerun->results[i]; i++) {
        const PtTarget *target = i < color_count ? &pass->color[i] : &pass->depth;
        PtImage *result = rerun->results[i];
        if (!rerun->pixels) {
            pt_target_read(target, result);
        }
        for (int k = 0; rerun->pixels && k < rerun->pixel_count; k++) {
            int pixel = rerun->pixels[k];
            int index = pixel / pass->pass->width * target->row_pitch + pixel % pass->pass->width;
            pt_target_read_texel(target, index, result->channels, pt_image_at(result, k, 0));
        }
    }
}
