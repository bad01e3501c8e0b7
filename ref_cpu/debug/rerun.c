// Lets a pass be drawn again and again from the same inputs: into scratch targets, and only where
// it is wanted.
#include "ref_cpu/debug/debug.h"

#include <string.h>

// A target that would be kept is copied instead.
static void keep_by_copying(PtAttachment *attachment) {
    if (attachment->texture && attachment->load == PT_KEEP) {
        attachment->load = PT_COPY;
        attachment->source = attachment->texture;
        attachment->source_layer = attachment->all_layers ? 0 : attachment->layer;
    }
}

static bool swap_for_scratch(PtCpuPass *pass, PtTarget *target) {
    if (!target->words) {
        return true;
    }
    PtRect region = pass->pass->region;
    if (region.width < pass->pass->width) {
        target->row_pitch = pt_whole_lanes(region.width);
    }
    target->origin = pt_target_index(target, region.x, region.y);
    target->slice_pitch = target->row_pitch * region.height;
    size_t count = (size_t)target->slice_pitch * (size_t)pt_slice_count(pass->pass);
    target->words = PT_NEW(pass->pool, uint32_t, count * pt_words_per_texel(target->format));
    target->stencil = target->stencil ? PT_NEW(pass->pool, uint8_t, count) : NULL;
    if (pt_format_info(target->format)->encoding <= PT_SNORM &&
        !pt_format_info(target->format)->has_depth) {
        target->nan_marks = PT_NEW(pass->pool, uint8_t, count);
    }
    return !pt_error(pass->pool);
}

bool pt_prepare_rerun(PtCpuPass *pass, PtCpuResources *resources, const PtRenderPass *description) {
    PtRenderPass *copying = pt_copy(pass->pool, description, sizeof *description);
    if (!copying) {
        return false;
    }
    keep_by_copying(&copying->depth);
    for (int i = 0; i < copying->color_count; i++) {
        keep_by_copying(&copying->color[i]);
    }
    bool ok = pt_prepare_pass(pass, resources, copying) && swap_for_scratch(pass, &pass->depth);
    for (int i = 0; ok && i < copying->color_count; i++) {
        ok = swap_for_scratch(pass, &pass->color[i]);
    }
    return ok;
}

// A summed-area table, which tells in four reads whether a box holds any of the pixels.
static void sum_cells(const PtCpuPass *pass, int rows) {
    int *sums = pass->wanted_cells;
    for (int row = 1; row < rows; row++) {
        for (int column = 1, in_row = 0; column < pass->cell_pitch; column++) {
            in_row += sums[row * pass->cell_pitch + column];
            sums[row * pass->cell_pitch + column] =
                sums[(row - 1) * pass->cell_pitch + column] + in_row;
        }
    }
}

bool pt_choose_pixels(PtCpuPass *pass, const PtRenderPass *description, const int *pixels,
                      int count) {
    int width = description->width;
    int height = description->height;
    int rows = (height >> PT_CELL_BITS) + 3;
    pass->wanted_pitch = width / 8 + 1;
    pass->wanted = PT_NEW(pass->pool, uint8_t, (size_t)pass->wanted_pitch * (height + 1));
    pass->cell_pitch = (width >> PT_CELL_BITS) + 3;
    pass->wanted_cells = PT_NEW(pass->pool, int, (size_t)pass->cell_pitch *rows);
    if (!pass->wanted || !pass->wanted_cells) {
        return false;
    }
    int left = width;
    int bottom = height;
    int right = 0;
    int top = 0;
    for (int i = 0; i < count; i++) {
        int x = pt_pixel_in(description->region, pixels[i]).x;
        int y = pt_pixel_in(description->region, pixels[i]).y;
        pass->wanted[y * pass->wanted_pitch + x / 8] |= 1 << x % 8;
        pass->wanted_cells[((y >> PT_CELL_BITS) + 1) * pass->cell_pitch + (x >> PT_CELL_BITS) + 1] =
            1;
        left = min(left, x);
        bottom = min(bottom, y);
        right = max(right, x + 1);
        top = max(top, y + 1);
    }
    sum_cells(pass, rows);
    pass->region = (PtRect){left, bottom, max(right - left, 0), max(top - bottom, 0)};
    return true;
}

// The scratch targets' slices lie one above another, as in the results.
void pt_read_rerun(const PtCpuPass *pass, const PtRerun *rerun) {
    int width = pass->pass->region.width;
    int area = width * pass->pass->region.height;
    for (int i = 0; !pass->watched && i < PT_MAX_ATTACHMENTS && rerun->results[i]; i++) {
        const PtTarget *target = i < pass->pass->color_count ? &pass->color[i] : &pass->depth;
        PtImage *result = rerun->results[i];
        if (!rerun->pixels) {
            pt_target_read(target, result);
        }
        for (int k = 0; rerun->pixels && k < rerun->pixel_count; k++) {
            int pixel = rerun->pixels[k];
            pt_target_read_texel(target, pixel / width * target->row_pitch + pixel % width,
                                 result->channels, pt_image_at(result, k, 0));
        }
    }
    for (int k = 0;
         (pass->paths || pass->watched) && k < (rerun->pixels ? rerun->pixel_count : area); k++) {
        int pixel = rerun->pixels ? rerun->pixels[k] % area : k;
        if (pass->paths) {
            rerun->paths[k] = pass->paths[pixel];
        }
        if (pass->watched) {
            memcpy(rerun->results[0]->pixels + 4 * (size_t)k, &pass->watched[pixel], sizeof(vec4));
        }
    }
}
