// The targets of all passes: their thumbnails, and the one on show.
#include "common/base/clock.h"
#include "common/maths/glsl.h"
#include "lessons/app/viewer/viewer.h"

// Reading a target back is slow, so a running lesson has its thumbnails renewed one by one.
enum { THUMBNAIL_MS = 120, THUMBNAIL_SIZE = 96 };

PtTexture *targets_shown(const Viewer *viewer) {
    return viewer->targets.enlarged >= 0 ? viewer->targets.items[viewer->targets.enlarged].texture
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
    PtBitmap *bitmap = target_thumbnail(viewer->pool, viewer->backends[side], target,
                                        ui_scaled(viewer->ui, THUMBNAIL_SIZE));
    if (bitmap) {
        SDL_Texture *thumbnail = target->thumbnail;
        ui_upload(viewer->ui, &thumbnail, bitmap);
        bool is_shrunk = bitmap->height < target->texture->desc.height;
        SDL_SetTextureScaleMode(thumbnail, is_shrunk ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
        target->thumbnail = thumbnail;
    }
    pt_free(bitmap);
    return bitmap != NULL;
}

// `pass` has just run. NULL stands for the passes of earlier frames.
static bool read_targets_of(Viewer *viewer, const PtRenderPass *pass, int side,
                            bool makes_thumbnails, int thumbnail) {
    bool ok = true;
    for (int i = 0; ok && i < viewer->targets.count; i++) {
        Target *target = &viewer->targets.items[i];
        if (!target_is_left_by(target, pass)) {
            continue;
        }
        bool is_due = i == thumbnail || !target->thumbnail ||
                      (viewer->is_paused && !viewer->drag && !viewer->ui->held);
        ok = (i != viewer->targets.enlarged ||
              read_shown(viewer, side, target->texture, target->layer)) &&
             (!makes_thumbnails || !is_due || targets_renew_thumbnail(viewer, side, target));
    }
    return ok;
}

bool targets_run(Viewer *viewer, PtFrame *frame, int side, bool makes_thumbnail) {
    int thumbnail = -1;
    if (makes_thumbnail && pt_clock_ms() >= viewer->next_thumbnail_ms) {
        viewer->next_thumbnail_ms = pt_clock_ms() + THUMBNAIL_MS;
        thumbnail = viewer->next_thumbnail =
            (viewer->next_thumbnail + 1) % max(viewer->targets.count, 1);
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
    return ok && (viewer->targets.enlarged >= 0 ||
                  read_shown(viewer, side, picture->texture, picture->layer));
}
