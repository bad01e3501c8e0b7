// The targets of all passes: which there are, their thumbnails, and the one on show.
#include "common/base/clock.h"
#include "common/image/convert.h"
#include "common/maths/glsl.h"
#include "lessons/app/viewer/viewer.h"

// Reading a target back is slow, so a running lesson has its thumbnails renewed one by one.
enum { THUMBNAIL_MS = 120, THUMBNAIL_SIZE = 96 };

static void drop_targets(Viewer *viewer, bool (*stays)(const Target *target)) {
    int kept = 0;
    int enlarged = -1;
    for (int i = 0; i < viewer->target_count; i++) {
        if (stays && stays(&viewer->targets[i])) {
            enlarged = i == viewer->enlarged ? kept : enlarged;
            viewer->targets[kept++] = viewer->targets[i];
        } else if (viewer->targets[i].thumbnail) {
            SDL_DestroyTexture(viewer->targets[i].thumbnail);
        }
    }
    viewer->target_count = kept;
    viewer->enlarged = enlarged;
}

static bool is_persistent(const Target *target) {
    return target->texture && target->texture->desc.persistent;
}

static bool is_in_use(const Target *target) {
    return target->is_current || is_persistent(target);
}

void targets_forget(Viewer *viewer) {
    drop_targets(viewer, NULL);
}

void targets_let_go(Viewer *viewer) {
    for (Target *target = viewer->targets; target < viewer->targets + viewer->target_count;
         target++) {
        target->texture = is_persistent(target) ? target->texture : NULL;
    }
}

static void note_target(Viewer *viewer, const PtRenderPass *pass, int number,
                        const PtAttachment *attachment) {
    Target *target = viewer->targets;
    Target *end = target + viewer->target_count;
    while (target < end && (target->attachment != number ||
                            strncmp(target->pass, pass->name, NAME_SIZE - 1) != 0)) {
        target++;
    }
    // A stamp's stencil is gone a frame later, and would only make the strip flicker.
    bool is_fleeting = pass->carries_over && !attachment->texture->desc.persistent &&
                       pass->color_count > 0 && attachment == &pass->depth;
    if (target == viewer->targets + MAX_TARGETS || is_fleeting) {
        return;
    }
    if (target == end) {
        *target = (Target){.attachment = number};
        snprintf(target->pass, sizeof target->pass, "%s", pass->name);
        viewer->target_count++;
    }
    target->texture = attachment->texture;
    target->layer = attachment->layer;
    target->is_current = true;
}

void targets_list(Viewer *viewer, const PtFrame *frame) {
    for (int i = 0; i < viewer->target_count; i++) {
        viewer->targets[i].is_current = false;
    }
    for (const PtRenderPass *pass = frame->passes; pass < frame->passes + frame->pass_count;
         pass++) {
        const PtAttachment *attachments[PT_MAX_ATTACHMENTS];
        int count = pt_pass_attachments(pass, attachments);
        for (int i = 0; i < count; i++) {
            note_target(viewer, pass, i, attachments[i]);
        }
    }
    drop_targets(viewer, is_in_use);
}

PtTexture *targets_shown(const Viewer *viewer) {
    return viewer->enlarged >= 0 ? viewer->targets[viewer->enlarged].texture
                                 : pt_frame_picture(viewer->run->frame)->texture;
}

// The image is kept from frame to frame, as fresh memory would cost more than the reading.
static bool read_shown(Viewer *viewer, int side, PtTexture *texture, int layer) {
    const PtTextureDesc *desc = &texture->desc;
    int channels = pt_format_info(desc->format)->channels;
    PtImage **image = &viewer->session->images[side];
    if (!*image || (*image)->width != desc->width || (*image)->height != desc->height ||
        (*image)->channels != channels) {
        pt_free(*image);
        *image = pt_image_create(viewer->session->pool, desc->width, desc->height, channels);
    }
    viewer->shown_format = desc->format;
    PtBackend *backend = viewer->backends[side];
    return *image && backend->operations->read(backend, texture, layer, *image);
}

