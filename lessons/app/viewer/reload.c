// Watches --shader-dir, and reloads GLSL when it is saved.
#include "common/base/clock.h"
#include "lessons/app/shader_dir.h"
#include "lessons/app/viewer/viewer.h"

enum { POLL_MS = 150, ERROR_LINES = 4 };

// One slip can bring a screenful of errors. The first is the one to mend, and the picture should
// stay in view.
static char *first_lines(PtPool *pool, const char *text) {
    const char *end = text;
    for (int line = 0; line < ERROR_LINES && *end; line++) {
        end += strcspn(end, "\n");
        end += *end == '\n';
    }
    return pt_format(pool, "%.*s%s", (int)(end - text), text, *end ? "The rest is on stderr." : "");
}

void reload_keep_error(Viewer *viewer) {
    pt_free(viewer->shader_error);
    viewer->shader_error = NULL;
    if (pt_error(viewer->pool)) {
        fprintf(stderr, "%s\n", pt_error(viewer->pool));
        viewer->shader_error = first_lines(viewer->pool, pt_error(viewer->pool));
        pt_clear_error(viewer->pool);
    }
}

void reload_changed_shaders(Viewer *viewer) {
    const char *folder = viewer->options.gl.shader_dir;
    if (!folder || !viewer->backends[GL] || pt_clock_ms() < viewer->next_poll_ms) {
        return;
    }
    viewer->next_poll_ms = pt_clock_ms() + POLL_MS;
    uint64_t stamp = shader_dir_stamp(folder);
    bool has_changed = viewer->shader_stamp != 0 && viewer->shader_stamp != stamp;
    viewer->shader_stamp = stamp;
    if (!has_changed) {
        return;
    }
    if (pt_gl_reload(viewer->backends[GL]) && shader_dir_check(viewer->pool, folder)) {
        viewer_say(viewer, "The GLSL is reloaded.");
        viewer->must_restart |= viewer->gl_has_stalled;
    }
    reload_keep_error(viewer);
    viewer->must_draw = true;
}
