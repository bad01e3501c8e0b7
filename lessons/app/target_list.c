#include "lessons/app/target_list.h"

#include "common/image/convert.h"
#include "common/maths/glsl.h"
#include <pixeltwin/pixeltwin.h>

#include <stdio.h>
#include <string.h>

static void drop_targets(TargetList *list, bool (*stays)(const Target *target)) {
    int kept = 0;
    int enlarged = -1;
    for (int i = 0; i < list->count; i++) {
        if (stays && stays(&list->items[i])) {
            enlarged = i == list->enlarged ? kept : enlarged;
            list->items[kept++] = list->items[i];
        } else if (list->items[i].thumbnail) {
            list->free_thumbnail(list->items[i].thumbnail);
        }
    }
    list->count = kept;
    list->enlarged = enlarged;
}

static bool is_persistent(const Target *target) {
    return target->texture && target->texture->desc.persistent;
}

static bool is_in_use(const Target *target) {
    return target->is_current || is_persistent(target);
}

void targets_forget(TargetList *list) {
    drop_targets(list, NULL);
}

void targets_let_go(TargetList *list) {
    for (Target *target = list->items; target < list->items + list->count; target++) {
        target->texture = is_persistent(target) ? target->texture : NULL;
    }
}

static void note_target(TargetList *list, const PtRenderPass *pass, int number,
                        const PtAttachment *attachment) {
    Target *target = list->items;
    Target *end = target + list->count;
    while (target < end && (target->attachment != number ||
                            strncmp(target->pass, pass->name, NAME_SIZE - 1) != 0)) {
        target++;
    }
    // A stamp's stencil is gone a frame later, and would only make the strip flicker.
    bool is_fleeting = pass->carries_over && !attachment->texture->desc.persistent &&
                       pass->color_count > 0 && attachment == &pass->depth;
    if (target == list->items + MAX_TARGETS || is_fleeting) {
        return;
    }
    if (target == end) {
        *target = (Target){.attachment = number};
        snprintf(target->pass, sizeof target->pass, "%s", pass->name);
        list->count++;
    }
    target->texture = attachment->texture;
    target->layer = attachment->layer;
    target->is_current = true;
}

void targets_list(TargetList *list, const PtFrame *frame) {
    for (int i = 0; i < list->count; i++) {
        list->items[i].is_current = false;
    }
    for (const PtRenderPass *pass = frame->passes; pass < frame->passes + frame->pass_count;
         pass++) {
        const PtAttachment *attachments[PT_MAX_ATTACHMENTS];
        int count = pt_pass_attachments(pass, attachments);
        for (int i = 0; i < count; i++) {
            note_target(list, pass, i, attachments[i]);
        }
    }
    drop_targets(list, is_in_use);
}

bool target_is_left_by(const Target *target, const PtRenderPass *pass) {
    return pass ? strncmp(target->pass, pass->name, NAME_SIZE - 1) == 0 : !target->is_current;
}

bool targets_show_pass(const TargetList *list, const PtFrame *frame, const PtRenderPass *pass) {
    return list->enlarged >= 0 ? target_is_left_by(&list->items[list->enlarged], pass)
                               : pass->color[0].texture == pt_frame_picture(frame)->texture;
}

PtBitmap *target_thumbnail(PtPool *pool, PtBackend *backend, const Target *target, int height) {
    PtPool *scratch = pt_pool_create(pool);
    const PtImage *whole =
        scratch ? pt_backend_read(backend, scratch, target->texture, target->layer) : NULL;
    int step = whole ? max(whole->height / height, 1) : 1;
    PtImage *small = whole ? pt_image_create(scratch, max(whole->width / step, 1),
                                             whole->height / step, whole->channels)
                           : NULL;
    for (int i = 0; small && i < small->width * small->height; i++) {
        memcpy(small->pixels + i * small->channels,
               pt_image_at(whole, i % small->width * step, i / small->width * step),
               (size_t)small->channels * sizeof(float));
    }
    const PtImage *preview = small ? pt_image_preview(scratch, small, NULL) : NULL;
    PtBitmap *bitmap = preview ? pt_bitmap_create(pool, small->width, small->height) : NULL;
    if (bitmap) {
        pt_image_to_bitmap(preview, 0, bitmap);
    }
    pt_pool_destroy(scratch);
    return bitmap;
}
