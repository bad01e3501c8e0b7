// The GLSL behind the picture. Picking a line shows what it assigns, in the picture's place.
#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/app/viewer/viewer.h"

static void list_frame(Viewer *viewer) {
    Session *session = viewer->session;
    const PtFrame *frame = viewer->run->frame;
    for (const PtRenderPass *pass = frame->passes;
         !pt_error(viewer->pool) && pass < frame->passes + frame->pass_count; pass++) {
        if (targets_show_pass(&viewer->targets, frame, pass)) {
            pt_list_glsl(session->listing_pool, viewer->backends[CPU], pass, true,
                         &session->listing);
        }
    }
}

void source_toggle(Viewer *viewer) {
    Session *session = viewer->session;
    viewer_toggle_page(viewer, PAGE_SOURCE);
    if (viewer->page != PAGE_SOURCE) {
        return;
    }
    pt_pool_destroy(session->listing_pool);
    session->listing_pool = pt_pool_create(session->pool);
    session->listing = (PtListing){0};
    session->watched = NULL;
    const PtRenderPass *step = viewer->inspection && session->listing_pool
                                   ? inspection_pass(viewer, session->listing_pool)
                                   : NULL;
    if (step) {
        pt_list_glsl(session->listing_pool, viewer->backends[CPU], step, true, &session->listing);
    } else if (viewer->run) {
        list_frame(viewer);
    }
    if (session->listing.count == 0 || pt_error(viewer->pool)) {
        viewer->page = PAGE_NONE;
        viewer_say(viewer, "No GLSL of this frame draws what is on show.");
    }
}

void source_draw(Viewer *viewer, SDL_Rect room) {
    Ui *ui = viewer->ui;
    PtListing *listing = &viewer->session->listing;
    int height = ui->font->height * 6 / 5;
    viewer->page_scroll = clamp(viewer->page_scroll, 0, max((int)listing->count - 1, 0));
    SDL_Rect row = {room.x, room.y, room.w, height};
    for (size_t i = (size_t)viewer->page_scroll; i < listing->count && row.y < room.y + room.h;
         i++, row.y += height) {
        PtListedLine *line = &listing->lines[i];
        if (row.y == room.y || line->file != line[-1].file) {
            ui_text(ui, row.x, row.y, UI_ACCENT, line->file);
            row.y += height;
        }
        if (line->may_assign && ui_hovers(ui, row)) {
            ui_fill(ui, row, UI_WELL);
        }
        char number[16];
        snprintf(number, sizeof number, "%d", line->number);
        ui_text(ui, row.x, row.y, UI_DIM, number);
        ui_text(ui, row.x + 3 * height, row.y, line->may_assign ? UI_TEXT : UI_DIM, line->text);
        if (line->may_assign && ui_clicked(ui, row)) {
            viewer->session->watched = line;
            viewer->page = PAGE_NONE;
            viewer->must_draw = true;
            fprintf(stderr, "Watching %s:%d\n", line->file, line->number);
        }
    }
}

bool source_watch(Viewer *viewer, const PtRenderPass *pass) {
    PtListedLine *line = viewer->session->watched;
    if (!line || strcmp(line->pass, pass->name) != 0) {
        return true;
    }
    pt_free(line->picture);
    line->picture = NULL;
    return pt_watch_line(viewer->session->listing_pool, viewer->backends[CPU], pass, 1, line);
}

void source_caption(const Viewer *viewer, char *text, size_t size) {
    const PtListedLine *line = viewer->session->watched;
    int length = snprintf(text, size, "%.200s:%d: %.200s\n", line->file, line->number,
                          line->text + strspn(line->text, " \t"));
    snprintf(text + length, size - (size_t)length,
             line->picture
                 ? "Black is %.4g and white is %.4g. In the stripes it does not run. Esc goes back."
                 : "It assigns nothing in this frame. Esc goes back.",
             line->black, line->white);
}
