#include "common/frame/render_pass.h"

int pt_pass_attachments(const PtRenderPass *pass, const PtAttachment *list[PT_MAX_ATTACHMENTS]) {
    int count = 0;
    for (; count < pass->color_count; count++) {
        list[count] = &pass->color[count];
    }
    if (pass->depth.texture) {
        list[count++] = &pass->depth;
    }
    return count;
}

bool pt_is_feedback_loop(const PtRenderPass *pass, const PtTextureBinding *binding) {
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    bool is_loop = false;
    for (int i = pt_pass_attachments(pass, targets) - 1; i >= 0; i--) {
        int level = targets[i]->level - pt_base_level(binding);
        is_loop |= targets[i]->texture == binding->texture && level >= 0 &&
                   level < pt_levels_in_use(binding);
    }
    return is_loop;
}

bool pt_pass_reads(const PtRenderPass *pass, const PtTexture *texture) {
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    for (int i = pt_pass_attachments(pass, targets) - 1; i >= 0; i--) {
        if ((targets[i]->load == PT_KEEP && targets[i]->texture == texture) ||
            (targets[i]->load == PT_COPY && targets[i]->source == texture)) {
            return true;
        }
    }
    for (int i = 0; i < pass->draw_count; i++) {
        for (int slot = 0; slot < pass->draws[i].program.interface.textures.count; slot++) {
            if (pass->draws[i].textures[slot].texture == texture) {
                return true;
            }
        }
    }
    return pass->blit.source == texture;
}

// A pass carries over if it writes a persistent target, or one that such a pass goes on to read.
void pt_frame_mark_carry_over(PtFrame *frame) {
    for (int index = frame->pass_count - 1; index >= 0; index--) {
        PtRenderPass *pass = &frame->passes[index];
        const PtAttachment *targets[PT_MAX_ATTACHMENTS];
        pass->carries_over = false;
        for (int i = pt_pass_attachments(pass, targets) - 1; i >= 0; i--) {
            pass->carries_over |= targets[i]->texture->desc.persistent;
            for (int later = index + 1; !pass->carries_over && later < frame->pass_count; later++) {
                pass->carries_over = frame->passes[later].carries_over &&
                                     pt_pass_reads(&frame->passes[later], targets[i]->texture);
            }
        }
        frame->recorded[index].carries_over = pass->carries_over;
    }
}

const PtRenderPass *pt_frame_picture_pass(const PtFrame *frame) {
    for (int i = frame->pass_count - 1; i >= 0; i--) {
        if (frame->passes[i].color_count > 0) {
            return &frame->passes[i];
        }
    }
    return NULL;
}
