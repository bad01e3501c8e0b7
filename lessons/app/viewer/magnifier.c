// The pixels around the pointer, large, with both sides' values of the middle one.
#include "common/maths/glsl.h"
#include "common/verify/text.h"
#include "lessons/app/viewer/viewer.h"

enum { REACH = 7, CELLS = 2 * REACH + 1 };

static const char *describe_pixel(PtPool *pool, const Viewer *viewer, int x, int y) {
    PtText text = {.pool = pool};
    pt_text_add(&text, "Pixel %d,%d", x, y);
    for (int side = 0; side < SIDES; side++) {
        const PtImage *image = viewer->session->images[side];
        if (image && x < image->width && y < image->height &&
            (side == CPU || !viewer->gl_has_stalled)) {
            pt_text_add(&text, side == CPU ? "\nCPU " : "\nGL    ");
            pt_add_values(&text, viewer->shown_format, pt_image_at(image, x, image->height - 1 - y),
                          image->channels);
        }
    }
    return text.chars;
}

static void draw_cells(Ui *ui, const PtBitmap *picture, SDL_Point corner, int cell, int x, int y) {
    for (int i = 0; i < CELLS * CELLS; i++) {
        int column = x + i % CELLS - REACH;
        int row = picture->height - 1 - (y + i / CELLS - REACH);
        if (column >= 0 && column < picture->width && row >= 0 && row < picture->height) {
            const uint8_t *rgba = picture->rgba + ((size_t)row * picture->width + column) * 4;
            ui_fill(
                ui,
                (SDL_Rect){corner.x + i % CELLS * cell, corner.y + i / CELLS * cell, cell, cell},
                (SDL_Color){rgba[0], rgba[1], rgba[2], 255});
        }
    }
    SDL_Rect middle = {corner.x + REACH * cell, corner.y + REACH * cell, cell, cell};
    ui_outline(ui, ui_inset(middle, -ui_scaled(ui, 1)), UI_BACK);
    ui_outline(ui, middle, UI_TEXT);
}

void magnifier_draw(Viewer *viewer) {
    Ui *ui = viewer->ui;
    int x = 0;
    int y = 0;
    const char *text =
        picture_pixel(viewer, &x, &y) ? describe_pixel(viewer->pool, viewer, x, y) : NULL;
    if (!text) {
        return;
    }
    int cell = ui_scaled(ui, 14);
    int pad = ui_scaled(ui, 6);
    int side = CELLS * cell;
    int height = side + 3 * pad + ui_paragraph(ui, 0, 0, side, (SDL_Color){0}, text);

    // It keeps beside the pointer, on whichever side has room.
    SDL_Rect box = {ui->pointer.x + 4 * pad, min(ui->pointer.y + 4 * pad, ui->height - height),
                    side + 2 * pad, height};
    box.x = box.x + box.w > ui->width ? ui->pointer.x - 4 * pad - box.w : box.x;
    ui_fill(ui, box, UI_BACK);
    draw_cells(ui, viewer->session->picture, (SDL_Point){box.x + pad, box.y + pad}, cell, x, y);
    ui_paragraph(ui, box.x + pad, box.y + side + 2 * pad, side, UI_TEXT, text);
    pt_free((char *)text);
}
