// The history of the pixel under the pointer, as `explain` tells it.
#include "common/verify/text.h"
#include "common/verify/verifier.h"
#include "lessons/app/viewer/viewer.h"

typedef struct {
    const Viewer *viewer;
    int x, y;
    bool has_gl;
    PtText text;
} Watch;

static void observe(void *context, const PtCheck *check) {
    Watch *watch = context;
    const Viewer *viewer = watch->viewer;
    if (targets_show_pass(&viewer->targets, viewer->run->frame, check->pass)) {
        check->verdict->frame = viewer->run->frame_number;
        pt_add_history(&watch->text, check,
                       (PtQuestion){watch->x, watch->y, .has_tested = watch->has_gl});
        pt_text_add(&watch->text, "\n");
    }
}

// Described again, the frame has none of the passes that must run only once.
static char *explain_lesson(Viewer *viewer, int x, int y) {
    Watch watch = {viewer, x, y, viewer_has_gl(viewer), .text.pool = viewer->pool};
    PtPool *scratch = pt_pool_create(viewer->pool);
    PtFrame *frame = scratch ? pt_run_describe(viewer->run) : NULL;
    PtVerifier *verifier =
        frame ? pt_verifier_create(scratch, viewer->backends[watch.has_gl ? GL : CPU],
                                   pt_cpu_backend(scratch, &viewer->options.cpu), NULL)
              : NULL;
    if (verifier) {
        pt_verifier_observe(verifier, observe, &watch);
        pt_verifier_check(verifier, frame, true);
    }
    pt_pool_destroy(scratch);
    if (!watch.text.chars) {
        viewer_say(viewer,
                   "That pass has already run. `pixeltwin explain --pass` can go back to it.");
    }
    return watch.text.chars;
}

void history_explain(Viewer *viewer) {
    int x = 0, y = 0;
    if (!picture_pixel(viewer, &x, &y)) {
        viewer_say(viewer, "Point at a pixel, and then press E.");
        return;
    }
    viewer->is_paused = viewer->must_draw = true;
    pt_free(viewer->history);
    viewer->history = (viewer->inspection ? inspection_explain : explain_lesson)(viewer, x, y);
    viewer->page_scroll = 0;
    viewer->page = viewer->history ? PAGE_HISTORY : PAGE_NONE;
    fputs(viewer->history ? viewer->history : "", stdout);
    fflush(stdout);
}
