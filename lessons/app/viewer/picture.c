// The picture in the middle: one side, a wipe between the two, or their difference.
#include "common/image/convert.h"
#include "common/maths/glsl.h"
#include "common/verify/classify.h"
#include "common/verify/pictures.h"
#include "lessons/app/viewer/viewer.h"
#include <pixeltwin/pixeltwin.h>

#include <unistd.h>

static Show show_of(const Viewer *viewer) {
    return viewer_has_gl(viewer) && !viewer->session->watched ? viewer->show : SHOW_CPU;
}

// Copies the columns from `first` on. Both sides are stretched over the same range.
static void paint_side(Viewer *viewer, int side, int first) {
    Session *session = viewer->session;
    const PtImage *image = session->images[side];
    const PtImage *like = show_of(viewer) == SHOW_GL ? image : session->images[CPU];
    PtImage *preview =
        viewer->shown_format == PT_RGBA8 ? NULL : pt_image_preview(viewer->pool, image, like);
    pt_image_to_bitmap(preview ? preview : image, first, session->picture);
    pt_free(preview);
}

// The two sides have each gone their own way, and nothing is run again to explain a pixel. So this
// is what `verify` calls drift.
static void paint_difference(Viewer *viewer) {
    Session *session = viewer->session;
    PtBufferPair pair =
        pt_pair_targets(viewer->shown_format, session->images[CPU], session->images[GL]);
    viewer->beyond_count = 0;
    for (size_t i = 0; i < (size_t)session->picture->width * (size_t)session->picture->height;
         i++) {
        float excess = 0;
        for (size_t at = i * pair.channels, channel = 0; channel < (size_t)pair.channels;
             channel++, at++) {
            if (pair.ours[at] != pair.theirs[at]) {
                excess = max(excess,
                             pt_excess(pair.tolerances[channel], pair.ours[at], pair.theirs[at]));
            }
        }
        uint8_t *rgba = session->picture->rgba + 4 * i;
        vec3 grey = vec3((float)(rgba[0] + rgba[1] + rgba[2]) / (255 * 10));
        vec3 color = excess > 1   ? pt_class_color(PT_UNEXPLAINED)
                     : excess > 0 ? mix(grey, pt_class_color(PT_WITHIN_TOLERANCE), 0.4f)
                                  : grey;
        rgba[0] = (uint8_t)pt_to_level(color.x);
        rgba[1] = (uint8_t)pt_to_level(color.y);
        rgba[2] = (uint8_t)pt_to_level(color.z);
        viewer->beyond_count += excess > 1;
    }
}

void picture_compose(Viewer *viewer) {
    Session *session = viewer->session;
    Show show = show_of(viewer);
    const PtImage *image = session->images[show == SHOW_GL ? GL : CPU];
    if (pt_error(viewer->pool) || !image) {
        return;
    }
    if (!session->picture || session->picture->width != image->width ||
        session->picture->height != image->height) {
        pt_free(session->picture);
        session->picture = pt_bitmap_create(session->pool, image->width, image->height);
    }
    if (!session->picture) {
        return;
    }
    paint_side(viewer, show == SHOW_GL ? GL : CPU, 0);
    if (show == SHOW_WIPE) {
        paint_side(viewer, GL, (int)rintf(viewer->wipe * (float)image->width));
    } else if (show == SHOW_DIFFERENCE) {
        paint_difference(viewer);
    }
    const PtBitmap *values = session->watched ? session->watched->picture : NULL;
    if (values && values->width == image->width && values->height == image->height) {
        memcpy(session->picture->rgba, values->rgba, (size_t)4 * values->width * values->height);
    }
    if (viewer->has_wireframe) {
        wireframe_draw(viewer, session->picture);
    }
    ui_upload(viewer->ui, &viewer->picture, session->picture);
}

static void draw_tag(Ui *ui, int x, int y, const char *text) {
    int pad = ui_scaled(ui, 4);
    SDL_Rect plate = {x, y, pt_font_width(ui->font, text) + 2 * pad, ui->font->height + pad};
    ui_fill(ui, plate, (SDL_Color){0, 0, 0, 170});
    ui_text(ui, x + pad, y + pad / 2, UI_TEXT, text);
}

void picture_draw(Viewer *viewer) {
    Ui *ui = viewer->ui;
    const PtBitmap *picture = viewer->session->picture;
    if (!picture) {
        return;
    }
    SDL_Rect rect = viewer->picture_rect = ui_fit(viewer->stage, picture->width, picture->height);
    SDL_RenderCopy(ui->renderer, viewer->picture, NULL, &rect);
    int gap = ui_scaled(ui, 8);
    if (show_of(viewer) == SHOW_WIPE) {
        int x = rect.x + (int)(viewer->wipe * (float)rect.w);
        int thickness = ui_scaled(ui, 1);
        // Dark beside light, so that it shows on a white target too.
        ui_fill(ui, (SDL_Rect){x - thickness, rect.y, thickness, rect.h},
                (SDL_Color){0, 0, 0, 110});
        ui_fill(ui, (SDL_Rect){x, rect.y, thickness, rect.h}, (SDL_Color){255, 255, 255, 150});
        ui_fill(ui, (SDL_Rect){x - gap / 2, rect.y, gap, 4 * gap}, UI_TEXT);
        draw_tag(ui, x - 2 * gap - pt_font_width(ui->font, "CPU"), rect.y + gap, "CPU");
        draw_tag(ui, x + gap, rect.y + gap, "GL");
    } else if (show_of(viewer) == SHOW_DIFFERENCE) {
        char text[96];
        snprintf(text, sizeof text, "%lld pixels beyond tolerance (red); blue is within it",
                 (long long)viewer->beyond_count);
        draw_tag(ui, rect.x + gap, rect.y + gap, text);
    }
}

bool picture_pixel(const Viewer *viewer, int *x, int *y) {
    const PtBitmap *picture = viewer->session->picture;
    SDL_Rect rect = viewer->picture_rect;
    if (!picture || !ui_hovers(viewer->ui, rect)) {
        return false;
    }
    *x = (viewer->ui->pointer.x - rect.x) * picture->width / rect.w;
    *y = (viewer->ui->pointer.y - rect.y) * picture->height / rect.h;
    return true;
}

void picture_save(Viewer *viewer) {
    const PtBitmap *picture = viewer->session->picture;
    PtPool *scratch = picture ? pt_pool_create(viewer->pool) : NULL;
    const char *path = NULL;
    for (int number = 1; scratch && !pt_error(scratch) && (!path || access(path, F_OK) == 0);
         number++) {
        path = pt_format(scratch, "%s-%d.png", viewer_name(viewer), number);
    }
    const PtImage *image = path ? pt_image_of_bytes(scratch, picture->rgba, picture->width,
                                                    picture->height, 4, 0, PT_BOTTOM_UP)
                                : NULL;
    const PtImage *rgb = image ? pt_image_channels(scratch, image, 0, 3) : NULL;
    if (rgb && pt_image_save_png(scratch, rgb, path)) {
        if (viewer->run) {
            viewer_say(viewer, "Saved frame %d as %s", viewer->run->frame_number, path);
        } else {
            viewer_say(viewer, "Saved the picture as %s", path);
        }
    }
    pt_pool_destroy(scratch);
}