bool targets_renew_thumbnail(Viewer *viewer, int side, Target *target) {
    PtPool *scratch = pt_pool_create(viewer->pool);
    const PtImage *whole =
        scratch ? pt_backend_read(viewer->backends[side], scratch, target->texture, target->layer)
                : NULL;
    int step = whole ? max(whole->height / ui_scaled(viewer->ui, THUMBNAIL_SIZE), 1) : 1;
    PtImage *small = whole ? pt_image_create(scratch, max(whole->width / step, 1),
                                             whole->height / step, whole->channels)
                           : NULL;
    for (int i = 0; small && i < small->width * small->height; i++) {
        memcpy(small->pixels + i * small->channels,
               pt_image_at(whole, i % small->width * step, i / small->width * step),
               (size_t)small->channels * sizeof(float));
    }
    const PtImage *preview = small ? pt_image_preview(scratch, small, NULL) : NULL;
    PtBitmap *bitmap = preview ? pt_bitmap_create(scratch, small->width, small->height) : NULL;
    if (bitmap) {
        pt_image_to_bitmap(preview, 0, bitmap);
        ui_upload(viewer->ui, &target->thumbnail, bitmap);
        SDL_SetTextureScaleMode(target->thumbnail,
                                step > 1 ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    }
    pt_pool_destroy(scratch);
    return bitmap != NULL;
}

// `pass` has just run. NULL stands for the passes of earlier frames.
static bool read_targets_of(Viewer *viewer, const PtRenderPass *pass, int side,
                            bool makes_thumbnails, int thumbnail) {
    bool ok = true;
    for (int i = 0; ok && i < viewer->target_count; i++) {
        Target *target = &viewer->targets[i];
        if (pass ? strncmp(target->pass, pass->name, NAME_SIZE - 1) != 0 : target->is_current) {
            continue;
        }
        bool is_due = i == thumbnail || !target->thumbnail ||
                      (viewer->is_paused && !viewer->drag && !viewer->ui->held);
        ok = (i != viewer->enlarged || read_shown(viewer, side, target->texture, target->layer)) &&
             (!makes_thumbnails || !is_due || targets_renew_thumbnail(viewer, side, target));
    }
    return ok;
}

bool targets_run(Viewer *viewer, PtFrame *frame, int side, bool makes_thumbnail) {
    int thumbnail = -1;
    if (makes_thumbnail && pt_clock_ms() >= viewer->next_thumbnail_ms) {
        viewer->next_thumbnail_ms = pt_clock_ms() + THUMBNAIL_MS;
        thumbnail = viewer->next_thumbnail =
            (viewer->next_thumbnail + 1) % max(viewer->target_count, 1);
    }
    PtBackend *backend = viewer->backends[side];
    double drawing_ms = 0;
    bool ok = read_targets_of(viewer, NULL, side, makes_thumbnail, thumbnail);
    for (int i = 0; ok && i < frame->pass_count; i++) {
        ok = side != CPU || source_watch(viewer, &frame->passes[i]);
        double start = pt_clock_ms();
        ok = ok && pt_backend_run_pass(backend, &frame->passes[i]);
        pt_backend_finish(backend);
        drawing_ms += pt_clock_ms() - start;
        ok = ok && read_targets_of(viewer, &frame->passes[i], side, makes_thumbnail, thumbnail);
    }
    // Smoothed, or it could not be read; but the first frames, which compile shaders, soon drop
    // out.
    double *shown_ms = &viewer->frame_ms[side];
    *shown_ms = *shown_ms > 2 * drawing_ms || *shown_ms == 0 ? drawing_ms
                                                             : 0.8 * *shown_ms + 0.2 * drawing_ms;
    const PtAttachment *picture = pt_frame_picture(frame);
    return ok &&
           (viewer->enlarged >= 0 || read_shown(viewer, side, picture->texture, picture->layer));
}
